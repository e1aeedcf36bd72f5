import { createHash, randomInt, randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { type TSchema, Type } from 'typebox';
import type { Refusal } from '../engine/rules.ts';
import { causeOf, Flaw } from '../loader/cause.ts';
import { type LoadedKind, loadKind } from '../loader/load-kind.ts';
import { viewersOf } from '../testing/check-position.ts';
import { shownTo } from '../testing/draw.ts';
import { withStrictRules } from '../testing/strict-rules.ts';
import { Table, type TableSettings } from '../testing/table.ts';
import type { Answer, OptionField, Side, Snapshot } from './snapshot.ts';

interface Game {
  key: string;
  kind: LoadedKind;
  table: Table;
  sides: Side[];
}

/** The kind as it was last saved, and one game of it, in memory. It emits `change`. */
export class Workbench extends EventEmitter {
  game: Game | null = null;
  private version = 0;
  private error: string | null = null;
  private note: string | null = null;
  private loading = Promise.resolve();

  constructor(private readonly file: string) {
    super();
    // Each open tab listens.
    this.setMaxListeners(0);
  }

  reload(): Promise<void> {
    return (this.loading = this.loading.then(async () => {
      try {
        this.adopt(await loadKind(this.file));
        this.error = null;
      } catch (error) {
        this.error = error instanceof Flaw ? error.message : causeOf(error);
        console.error(this.error);
      }
      this.changed();
    }));
  }

  start(settings: TableSettings): Answer {
    return this.answer(({ kind }) => gameOf(kind, settings));
  }

  /** Makes a change to a copy of the game, so that rules that throw leave it as it was. */
  play(change: (table: Table) => Refusal | null): Answer {
    return this.answer((game) => {
      const { table } = carriedOver(game, game.kind);
      return change(table) ?? { ...game, table, sides: sidesOf(table) };
    });
  }

  snapshot(): Snapshot {
    const { version, error, note } = this;
    if (!this.game) return { version, error, note, game: null };
    const { key, kind, table, sides } = this.game;
    const { id, title, seats, board } = kind;
    const boardHash = createHash('sha256').update(JSON.stringify(board.bundle)).digest('hex');
    const game = { key, id, title, seats, boardHash, sides, result: table.result };
    return { version, error, note, game: { ...game, options: optionsOf(table) } };
  }

  private answer(next: (game: Game) => Game | Refusal): Answer {
    let outcome: Game | Refusal;
    try {
      outcome = this.game ? next(this.game) : { code: 'no-game', message: 'No kind has loaded' };
    } catch (error) {
      outcome = { code: 'error', message: causeOf(error) };
    }
    if ('code' in outcome) return { problem: outcome, snapshot: this.snapshot() };
    this.game = outcome;
    this.note = null;
    this.changed();
    return { problem: null, snapshot: this.snapshot() };
  }

  private adopt(kind: LoadedKind): void {
    const { game } = this;
    if (!game) {
      this.game = gameOf(kind, {});
      return;
    }
    try {
      this.game = carriedOver(game, kind);
      this.note = 'Reloaded, and kept the game.';
    } catch (error) {
      this.game = gameOf(kind, {});
      this.note = `Reloaded with a new game, since the last no longer fits: ${causeOf(error)}`;
    }
  }

  private changed(): void {
    this.version++;
    this.emit('change');
  }
}

function gameOf(kind: LoadedKind, settings: TableSettings): Game {
  const strict = withStrictRules(kind, settings.seats ?? kind.seats.min);
  const table = new Table(strict, { ...settings, random: randomInt });
  return { key: randomUUID(), kind, table, sides: sidesOf(table) };
}

function carriedOver({ key, table }: Game, kind: LoadedKind): Game {
  return {
    ...gameOf(kind, { seats: table.names.length, options: table.options, from: table }),
    key,
  };
}

function sidesOf(table: Table): Side[] {
  return viewersOf(table).map((viewer) => ({
    shown: shownTo(table, viewer),
    events: table.events(viewer),
  }));
}

function optionsOf({ kind, options }: Table): OptionField[] {
  return Object.entries<TSchema>(kind.options?.properties ?? {}).map(([name, schema]) => {
    const value: unknown = Reflect.get(options, name);
    const title = 'title' in schema ? String(schema.title) : name;
    return { name, title, value, choices: choicesOf(schema) };
  });
}

function choicesOf(schema: TSchema): unknown[] | null {
  if (Type.IsBoolean(schema)) return [false, true];
  if (Type.IsEnum(schema)) return schema.enum;
  const variants = Type.IsUnion(schema) ? schema.anyOf : [schema];
  const literals = variants.filter((variant) => Type.IsLiteral(variant));
  return literals.length === variants.length ? literals.map((literal) => literal.const) : null;
}
