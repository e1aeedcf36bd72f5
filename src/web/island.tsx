import { type ComponentChildren, type FunctionComponent, h, hydrate, type JSX } from 'preact';
import { parseOwnJson } from '../protocol/json.ts';

interface IslandProps {
  /** What the browser needs to draw the same children again. */
  props: object;
  children: ComponentChildren;
}

/** The part of a page that its script takes over. A page has at most one. */
export function Island({ props, children }: IslandProps): JSX.Element {
  return (
    <div id="island" data-props={JSON.stringify(props)}>
      {children}
    </div>
  );
}

/** In the browser: the island's element, and the props that the server drew it with. */
export function findIsland<Props>(page = document): [HTMLElement, Props] {
  const element = page.getElementById('island');
  if (!element?.dataset.props) throw new Error('This page has no island');
  return [element, parseOwnJson<Props>(element.dataset.props)];
}

export function hydrateIsland<Props extends object>(Component: FunctionComponent<Props>): void {
  const [element, props] = findIsland<Props>();
  hydrate(h(Component, props), element);
}
