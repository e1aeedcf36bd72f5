import type { KindInfo } from '../kind-info.ts';

/**
 * A stylesheet by which a form shows only what applies to the kind and the number of players that
 * are chosen, with no script. It is made for the hosted kinds, as CSS cannot compare two attributes.
 */
export function chosenKindStyle(kinds: KindInfo[]): string {
  const hidden = kinds.flatMap(({ id }) => {
    const form = `form:has([name='kind'] [value='${id}']:checked, input[name='kind'][value='${id}'])`;
    const notTwo = `:has([name='${id}:players'] :checked:not([value='2']))`;
    return [`${form} [data-kinds]:not([data-kinds~='${id}'])`, `${form}${notTwo} [data-for-two]`];
  });
  return `${hidden.join(',\n')} { display: none !important; }`;
}

/** For `data-kinds`: the kinds to which a part of a form applies. */
export function idsOf(kinds: KindInfo[]): string {
  return kinds.map(({ id }) => id).join(' ');
}
