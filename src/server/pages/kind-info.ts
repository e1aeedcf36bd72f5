import { type TSchema, Type } from 'typebox';
import type { HostedKind, Kinds } from '../../play/kinds.ts';
import type { KindInfo, OptionInfo } from '../../web/kind-info.ts';

export function kindInfosOf({ all }: Kinds): KindInfo[] {
  return all.map(infoOf);
}

function infoOf({ id, title, blurb = '', seats, options, defaults }: HostedKind): KindInfo {
  const offered = Object.entries(defaults).flatMap(([option, initial]) =>
    optionInfo(option, options?.properties[option], initial),
  );
  return { name: id, title, blurb, seats, options: offered };
}

/** Forms offer the options that are bounded whole numbers. The rest are for programs. */
function optionInfo(name: string, schema: TSchema | undefined, initial: unknown): OptionInfo[] {
  if (!Type.IsInteger(schema) || !('minimum' in schema && 'maximum' in schema)) return [];
  const [minimum, maximum] = [Number(schema.minimum), Number(schema.maximum)];
  return [{ name, minimum, maximum, initial: Number(initial) }];
}
