import type { ActionOf } from '../client/types.ts';
import type { KindDescription } from '../protocol/kind.ts';
import { isRecord } from '../protocol/parse.ts';

export type Action = ActionOf<string>;

interface Form {
  type: unknown;
  fields: string[];
}

/**
 * The action that a line holds, if it has an action's type and no field that such an action lacks.
 * Other JSON is a debugging print. The values are for the server to judge, so that it gives the reason.
 */
export function parseAnswer(line: string, kinds: readonly KindDescription[]): Action | null {
  try {
    const value: unknown = JSON.parse(line.trim());
    return isAction(value, kinds.flatMap(formsOf)) ? value : null;
  } catch {
    return null;
  }
}

/** Such as `{"type": "drop", "column": …} or {"type": "resign"}`. */
export function describeActions(kind: KindDescription): string {
  const describe = ({ type, fields }: Form): string =>
    `{"type": ${JSON.stringify(type)}${fields.map((field) => `, "${field}": …`).join('')}}`;
  return formsOf(kind).map(describe).join(' or ');
}

function formsOf({ actions }: KindDescription): Form[] {
  const own = actions.map(({ properties: { type, ...fields } = {} }) => ({
    type: type?.const,
    fields: Object.keys(fields),
  }));
  return [...own, { type: 'resign', fields: [] }];
}

function isAction(value: unknown, forms: Form[]): value is Action {
  if (!isRecord(value)) return false;
  const { type, ...rest } = value;
  const fits = ({ fields }: Form): boolean => Object.keys(rest).every((f) => fields.includes(f));
  return forms.some((form) => form.type === type && fits(form));
}
