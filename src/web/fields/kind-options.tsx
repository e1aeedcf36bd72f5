import type { JSX } from 'preact';
import type { Labels } from '../error-note.tsx';
import type { KindInfo, OptionInfo } from '../kind-info.ts';
import type { Fields } from './fields.ts';

interface KindOptionsProps {
  /** Every kind that the form could be sent with. */
  kinds: KindInfo[];
  /** What the form held when the server refused it. */
  values: Fields;
}

/**
 * A field for each option of each kind. `optionsIn` reads those of the kind that was chosen. They
 * are plain text fields, since a browser cannot report a bad number in a field that is hidden.
 */
export function KindOptionsField({ kinds, values }: KindOptionsProps): JSX.Element {
  return (
    <>
      {kinds.flatMap((kind) =>
        kind.options.map((option) => (
          <label class="field kind-option" data-kind={kind.name} key={fieldName(kind, option)}>
            {`${labelOf(kind, option)} (${option.minimum} to ${option.maximum})`}
            <input
              inputmode="numeric"
              name={fieldName(kind, option)}
              defaultValue={values[fieldName(kind, option)] ?? String(option.initial)}
            />
          </label>
        )),
      )}
    </>
  );
}

/** An empty field leaves its option at the default. */
export function optionsIn(fields: Fields, kind: KindInfo): Record<string, number> {
  const options: Record<string, number> = {};
  for (const option of kind.options) {
    const text = fields[fieldName(kind, option)]?.trim();
    if (text) options[option.name] = Number(text);
  }
  return options;
}

export function optionLabels(kinds: KindInfo[]): Labels {
  return Object.fromEntries(
    kinds.flatMap((kind) =>
      kind.options.map((option) => [`options.${option.name}`, labelOf(kind, option)]),
    ),
  );
}

function labelOf(kind: KindInfo, option: OptionInfo): string {
  return `${kind.title} ${option.name}`;
}

function fieldName(kind: KindInfo, option: OptionInfo): string {
  return `${kind.name}.${option.name}`;
}
