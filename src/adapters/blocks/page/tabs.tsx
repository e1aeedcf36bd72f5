import type { JSX } from 'preact';

interface TabsProps<Name> {
  label: string;
  names: readonly Name[];
  chosen: Name;
  choose: (name: Name) => void;
}

/** Buttons of which one is pressed. */
export function Tabs<Name extends string>(props: TabsProps<Name>): JSX.Element {
  return (
    <div class="segments blocks-tabs" role="group" aria-label={props.label}>
      {props.names.map((name) => (
        <button aria-pressed={name === props.chosen} onClick={() => props.choose(name)}>
          {name}
        </button>
      ))}
    </div>
  );
}
