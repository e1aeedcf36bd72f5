import { LRUCache } from 'lru-cache';
import {
  checkActions,
  checkAudience,
  checkDecision,
  checkEvents,
  checkStatus,
  checkTurnCount,
  checkView,
} from '../engine/nonsense.ts';
import { type Problem, refused } from '../protocol/problem.ts';
import type { HostedKind } from './kinds.ts';

/** A kind whose rules either give sense or throw the refusal `rules-failed`. */
export interface GuardedKind extends HostedKind {
  /** Reports a fault in that part of the rules, and gives the refusal. */
  failure: (part: string, cause: unknown) => Problem;
}

/** Stands between the server and rules that anyone may have written. */
export class RuleGuard {
  /** Told of each fault the first time that it shows. */
  onFailure?: (cause: unknown, summary: string) => void;
  private readonly reported = new LRUCache<string, true>({ max: 1000 });
  private readonly guarded = new Map<string, GuardedKind>();

  /** The kind, for a game with that many seats. */
  around(kind: HostedKind, seats: number): GuardedKind {
    const key = `${kind.id} ${seats}`;
    const known = this.guarded.get(key);
    if (known) return known;
    const guarded = guardKind(kind, seats, (part, cause) => this.failure(kind, part, cause));
    this.guarded.set(key, guarded);
    return guarded;
  }

  private failure({ id, title }: HostedKind, part: string, cause: unknown): Problem {
    const summary = `The rules of ${id} failed in ${part}`;
    const key = `${summary} ${cause instanceof Error ? cause.message : typeof cause}`;
    if (!this.reported.get(key)) this.onFailure?.(cause, summary);
    this.reported.set(key, true);
    // The cause is left out, since it may hold a secret.
    return refused('rules-failed', `The rules of ${title} have a fault. The server's log has it.`);
  }
}

function guardKind(kind: HostedKind, seats: number, failure: GuardedKind['failure']): GuardedKind {
  function guard<Args extends unknown[], T>(
    part: string,
    run: (...args: Args) => T,
    check?: (value: unknown, seats: number) => void,
  ): (...args: Args) => T {
    return (...args) => {
      try {
        const value = run(...args);
        check?.(value, seats);
        return value;
      } catch (error) {
        throw failure(part, error);
      }
    };
  }

  const { rules } = kind;
  return {
    ...kind,
    failure,
    legalActions:
      kind.legalActions && guard('legalActions', kind.legalActions.bind(kind), checkActions),
    isStandard: kind.isStandard && guard('isStandard', kind.isStandard.bind(kind)),
    mostTurns: kind.mostTurns && guard('mostTurns', kind.mostTurns.bind(kind)),
    rules: {
      initial: guard('initial', rules.initial.bind(rules)),
      evolve: guard('evolve', rules.evolve.bind(rules)),
      present: guard('present', rules.present.bind(rules), checkView),
      decide: guard('decide', rules.decide.bind(rules), checkDecision),
      status: guard('status', rules.status.bind(rules), checkStatus),
      turns: guard('turns', rules.turns.bind(rules), checkTurnCount),
      deal: rules.deal && guard('deal', rules.deal.bind(rules), checkEvents),
      audience: rules.audience && guard('audience', rules.audience.bind(rules), checkAudience),
      playOnWithout:
        rules.playOnWithout && guard('playOnWithout', rules.playOnWithout.bind(rules), checkEvents),
      reveal: rules.reveal && guard('reveal', rules.reveal.bind(rules), checkEvents),
      assisted: rules.assisted && guard('assisted', rules.assisted.bind(rules)),
    },
  };
}
