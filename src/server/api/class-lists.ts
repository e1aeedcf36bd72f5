import { addList, previewList } from '../../classes/list/class-lists.ts';
import { ListUpload, ListPreview } from '../../protocol/class-list.ts';
import { ById } from '../../protocol/common.ts';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import { takesList } from '../list-routes.ts';
import type { Parlour } from '../parlour.ts';
import { issuerOf } from '../slip-issuer.ts';

const schema = {
  tags: ['Classes'],
  params: ById,
  body: ListUpload,
  response: { 200: ListPreview },
};

export function classListRoutes(app: App, parlour: Parlour): void {
  const { database, slips } = parlour;

  app.post(
    '/classes/:id/list/preview',
    {
      ...takesList(parlour),
      schema: {
        ...schema,
        operationId: 'previewClassList',
        summary: 'Say what each row of a class list would do, and change nothing',
      },
    },
    (request) => previewList(database, userOf(request), request.params.id, request.body),
  );

  app.post(
    '/classes/:id/list',
    {
      ...takesList(parlour),
      schema: {
        ...schema,
        operationId: 'addClassList',
        summary: "Add a list's students to the class, and make the new ones' accounts and slips",
      },
    },
    async (request) => {
      const { id } = request.params;
      const added = await addList(database, userOf(request), id, request.body);
      await slips.issue(issuerOf(request), id, { which: 'missing' });
      return added;
    },
  );
}
