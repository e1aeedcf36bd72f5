import type { FastifyReply, FastifyRequest } from 'fastify';
import type { StoredCode, Target } from '../../store/join-codes.ts';
import { InvitationCard, type InvitationCardProps } from '../../web/join/invitation-card.tsx';
import type { PosterProps } from '../../web/join/code-poster.tsx';
import { qrShapeOf } from '../../web/qr-code.tsx';
import { acceptInvitation, issueCode, joinPath } from '../join-codes.ts';
import type { Parlour } from '../parlour.ts';
import { withStatus } from '../problems.ts';
import { refusalOf } from './forms.ts';
import type { JoinHandler } from './join-handler.ts';
import { sendPage } from './render.tsx';

/** /join/CODE for a game or a tournament. */
export const invitationPage: JoinHandler = {
  show: (parlour, reply, code) => send(parlour, reply, code),

  async submit(parlour, reply, code, { name }) {
    const refusal = await refusalOf(() => acceptInvitation(parlour, reply, code, name));
    if (!refusal) return reply.redirect(pathOf(code), 303);
    return send(parlour, withStatus(reply, refusal), code, { name, error: refusal.detail });
  },
};

/** For an island, whose script is spared the QR library. */
export async function posterFor(
  parlour: Parlour,
  request: FastifyRequest,
  target: Target,
): Promise<PosterProps> {
  const code = await issueCode(parlour, request, target);
  return { ...code, qr: qrShapeOf(code.link) };
}

/** A game's own link is an invitation too, while a guest could take a seat in it. */
export async function invitationAt(
  parlour: Parlour,
  request: FastifyRequest,
  path: string,
): Promise<InvitationCardProps | undefined> {
  const [, id] = /^\/games\/(\w+)$/.exec(path) ?? [];
  if (id === undefined) return undefined;
  const target: Target = { sort: 'game', id };
  let card: InvitationCardProps | undefined;
  await refusalOf(async () => {
    if (!(await parlour.invitations.describe(target)).admitsGuests) return;
    card = await cardFor(parlour, request, await parlour.joinCodes.issue(target, request.ip));
  });
  return card;
}

async function send(
  parlour: Parlour,
  reply: FastifyReply,
  code: StoredCode,
  draft?: Pick<InvitationCardProps, 'name' | 'error'>,
): Promise<FastifyReply> {
  const card = await cardFor(parlour, reply.request, code);
  if (card.invitation.hasJoined) return reply.redirect(pathOf(code), 303);
  const content = <InvitationCard {...card} {...draft} offersLogin />;
  return sendPage(reply, { title: 'You are invited', content });
}

async function cardFor(
  { invitations, kinds }: Parlour,
  { login }: FastifyRequest,
  code: StoredCode,
): Promise<InvitationCardProps> {
  const invitation = await invitations.describe(code, login?.user);
  return {
    invitation,
    kindTitle: kinds.of(invitation).title,
    action: joinPath(code),
    username: login?.user.username,
  };
}

function pathOf({ sort, id }: Target): string {
  return `/${sort}s/${id}`;
}
