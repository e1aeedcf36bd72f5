import type { FastifyReply } from 'fastify';
import { ById } from '../../protocol/common.ts';
import { listStudents } from '../../store/students.ts';
import { ClassPage } from '../../web/classes/class.tsx';
import { Roster } from '../../web/classes/roster.tsx';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';
import { sendPage } from './render.tsx';

export function classPage(app: App, parlour: Parlour): void {
  const send = async (reply: FastifyReply, id: string): Promise<FastifyReply> => {
    const found = await parlour.classes.get(userOf(reply.request), id);
    const students = found.standing === 'teacher' && (await listStudents(parlour.database.sql, id));
    const content = (
      <ClassPage of={found}>{students && <Roster of={found} students={students} />}</ClassPage>
    );
    return sendPage(reply, { title: found.name, content });
  };

  app.get('/classes/:id', { schema: { params: ById } }, (request, reply) =>
    send(reply, request.params.id),
  );
}
