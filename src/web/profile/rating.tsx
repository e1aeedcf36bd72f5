import type { JSX } from 'preact';
import { PROVISIONAL_DEVIATION } from '../../protocol/first-rating.ts';

interface RatingFigureProps {
  rating: number;
  deviation?: number;
}

export function RatingFigure({ rating, deviation = 0 }: RatingFigureProps): JSX.Element {
  return (
    <>
      {Math.round(rating)}
      {deviation > PROVISIONAL_DEVIATION && (
        <abbr class="rating-provisional" title="Provisional: too few recent games">
          ?
        </abbr>
      )}
    </>
  );
}
