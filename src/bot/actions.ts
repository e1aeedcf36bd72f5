import { type TObject, Type } from 'typebox';
import type { ActionOf } from '../client/types.ts';
import { type KindName, kindNamed, kindNames } from './kinds.ts';
import { Resign } from '../protocol/game.ts';
import { isRecord } from '../protocol/parse.ts';

export type Action = ActionOf<KindName>;

const allForms = kindNames.flatMap(formsOf);

/**
 * The action that a line holds, if it has an action's type and no field that such an action lacks.
 * Other JSON is a debugging print. The values are for the server to judge, so that it gives the reason.
 */
export function parseAnswer(line: string): Action | null {
  try {
    const value: unknown = JSON.parse(line.trim());
    return isAction(value) ? value : null;
  } catch {
    return null;
  }
}

/** Such as `{"type": "drop", "column": …} or {"type": "resign"}`. */
export function describeActions(kind: KindName): string {
  const describe = ({ type, fields }: Form): string =>
    `{"type": "${type}"${fields.map((field) => `, "${field}": …`).join('')}}`;
  return formsOf(kind).map(describe).join(' or ');
}

interface Form {
  type: string;
  fields: string[];
}

function formsOf(kind: KindName): Form[] {
  return [...kindNamed(kind).actions, Resign].flatMap(({ properties }: TObject) => {
    const { type, ...fields } = properties;
    return Type.IsLiteral(type) ? [{ type: String(type.const), fields: Object.keys(fields) }] : [];
  });
}

function isAction(value: unknown): value is Action {
  if (!isRecord(value)) return false;
  const { type, ...rest } = value;
  const fits = ({ fields }: Form): boolean => Object.keys(rest).every((f) => fields.includes(f));
  return allForms.some((form) => form.type === type && fits(form));
}
