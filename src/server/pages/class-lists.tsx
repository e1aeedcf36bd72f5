import multipart from '@fastify/multipart';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { checkNotArchived, classTaughtBy } from '../../classes/access.ts';
import { addList, previewList } from '../../classes/list/class-lists.ts';
import { MOST_LIST_BYTES } from '../../classes/list/limits.ts';
import { ListUpload, ListLayout } from '../../protocol/class-list.ts';
import { ById } from '../../protocol/common.ts';
import { fromText, makeParser } from '../../protocol/parse.ts';
import { malformed, type Problem } from '../../protocol/problem.ts';
import { ListPreviewPage } from '../../web/class-list/preview.tsx';
import { ListUploadPage } from '../../web/class-list/upload.tsx';
import type { Fields } from '../../web/fields/fields.ts';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import { takesList } from '../list-routes.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { issuerOf } from '../slip-issuer.ts';
import { Form, refusalOf } from './forms.ts';
import { sendPage } from './render.tsx';

const title = 'Add students';
const parseList = makeParser(ListUpload, 'The form');

export function classListPages(app: App, parlour: Parlour): void {
  const { database, slips } = parlour;
  const withForm = { ...takesList(parlour), schema: { params: ById, body: Form } };

  const sendUpload = async (
    reply: FastifyReply,
    id: string,
    refusal?: Problem,
    text = '',
  ): Promise<FastifyReply> => {
    const taught = await classTaughtBy(database.sql, userOf(reply.request), id);
    checkNotArchived(taught);
    const content = <ListUploadPage {...taught} error={refusal?.detail} text={text} />;
    return sendPage(refusal ? withStatus(reply, refusal) : reply, { title, content });
  };

  const sendPreview = async (
    reply: FastifyReply,
    id: string,
    fields: Fields,
    error?: string,
  ): Promise<FastifyReply> => {
    const teacher = userOf(reply.request);
    const refusal = await refusalOf(async () => {
      const list = listOf(fields);
      const preview = await previewList(database, teacher, id, list);
      const taught = await classTaughtBy(database.sql, teacher, id);
      const content = <ListPreviewPage {...taught} list={list} preview={preview} error={error} />;
      sendPage(reply, { title, content });
    });
    return refusal ? sendUpload(reply, id, refusal, fields.text) : reply;
  };

  app.get('/classes/:id/list', { schema: { params: ById } }, (request, reply) =>
    sendUpload(reply, request.params.id),
  );
  // A refusal leaves its form's address in the browser, where it may be opened again.
  app.get('/classes/:id/list/add', { schema: { params: ById } }, (request, reply) =>
    reply.redirect(`/classes/${encodeURIComponent(request.params.id)}/list`, 303),
  );

  void app.register(async (uploads: App) => {
    // What is cut off at one byte too many is still seen to be too large.
    const size = MOST_LIST_BYTES + 1;
    const limits = { fileSize: size, fieldSize: size, files: 1, fields: 2 };
    await uploads.register(multipart, { limits, throwFileSizeLimit: false });
    uploads.post('/classes/:id/list', withForm, async (request, reply) => {
      const fields = request.isMultipart() ? await readUpload(request) : request.body;
      return sendPreview(reply, request.params.id, fields);
    });
  });

  app.post('/classes/:id/list/add', withForm, async (request, reply) => {
    const {
      params: { id },
      body,
    } = request;
    const refusal = await refusalOf(async () => {
      const { rows, fingerprint } = await addList(database, userOf(request), id, listOf(body));
      await slips.issue(issuerOf(request), id, { which: 'missing' });
      // A preview that no longer holds was confirmed before, and its answer may have been lost.
      const hasSlips =
        fingerprint !== body.fingerprint || rows.some(({ status }) => status === 'new');
      reply.redirect(hasSlips ? `/classes/${id}/slips` : `/classes/${id}`, 303);
    });
    if (!refusal) return reply;
    // The preview says what is wrong with each row.
    const [summary] = refusal.detail.split('\n');
    return sendPreview(withStatus(reply, refusal), id, body, summary);
  });
}

async function readUpload(request: FastifyRequest): Promise<Fields> {
  const fields: Fields = {};
  try {
    for await (const part of request.parts()) {
      if (part.type === 'file') fields.file = (await part.toBuffer()).toString('base64url');
      else if (part.fieldname === 'text') fields.text = String(part.value);
    }
  } catch {
    throw malformed('The upload was cut short, or is not one list. Try again.');
  }
  return fields;
}

/** The preview's form carries the whole list, so that nothing is stored until it is confirmed. */
function listOf(fields: Fields): ListUpload {
  const { text = '', file, fingerprint } = fields;
  if (!file && !text.trim()) throw malformed('Choose a file, or paste the list');
  if (file && text.trim()) throw malformed('Choose a file or paste the list, but not both');
  const byRow = (name: string): [string, string][] =>
    Object.entries(fields).flatMap(([field, value]) =>
      field.startsWith(`${name}-`) && value ? [[field.slice(name.length + 1), value]] : [],
    );
  const layout = Object.entries(fields).filter(([field]) => field in ListLayout.properties);
  return parseList({
    file: file || Buffer.from(text).toString('base64url'),
    layout: fromText(ListLayout, Object.fromEntries(layout)),
    usernames: Object.fromEntries(byRow('username')),
    skip: byRow('skip').map(([row]) => Number(row)),
    fingerprint,
  });
}
