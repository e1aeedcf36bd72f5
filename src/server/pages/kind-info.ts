import { computerOf } from '../../play/computer-of.ts';
import type { HostedKind, Kinds } from '../../play/kinds.ts';
import { fieldsFor } from '../../web/fields/schema-fields.ts';
import type { KindInfo } from '../../web/kind-info.ts';

/** Options of other types are for programs. */
const OFFERED = ['number', 'boolean', 'choice'];

export function kindInfosOf({ all }: Kinds): KindInfo[] {
  return all.map(kindInfoOf);
}

export function kindInfoOf(kind: HostedKind): KindInfo {
  const { id, title, blurb = '', seats, hasTopTen = false } = kind;
  const fields = fieldsFor(kind.options?.properties ?? {});
  const options = fields.filter(({ type }) => OFFERED.includes(type));
  return { id, title, blurb, seats, options, computer: computerOf(kind, kind.defaults), hasTopTen };
}
