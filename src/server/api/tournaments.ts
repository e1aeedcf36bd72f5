import { Type } from 'typebox';
import { RollCall } from '../../protocol/activity.ts';
import { ById, NoContent, Wait } from '../../protocol/common.ts';
import {
  Corner,
  Crosstable,
  NewEntrants,
  NewTournament,
  PairingFilter,
  PairingPage,
  SummonsAnswer,
  Tournament,
  TournamentFilter,
  TournamentPage,
} from '../../protocol/tournament.ts';
import { pairingsCsv, standingsCsv } from '../../tournaments/csv.ts';
import { rollCall } from '../../tournaments/roll-call.ts';
import { userOf } from '../callers.ts';
import { CsvFile, sendCsv } from '../csv-download.ts';
import { type App, waitOptions } from '../http.ts';
import type { Parlour } from '../parlour.ts';

const tags = ['Tournaments'];
const aboutOne = { tags, params: ById, response: { 200: Tournament } };

export function tournamentRoutes(app: App, parlour: Parlour): void {
  organiserRoutes(app, parlour);
  resultRoutes(app, parlour);
  downloadRoutes(app, parlour);
}

function organiserRoutes(app: App, { tournaments, results }: Parlour): void {
  app.post(
    '/tournaments',
    {
      schema: {
        tags,
        operationId: 'createTournament',
        summary: 'Create a tournament',
        body: NewTournament,
        response: { 201: Tournament },
      },
    },
    async (request, reply) => {
      const id = await tournaments.create(userOf(request), request.body);
      return reply.code(201).send(await results.tournament(id));
    },
  );

  app.post(
    '/tournaments/:id/entrants',
    {
      config: { guests: 'tournament' },
      schema: {
        ...aboutOne,
        operationId: 'addEntrants',
        summary:
          'Join a tournament, come back from being absent or, as its organiser, add the named users',
        body: NewEntrants,
      },
    },
    async (request) => {
      await tournaments.enter(request.params.id, userOf(request), request.body.usernames);
      return results.tournament(request.params.id);
    },
  );

  app.delete(
    '/tournaments/:id/entrants/:username',
    {
      config: { guests: 'tournament' },
      schema: {
        tags,
        operationId: 'removeEntrant',
        summary: 'Leave a tournament or, as its organiser, remove an entrant',
        params: Type.Object({ ...ById.properties, username: Type.String() }),
        response: { 204: NoContent },
      },
    },
    async (request, reply) => {
      await tournaments.remove(request.params.id, userOf(request), request.params.username);
      return reply.code(204).send(null);
    },
  );

  for (const [deed, summary] of [
    ['start', 'Close the entries and begin the games'],
    ['cancel', 'Cancel a tournament, and abort its games in progress'],
  ] as const) {
    const schema = { ...aboutOne, operationId: `${deed}Tournament`, summary };
    app.post(`/tournaments/:id/${deed}`, { schema }, async (request) => {
      await tournaments[deed](request.params.id, userOf(request));
      return results.tournament(request.params.id);
    });
  }
}

function resultRoutes(app: App, parlour: Parlour): void {
  const { attendance, results } = parlour;
  app.get(
    '/summons',
    {
      config: { guests: true },
      schema: {
        tags,
        operationId: 'getSummons',
        summary: 'Where a tournament wants the caller now, if anywhere',
        response: { 200: SummonsAnswer },
      },
    },
    async (request) => ({ summons: await attendance.summons(userOf(request)) }),
  );

  app.get(
    '/tournaments',
    {
      schema: {
        tags,
        operationId: 'listTournaments',
        summary: 'List tournaments, newest first',
        querystring: TournamentFilter,
        response: { 200: TournamentPage },
      },
    },
    (request) => results.list(request.query),
  );

  app.get(
    '/tournaments/:id',
    {
      config: { guests: 'tournament' },
      schema: {
        ...aboutOne,
        operationId: 'getTournament',
        summary: 'A tournament, with its standings, its progress and its games in progress',
        querystring: Type.Object({
          after: Type.Optional(Type.Integer({ description: 'The last `revision` seen' })),
          wait: Wait,
        }),
      },
    },
    async (request, reply) => {
      const { params, query } = request;
      await attendance.look(userOf(request), await results.tournament(params.id));
      return results.poll(params.id, query.after ?? -1, waitOptions(reply, query.wait));
    },
  );

  app.get(
    '/tournaments/:id/entrants',
    {
      config: { guests: 'tournament' },
      schema: {
        ...aboutOne,
        operationId: 'listEntrants',
        summary: 'Whose program is connected and, if the caller may know, when each was last seen',
        response: { 200: RollCall },
      },
    },
    (request) => rollCall(parlour, request.params.id, userOf(request)),
  );

  app.get(
    '/tournaments/:id/crosstable',
    {
      config: { guests: 'tournament' },
      schema: {
        ...aboutOne,
        operationId: 'getCrosstable',
        summary: 'Part of the crosstable, from its top left corner',
        querystring: Corner,
        response: { 200: Crosstable },
      },
    },
    (request) => results.crosstable(request.params.id, request.query),
  );

  app.get(
    '/tournaments/:id/pairings',
    {
      config: { guests: 'tournament' },
      schema: {
        ...aboutOne,
        operationId: 'listPairings',
        summary: 'The games, forfeits and byes, oldest first',
        querystring: PairingFilter,
        response: { 200: PairingPage },
      },
    },
    (request) => results.pairings(request.params.id, request.query),
  );
}

function downloadRoutes(app: App, { results }: Parlour): void {
  const files: Record<string, (tournament: Tournament) => AsyncIterable<string>> = {
    standings: standingsCsv,
    pairings: ({ id }) => pairingsCsv(results.everyPairing(id)),
  };
  for (const [name, write] of Object.entries(files)) {
    const summary = `The ${name}, for a spreadsheet`;
    app.get(
      `/tournaments/:id/${name}.csv`,
      {
        config: { guests: 'tournament' },
        schema: { ...aboutOne, operationId: `${name}Csv`, summary, response: { 200: CsvFile } },
      },
      async (request, reply) => {
        const tournament = await results.tournament(request.params.id);
        return sendCsv(reply, tournament.name, name, write(tournament));
      },
    );
  }
}
