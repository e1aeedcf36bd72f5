// What a kind's rules must not give. Each check throws an error that says what is wrong.
import { isCommonEvent } from './rules.ts';

/** The history puts these on every event. */
const RESERVED_FIELDS = ['seq', 'at'];
const OUTCOMES: unknown[] = ['won', 'lost', 'drawn'];

export function checkEvents(events: unknown): void {
  if (!isList(events)) throw new Error('It must give a list of events');
  for (const event of events) {
    if (!isTagged(event)) throw new Error('An event must be an object with a `type`');
    if (isCommonEvent(event)) throw new Error(`The event type "${event.type}" is reserved`);
    const field = RESERVED_FIELDS.find((name) => name in event);
    if (field) throw new Error(`The event "${event.type}" uses the reserved field \`${field}\``);
    if (!isJson(event)) throw new Error(`The event "${event.type}" is not plain JSON`);
  }
}

export function checkDecision(decision: unknown): void {
  const { code, message } = isObject(decision) ? decision : {};
  if (typeof code === 'string' && typeof message === 'string') return;
  if (!isList(decision)) {
    throw new Error('It must give a list of events, or a refusal with a `code` and a `message`');
  }
  checkEvents(decision);
}

export function checkStatus(status: unknown, seats: number): void {
  const { awaiting, out = [], outcomes } = isObject(status) ? status : {};
  if (isList(awaiting)) {
    if (awaiting.length === 0) throw new Error('Nobody is awaited, though the game is not over');
    if (!isList(out)) throw new Error('`out` must be a list of seats');
    checkSeats([...awaiting, ...out], seats);
    if (awaiting.some((seat, place) => awaiting.indexOf(seat) < place)) {
      throw new Error('A seat is awaited twice');
    }
  } else if (!isObject(status) || 'awaiting' in status || !areOutcomes(outcomes, seats)) {
    throw new Error('It must give `awaiting`, or `outcomes` with won, lost or drawn for each seat');
  }
}

export function checkAudience(audience: unknown, seats: number): void {
  if (audience === 'everyone' || audience === 'nobody') return;
  checkSeats(isList(audience) ? audience : [audience], seats);
}

export function checkTurnCount(turns: unknown): void {
  if (!isCount(turns)) throw new Error('It must give a whole number from 0');
}

export function checkView(view: unknown): void {
  if (typeof view !== 'object' || view === null || !isJson(view)) {
    throw new Error('A view must be an object of plain JSON');
  }
}

export function checkActions(actions: unknown): void {
  if (isList(actions) && actions.every(isTagged) && isJson(actions)) return;
  throw new Error('It must give a list of actions, each plain JSON with a `type`');
}

function checkSeats(given: unknown[], seats: number): void {
  for (const seat of given) {
    if (isCount(seat) && seat < seats) continue;
    throw new Error(`${String(seat)} is not a seat: they go from 0 to ${seats - 1}`);
  }
}

function areOutcomes(outcomes: unknown, seats: number): boolean {
  if (!isList(outcomes) || outcomes.length !== seats) return false;
  return [...outcomes].every((outcome) => OUTCOMES.includes(outcome));
}

/** Whether it would come back from the database as it is. A field may be left `undefined`. */
function isJson(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return true;
  if (isList(value)) {
    for (const item of value) if (!isJson(item)) return false;
    return true;
  }
  if (!isObject(value)) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype !== Object.prototype && prototype !== null) return false;
  for (const name in value) if (value[name] !== undefined && !isJson(value[name])) return false;
  return true;
}

function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0;
}

function isTagged(value: unknown): value is { type: string } {
  return isObject(value) && typeof value.type === 'string';
}

function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !isList(value);
}
