import type { JSX } from 'preact';
import type { Standing, TieBreak, Tournament } from '../../protocol/tournament.ts';
import { PlayerName } from '../player-name.tsx';
import { pointsText } from './wording.ts';

/** A class fits on a projector as two tables, side by side. */
const MOST_SHOWN = 32;
const MOST_IN_ONE_TABLE = 12;

const tieBreakTexts: Record<TieBreak, { heading: string; meaning: string }> = {
  buchholz: { heading: 'Bh', meaning: 'Buchholz (Bh), the sum of the opponents’ points' },
  sonnebornBerger: {
    heading: 'SB',
    meaning: 'Sonneborn–Berger (SB), the opponent’s points for each win and half for each draw',
  },
  won: { heading: 'Won', meaning: 'games won' },
  wins: { heading: 'Won', meaning: 'rounds won, byes included' },
};

interface StandingsProps {
  tournament: Tournament;
  username: string;
}

export function Standings({ tournament, username }: StandingsProps): JSX.Element {
  const { id, standings, tieBreaks } = tournament;
  const tables = (rows: Standing[]): JSX.Element => {
    const half = rows.length > MOST_IN_ONE_TABLE ? Math.ceil(rows.length / 2) : rows.length;
    const parts = [rows.slice(0, half), rows.slice(half)].filter((part) => part.length > 0);
    return (
      <div class="standings-tables">
        {parts.map((part) => (
          <Table rows={part} tieBreaks={tieBreaks} username={username} />
        ))}
      </div>
    );
  };
  const meanings = tieBreaks.map((name) => tieBreakTexts[name].meaning).join('; then ');

  return (
    <section class="card stack standings" aria-labelledby="standings-title">
      <h2 id="standings-title">Standings</h2>
      {tables(standings.slice(0, MOST_SHOWN))}
      {standings.length > MOST_SHOWN && (
        <details>
          <summary>{`The other ${standings.length - MOST_SHOWN}`}</summary>
          {tables(standings.slice(MOST_SHOWN))}
        </details>
      )}
      <p class="field-help">
        {`A win is 1 point and a draw ½. Ties are broken by ${meanings}. Download the `}
        <a href={`/api/tournaments/${id}/standings.csv`}>standings</a> or{' '}
        <a href={`/api/tournaments/${id}/pairings.csv`}>every result</a> as CSV.
      </p>
    </section>
  );
}

function Table(props: { rows: Standing[]; tieBreaks: TieBreak[]; username: string }): JSX.Element {
  const { rows, tieBreaks, username } = props;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            <span aria-hidden="true">#</span>
            <span class="visually-hidden">Rank</span>
          </th>
          <th scope="col">Entrant</th>
          <th scope="col">
            <abbr title="Points">Pts</abbr>
          </th>
          {tieBreaks.map((name) => (
            <th scope="col">{tieBreakTexts[name].heading}</th>
          ))}
          <th scope="col" class="standings-extra">
            Played
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr data-own={row.username === username || undefined}>
            <td>
              <span class="standings-rank" data-rank={row.points > 0 ? row.rank : undefined}>
                {row.rank}
              </span>
            </td>
            <th scope="row">
              <PlayerName player={row} />
              {row.status !== 'entered' && <span class="badge">{row.status}</span>}
            </th>
            <td class="standings-points">{pointsText(row.points)}</td>
            {tieBreaks.map((name) => (
              <td>{pointsText(row[name])}</td>
            ))}
            <td class="standings-extra">{row.won + row.drawn + row.lost}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
