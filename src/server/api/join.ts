import { seatOf } from '../../play/game.ts';
import { freeSeatIn } from '../../play/lobby.ts';
import { ById } from '../../protocol/common.ts';
import { Invitation, JoinCode, Joined, Joining } from '../../protocol/join.ts';
import { tournamentWithId } from '../../tournaments/change.ts';
import { checkOpen, checkOrganiser } from '../../tournaments/tournaments.ts';
import { userOf } from '../callers.ts';
import type { App } from '../http.ts';
import { acceptInvitation, byCode, issueCode } from '../join-codes.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Invitations'];
const config = { anonymous: true, guests: true } as const;
const ofOne = { tags, params: ById, response: { 200: JoinCode } };

export function joinRoutes(app: App, parlour: Parlour): void {
  const { database, invitations, joinCodes, ledger } = parlour;

  app.post(
    '/games/:id/code',
    {
      config: { guests: 'game' },
      schema: {
        ...ofOne,
        operationId: 'issueGameCode',
        summary: 'The code that gives a free seat, for a player to hand out',
      },
    },
    async (request) => {
      const { record } = await ledger.read(request.params.id);
      seatOf(record, userOf(request));
      freeSeatIn(record);
      return issueCode(parlour, request, { sort: 'game', id: record.id });
    },
  );

  app.post(
    '/tournaments/:id/code',
    {
      schema: {
        ...ofOne,
        operationId: 'issueTournamentCode',
        summary: 'The code that enters a tournament, for its organiser to hand out',
      },
    },
    async (request) => {
      const tournament = await tournamentWithId(database.sql, request.params.id);
      checkOrganiser(tournament, userOf(request), 'hand out its code');
      checkOpen(tournament);
      return issueCode(parlour, request, { sort: 'tournament', id: tournament.id });
    },
  );

  app.get(
    '/join/:code',
    {
      config,
      schema: {
        ...byCode,
        tags,
        operationId: 'getInvitation',
        summary: 'Who invites the holder of a code to what',
        response: { 200: Invitation },
      },
    },
    async ({ params, query, ip, login }) =>
      invitations.describe(
        await joinCodes.resolve({ ...query, ...params, address: ip }),
        login?.user,
      ),
  );

  app.post(
    '/join/:code',
    {
      config,
      schema: {
        ...byCode,
        tags,
        operationId: 'acceptInvitation',
        summary: 'Join a game or a tournament. A caller with no login is logged in as a guest',
        body: Joining,
        response: { 200: Joined },
      },
    },
    async ({ params, query, body, ip }, reply) => {
      const code = await joinCodes.resolve({ ...query, ...params, address: ip });
      const { username } = await acceptInvitation(parlour, reply, code, body.name);
      return { sort: code.sort, id: code.id, username };
    },
  );
}
