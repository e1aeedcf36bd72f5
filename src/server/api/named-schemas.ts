import type { TSchema } from 'typebox';
import type { Kinds } from '../../play/kinds.ts';
import * as account from '../../protocol/account.ts';
import * as assignment from '../../protocol/assignment.ts';
import * as admin from '../../protocol/admin.ts';
import * as classList from '../../protocol/class-list.ts';
import { Class, Roster, Slip, Student } from '../../protocol/class.ts';
import { ProblemDocument } from '../../protocol/common.ts';
import * as game from '../../protocol/game.ts';
import { Invitation, JoinCode } from '../../protocol/join.ts';
import type { JsonSchema } from '../../protocol/json-schema.ts';
import { parseOwnJson } from '../../protocol/json.ts';
import { KindDescription } from '../../protocol/kind.ts';
import { Project, ProjectContent, ProjectSave, ProjectSummary } from '../../protocol/project.ts';
import { NewReport, Report } from '../../protocol/report.ts';
import { Review } from '../../protocol/review.ts';
import * as tournament from '../../protocol/tournament.ts';
import { ArchivedGame } from './account.ts';
import { actionsAndEvents, refTo, schemasOf, splitByKind } from './kind-schemas.ts';

const named: Record<string, TSchema> = {
  Problem: ProblemDocument,
  Credentials: account.Credentials,
  Session: account.Session,
  PasswordChange: account.PasswordChange,
  NewToken: account.NewToken,
  Token: account.Token,
  IssuedToken: account.IssuedToken,
  Profile: account.Profile,
  Rating: account.Rating,
  RatingPoint: account.RatingPoint,
  Leader: account.Leader,
  Score: account.Score,
  Kind: KindDescription,
  TimeControl: game.TimeControl,
  Terms: game.Terms,
  NewGame: game.NewGame,
  Seating: game.Seating,
  Game: game.Game,
  Pov: game.Pov,
  GamePage: game.GamePage,
  ArchivedGame,
  Action: game.Action,
  Event: game.Tail.properties.events.items,
  Tail: game.Tail,
  Acted: game.Acted,
  Update: game.Update,
  Review,
  JoinCode,
  Invitation,
  Class,
  Student,
  Roster,
  Slip,
  NewReport,
  Report,
  Project,
  ProjectContent,
  ProjectSave,
  ProjectSummary,
  NewTournament: tournament.NewTournament,
  NewEntrants: tournament.NewEntrants,
  Tournament: tournament.Tournament,
  TournamentSummary: tournament.TournamentPage.properties.tournaments.items,
  TournamentPage: tournament.TournamentPage,
  Entrant: tournament.Crosstable.properties.entrants.items,
  Standing: tournament.Tournament.properties.standings.items,
  Pairing: tournament.PairingPage.properties.pairings.items,
  PairingPage: tournament.PairingPage,
  Crosstable: tournament.Crosstable,
  Summons: tournament.Summons,
  NewAssignment: assignment.NewAssignment,
  AssignmentChange: assignment.AssignmentChange,
  Assignment: assignment.Assignment,
  AttemptSummary: assignment.AttemptSummary,
  Attempt: assignment.Attempt,
  LevelResult: assignment.LevelResult,
  StudentMarks: assignment.StudentMarks,
  Marks: assignment.Marks,
  Gradebook: assignment.Gradebook,
  ListUpload: classList.ListUpload,
  ListPreview: classList.ListPreview,
  ListLayout: classList.ListLayout,
  ListRow: classList.ListRow,
  ManagedUser: admin.ManagedUser,
  UserChange: admin.UserChange,
  LogEntry: admin.LogEntry,
};

// By content, since TypeBox copies a schema to make it optional.
const names = new Map(Object.entries(named).map(([name, each]) => [JSON.stringify(each), name]));

/** A copy in which each named schema below the top has become a reference. */
export function withRefs<T>(whole: T): T {
  const text = JSON.stringify(whole, (key, part: unknown) => {
    const name = key === '' ? undefined : names.get(JSON.stringify(part));
    return name ? refTo(name) : part;
  });
  return parseOwnJson<T>(text);
}

/** OpenAPI's `components.schemas`. */
export function namedSchemas(kinds: Kinds): Record<string, TSchema> {
  const common = Object.entries(named).flatMap(([name, schema]) =>
    splitByKind(name, kinds.fillIn(withRefs<JsonSchema>(schema)), kinds.all),
  );
  return Object.fromEntries([
    ...common,
    ...actionsAndEvents(kinds.all),
    ...kinds.all.flatMap(schemasOf),
  ]);
}
