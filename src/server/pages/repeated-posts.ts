import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { decrypt, encrypt } from '../../accounts/encryption.ts';
import { hashSecret, makeSecret } from '../../accounts/logins.ts';
import { parseOwnJson } from '../../protocol/json.ts';
import { isRecord } from '../../protocol/parse.ts';
import { malformed, refused } from '../../protocol/problem.ts';
import { claimPost, findPost, forgetPost, saveAnswer } from '../../store/form-posts.ts';
import { makeId } from '../../store/ids.ts';
import { FORM_KEY_FIELD } from '../../web/post-form.tsx';
import { cookieOptions } from '../callers.ts';
import type { App } from '../http.ts';
import type { Parlour } from '../parlour.ts';

/** Changes with every page that the browser receives. */
const PAGE_COOKIE = 'parlour_page';
/** For this long, a page may have arrived without having replaced the form on the screen. */
const PAGE_SHOWN_WITHIN_MS = 2000;
const LOOK_EVERY_MS = 100;
const MOST_LOOKS = 300;

interface Answer {
  location: string;
  cookies: string[];
  at: number;
  /** The page cookie that came with the post. */
  page: string | undefined;
}

/** The key for the forms of the page that is about to be sent. */
export function issueFormKey(reply: FastifyReply): string {
  reply.setCookie(PAGE_COOKIE, makeId(), { ...cookieOptions(reply.request), maxAge: undefined });
  return makeSecret();
}

/**
 * Makes a form that is sent twice count once: the repeat gets the first one's redirect and cookies,
 * which a browser throws away at the second click. So a post that has done something must answer
 * with a redirect. A page is taken for a refusal or a question, and its post may be tried again.
 */
export function answerRepeatedPosts(app: App, parlour: Parlour): void {
  const claims = new WeakMap<FastifyRequest, string>();

  // Not async, or Fastify would go on to the handler when the sender of a repeat hangs up.
  app.addHook('preValidation', (request, reply, done) => {
    const secret = takeSecret(request);
    if (secret === null) {
      done();
      return;
    }
    claimOrAwait(parlour, request, secret).then((answer) => {
      if (answer) {
        reply.header('set-cookie', answer.cookies).redirect(answer.location, 303);
      } else {
        claims.set(request, secret);
        done();
      }
    }, done);
  });

  app.addHook('onSend', async (request, reply) => {
    const secret = claims.get(request);
    if (secret === undefined) return;
    claims.delete(request);
    // The sender still gets its answer, and a repeat is told that it was lost.
    await settle(parlour, reply, secret).catch((error: unknown) =>
      request.log.error(error, "A form's answer could not be stored"),
    );
  });
}

/** Takes the key out of the body. Returns what only this post and its repeats hold. */
function takeSecret(request: FastifyRequest): string | null {
  if (!isRecord(request.body)) return null;
  const { [FORM_KEY_FIELD]: key, ...fields } = request.body;
  if (key === undefined) return null;
  if (typeof key !== 'string' || !/^\w{32}$/.test(key)) {
    throw malformed(`${FORM_KEY_FIELD} must be the one that came with the form, or be left out`);
  }
  request.body = fields;
  // A form that needs no login may itself begin or end one.
  const login = request.routeOptions.config.anonymous ? null : request.login?.credentialId;
  return JSON.stringify([key, login, request.url, fields]);
}

/** The answer to an earlier request with this secret, or `null` if this one is to do the work. */
async function claimOrAwait(
  { database, time }: Parlour,
  request: FastifyRequest,
  secret: string,
): Promise<Answer | null> {
  const id = hashSecret(secret);
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    const post = await findPost(database.sql, id);
    if (!post) {
      if (await database.write(({ sql }) => claimPost(sql, id, time.now()))) return null;
    } else if (post.answer === null) {
      if (request.socket.destroyed) break;
      await sleep(LOOK_EVERY_MS);
    } else {
      const answer = parseOwnJson<Answer | null>(decrypt(post.answer, secret) ?? 'null');
      if (answer && !cameBack(request, answer, time.now())) return answer;
      await database.write(({ sql }) => forgetPost(sql, id, post.answer));
    }
  }
  const detail = 'That form has already been sent. Check whether it worked before you try again.';
  throw refused('already-sent', detail);
}

/** Whether the sender has seen another page since, and gone Back to send the form on purpose. */
function cameBack({ cookies }: FastifyRequest, { page, at }: Answer, now: number): boolean {
  return cookies[PAGE_COOKIE] !== page && now - at > PAGE_SHOWN_WITHIN_MS;
}

function settle({ database, time }: Parlour, reply: FastifyReply, secret: string): Promise<void> {
  const id = hashSecret(secret);
  const location = reply.getHeader('location');
  if (typeof location !== 'string') return database.write(({ sql }) => forgetPost(sql, id, null));
  const answer: Answer = {
    location,
    cookies: [reply.getHeader('set-cookie') ?? []].flat().map(String),
    at: time.now(),
    page: reply.request.cookies[PAGE_COOKIE],
  };
  const encrypted = encrypt(JSON.stringify(answer), secret);
  return database.write(({ sql }) => saveAnswer(sql, id, encrypted));
}
