import { Value } from 'typebox/value';
import * as nonsense from '../engine/nonsense.ts';
import { isCommonEvent, type Tagged } from '../engine/rules.ts';
import { Failure, insist, show } from './checks.ts';
import { fits, fitsOneOf, type Playable } from './table.ts';
import { freeze, unchanging } from './unchanging.ts';

/** The kind with rules that check all that they give, and are given nothing that they can change. */
export function withStrictRules(kind: Playable, seats: number): Playable {
  const { rules } = kind;
  const call = <T>(name: string, state: unknown, rule: () => T, check: (given: T) => void): T => {
    const given = unchanging(name, state, rule);
    try {
      check(given);
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      throw new Failure(`${name} gave ${show(given)}. ${error.message}`);
    }
    return freeze(given);
  };
  const checkEvents = (events: Tagged[]): void => {
    nonsense.checkEvents(events);
    // The schemas are for the API, which never shows an event that is for nobody.
    for (const event of events.filter((each) => rules.audience?.(each) !== 'nobody')) {
      insist(
        !kind.events || fitsOneOf(kind.events, event),
        () => `The event "${event.type}" fits none of the schemas in \`events\``,
      );
    }
  };
  const checkState = (state: unknown): void =>
    insist(state !== undefined, () => 'It must give a state');

  const strict: Playable['rules'] = {
    ...rules,
    initial: (options, count) =>
      call('initial', freeze(options), () => rules.initial(options, count), checkState),
    evolve: (state, event) => call('evolve', state, () => rules.evolve(state, event), checkState),
    present: (state) => call('present', state, () => rules.present(state), nonsense.checkView),
    deal: (state, random) =>
      call('deal', state, () => (rules.deal ? rules.deal(state, random) : []), checkEvents),
    decide: (state, ...rest) =>
      call(
        'decide',
        state,
        () => rules.decide(state, ...rest),
        (decision) =>
          Array.isArray(decision) ? checkEvents(decision) : nonsense.checkDecision(decision),
      ),
    status: (state) =>
      call(
        'status',
        state,
        () => rules.status(state),
        (status) => nonsense.checkStatus(status, seats),
      ),
    turns: (state, seat) =>
      call('turns', state, () => rules.turns(state, seat), nonsense.checkTurnCount),
    reveal: (state) =>
      call('reveal', state, () => (rules.reveal ? rules.reveal(state) : []), checkEvents),
  };
  const [audience, playOn] = [rules.audience?.bind(rules), rules.playOnWithout?.bind(rules)];
  strict.audience =
    audience &&
    ((event) =>
      isCommonEvent(event)
        ? 'everyone'
        : call(
            'audience',
            null,
            () => audience(event),
            (given) => nonsense.checkAudience(given, seats),
          ));
  strict.playOnWithout =
    playOn &&
    ((state, ...rest) => call('playOnWithout', state, () => playOn(state, ...rest), checkEvents));
  return { ...kind, rules: strict };
}

export function checkView({ view: schema }: Playable, view: object): void {
  if (!schema || fits(schema, view)) return;
  const [error] = Value.Errors(schema, view);
  throw new Failure(
    `A view does not fit its schema: view${error?.instancePath ?? ''} ${error?.message ?? ''}`,
  );
}
