/** The package ships no types. */
declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching, as each vertex's partner or -1. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    asManyPairsAsPossible: boolean,
  ): number[];
}
