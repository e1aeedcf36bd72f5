import type { JSX } from 'preact';
import type { Rating } from '../../shapes/account.ts';

/** Above this deviation a rating could easily be 200 points out. */
const PROVISIONAL_DEVIATION = 110;

export function RatingFigure({ rating, deviation }: Rating): JSX.Element {
  return (
    <>
      {Math.round(rating)}
      {deviation > PROVISIONAL_DEVIATION && <abbr title="Provisional: too few games">?</abbr>}
    </>
  );
}
