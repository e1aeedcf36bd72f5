import { type FunctionComponent, h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import type { BoardProps, FullBoard } from '../engine/board.ts';
import type { Viewer } from '../engine/history.ts';
import type { Table } from './table.ts';

/** A component of a board as HTML. */
export function htmlOf<Props extends object>(
  Component: FunctionComponent<Props>,
  props: Props,
): string {
  return renderToString(h(Component, props));
}

/** What a board is told of a game. It can go through JSON. */
export type Shown = Omit<BoardProps, 'storageKey' | 'act' | 'announce'>;

export function shownTo(table: Table, viewer: Viewer): Shown {
  const { names, awaiting, options, outcomes, result } = table;
  const view = table.view(viewer);
  const legalActions = table.legalActions(viewer);
  const finalView = result && view;
  return {
    viewer,
    names,
    view,
    finalView,
    awaiting,
    legalActions,
    options,
    outcomes,
    verdict: null,
  };
}

export function drawBoard(board: FullBoard, table: Table, viewer: Viewer): string {
  return htmlOf(board.Component, {
    ...shownTo(table, viewer),
    storageKey: 'board',
    act: () => Promise.resolve(null),
    announce: () => undefined,
  });
}
