import type { JSX } from 'preact';
import { itemAt, range } from '../../engine/lists.ts';
import type { Corner, Crosstable, Entrant, Mark } from '../../protocol/tournament.ts';
import { displayName, PlayerName } from '../player-name.tsx';
import type { Results } from './use-results.ts';
import { pointsText } from './wording.ts';

const manners = {
  play: '',
  resignation: ' by resignation',
  timeout: ' on time',
  forfeit: ' by forfeit',
};

interface CrosstableProps extends Results {
  /** Whether the games can be opened, which they cannot while their kind is not hosted. */
  hasLinks: boolean;
}

export function CrosstableCard({ tournament, crosstable, hasLinks }: CrosstableProps): JSX.Element {
  const { top, left, entrants, cells } = crosstable;
  const byRound = tournament.format === 'swiss';
  const columns = range(left + 1, left + (cells[0]?.length ?? 0));
  return (
    <section class="card stack" id="crosstable">
      <h2 id="crosstable-title">Crosstable</h2>
      <p class="field-help">
        {byRound
          ? 'Each round shows the points won and the opponent’s number. '
          : 'Each cell shows the points won against the entrant with that number. '}
        {hasLinks && 'Choose a result for its replay. '}A dot is a game in progress, and * a forfeit
        or a bye.
      </p>
      <Pages crosstable={crosstable} along="top" />
      {!byRound && <Pages crosstable={crosstable} along="left" />}
      <div class="crosstable" role="region" aria-labelledby="crosstable-title" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">Entrant</th>
              {columns.map((number) => (
                <th scope="col">{byRound ? `Round ${number}` : number}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {cells.map((line, down) => (
              <tr>
                <th scope="row">
                  <span class="crosstable-number">{top + down + 1}</span>
                  <PlayerName player={itemAt(entrants, top + down)} />
                </th>
                {line.map((marks, across) => (
                  <td data-self={(!byRound && top + down === left + across) || undefined}>
                    {marks.map((mark) => (
                      <Result
                        mark={mark}
                        entrants={entrants}
                        numbered={byRound}
                        hasLink={hasLinks}
                      />
                    ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}

function Result(props: {
  mark: Mark;
  entrants: Entrant[];
  numbered: boolean;
  hasLink: boolean;
}): JSX.Element {
  const { gameId, opponent, points, reason } = props.mark;
  const against =
    opponent === null ? '' : ` against ${displayName(itemAt(props.entrants, opponent))}`;
  const title = `${outcomeText(props.mark)}${against}`;
  const figure = points === null ? '•' : reason === 'aborted' ? '–' : pointsText(points);
  const text = !gameId || reason === 'forfeit' ? `${figure}*` : figure;
  const look = { class: 'crosstable-mark', 'data-points': points ?? undefined, title };
  return (
    <>
      {gameId && props.hasLink ? (
        <a {...look} href={`/games/${gameId}`} aria-label={`${figure}: ${title}`}>
          {text}
        </a>
      ) : (
        <span {...look}>{text}</span>
      )}
      {props.numbered && <small>{opponent === null ? 'bye' : `v ${opponent + 1}`}</small>}
    </>
  );
}

function outcomeText({ points, reason }: Mark): string {
  if (reason === null) return 'Playing';
  if (reason === 'aborted') return 'Aborted';
  if (reason === 'bye') return 'Bye';
  return `${points === 1 ? 'Won' : points === 0 ? 'Lost' : 'Drawn'}${manners[reason]}`;
}

function Pages(props: { crosstable: Crosstable; along: keyof Corner }): JSX.Element | null {
  const { crosstable, along } = props;
  const { size, entrants } = crosstable;
  if (entrants.length <= size) return null;
  const name = along === 'top' ? 'Entrants' : 'Opponents';
  const starts = range(0, Math.ceil(entrants.length / size) - 1).map((page) => page * size);
  return (
    <nav class="row crosstable-pages" aria-label={`${name} shown in the crosstable`}>
      <span>{name}</span>
      {starts.map((start) => {
        const [top, left] = along === 'top' ? [start, crosstable.left] : [crosstable.top, start];
        return (
          <a
            href={`?top=${top}&left=${left}#crosstable`}
            aria-current={start === crosstable[along] || undefined}
          >
            {`${start + 1}–${Math.min(start + size, entrants.length)}`}
          </a>
        );
      })}
    </nav>
  );
}
