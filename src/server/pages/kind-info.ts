import { type TSchema, Type } from 'typebox';
import { type KindName, kindNamed, kindNames } from '../../games/kinds.ts';
import type { KindInfo, OptionInfo } from '../../web/kind-info.ts';

export const kindInfos: KindInfo[] = kindNames.map(infoOf);

function infoOf(name: KindName): KindInfo {
  const { title, rules, schemas } = kindNamed(name);
  const options = Object.entries(rules.defaults).flatMap(([option, initial]) =>
    optionInfo(option, schemas.options.properties[option], initial),
  );
  return { name, title, seats: rules.seats, options };
}

/** Forms offer the options that are bounded whole numbers. The rest are for programs. */
function optionInfo(name: string, schema: TSchema | undefined, initial: unknown): OptionInfo[] {
  if (!Type.IsInteger(schema) || !('minimum' in schema && 'maximum' in schema)) return [];
  const [minimum, maximum] = [Number(schema.minimum), Number(schema.maximum)];
  return [{ name, minimum, maximum, initial: Number(initial) }];
}
