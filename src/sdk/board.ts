/** `parlour/board`: what a kind's board imports besides. Its Preact is the page's own. */
export type { ComponentChildren, JSX, RefObject } from 'preact';
export { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
export type { Board, BoardProps, Company, ReviewProps } from '../engine/board.ts';
