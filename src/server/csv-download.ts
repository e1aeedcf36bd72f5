import type { FastifyReply } from 'fastify';
import { Type } from 'typebox';
import { streamed } from './fair-requests.ts';

export const CsvFile = {
  description: 'A CSV file',
  content: { 'text/csv': { schema: Type.Unknown() } },
};

/** The file is named by the words of `title`, which may be a user's text, and then `part`. */
export function sendCsv(
  reply: FastifyReply,
  title: string,
  part: string,
  text: AsyncIterable<string>,
): FastifyReply {
  const words = title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const filename = encodeURIComponent(`${[...words, part].join('-')}.csv`);
  return reply
    .type('text/csv; charset=utf-8')
    .header('content-disposition', `attachment; filename*=UTF-8''${filename}`)
    .send(streamed(reply.request, text));
}
