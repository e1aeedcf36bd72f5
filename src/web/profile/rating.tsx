import type { JSX } from 'preact';

/** Above this deviation a rating could easily be 200 points out. */
const PROVISIONAL_DEVIATION = 110;

interface RatingFigureProps {
  rating: number;
  deviation?: number;
}

export function RatingFigure({ rating, deviation = 0 }: RatingFigureProps): JSX.Element {
  return (
    <>
      {Math.round(rating)}
      {deviation > PROVISIONAL_DEVIATION && (
        <abbr class="rating-provisional" title="Provisional: too few games">
          ?
        </abbr>
      )}
    </>
  );
}
