/** `parlour/testing`: what a kind's tests import. It works under any test runner. */
export { checkKind } from '../testing/check-kind.ts';
export type { Checks } from '../testing/checks.ts';
export { htmlOf } from '../testing/draw.ts';
export { Table } from '../testing/table.ts';
