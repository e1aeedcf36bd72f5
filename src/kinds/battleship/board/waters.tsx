import type { JSX } from 'parlour/board';
import { type Cell, itemAt, otherSeat, sameCell, type Seat, valueAt } from 'parlour/kind';
import type { Verdict } from '../computer/verdict.ts';
import { cellsOf, type Placement, type Ship, shipLengths, ships } from '../fleet.ts';
import type { Shot } from '../state.ts';
import { Chart, type Look } from './chart.tsx';
import type { Props } from './props.ts';
import { ShipDrawing, type VesselProps } from './ship.tsx';
import { useShots } from './use-shots.ts';
import { capitalised, percent, whose } from './words.ts';

interface WatersProps extends Props {
  /** Whose fleet lies here. */
  owner: Seat;
  /** The shot that is on its way. */
  aim?: Cell | null;
  onChoose?: (cell: Cell, how: { fired: boolean; again: boolean }) => void;
  takesFocus?: boolean;
}

/** One fleet's chart in battle, with the shots fired at it and the ships that are left. */
export function Waters(props: WatersProps): JSX.Element {
  const { view, finalView, owner, verdict, aim, onChoose } = props;
  const shots = itemAt(view.shots, otherSeat(owner));
  const { shotAt, hits } = useShots(shots, view.size);
  const afloat = itemAt(view.afloat, owner);
  const fleet = itemAt((finalView ?? view).fleets, owner);

  const vessels = ships.flatMap((ship): VesselProps[] => {
    const known = fleet.find((placement) => placement.ship === ship);
    if (afloat.includes(ship)) return known ? [known] : [];
    return [{ ...(known ?? wreckOf(ship, hits)), state: 'sunk' }];
  });
  const hulls = vessels.flatMap((vessel) =>
    cellsOf(vessel).map((cell) => ({ ...vessel, ...cell })),
  );
  const unshot = fleet.length > 0 ? 'water' : 'not fired at';

  function look(cell: Cell): Look {
    const shot = shotAt(cell);
    if (shot) return lookOfShot(shot, afloat, shot === shots.at(-1));
    if (aim && sameCell(aim, cell)) return { words: 'firing', marks: ['aim'] };
    const words = hulls.find((hull) => sameCell(hull, cell))?.ship ?? unshot;
    return verdict ? lookOfHeat(words, cell, verdict) : { words, marks: [] };
  }

  const title = `${whose(owner, props)} fleet`;
  const active =
    onChoose &&
    !props.onCell &&
    view.phase === 'shooting' &&
    props.awaiting.includes(otherSeat(owner));
  return (
    <Chart
      id={`sea-${owner}`}
      title={owner === props.viewer ? capitalised(title) : title}
      status={active ? 'Fire at a cell' : statusOf(props)}
      size={view.size}
      landmarks={{ vessels, shots, hits, verdict }}
      look={look}
      spotlight={verdict?.chosen ?? shots.at(-1) ?? fleet[0]}
      controls={{ onChoose: (cell, again) => onChoose?.(cell, { fired: !!shotAt(cell), again }) }}
      active={active}
      takesFocus={props.takesFocus}
    >
      <Roster title={title} hits={hits} />
    </Chart>
  );
}

function statusOf({ view, finalView, owner }: WatersProps): string {
  return view.phase === 'placing' && !finalView
    ? `${itemAt(view.placed, owner).length} of ${ships.length} ships placed`
    : `${itemAt(view.afloat, owner).length} of ${ships.length} ships afloat`;
}

/** Where a sunk ship lies, which its hits have given away. */
function wreckOf(ship: Ship, hits: readonly Shot[]): Placement {
  const own = hits.filter((hit) => hit.ship === ship);
  const row = Math.min(...own.map((hit) => hit.row));
  const column = Math.min(...own.map((hit) => hit.column));
  return { ship, row, column, facing: own.every((hit) => hit.row === row) ? 'west' : 'north' };
}

function lookOfShot({ ship }: Shot, afloat: readonly Ship[], last: boolean): Look {
  const outcome = ship === null ? 'miss' : afloat.includes(ship) ? 'hit' : 'sunk';
  return {
    words: [outcome, ship, last && 'last shot'].filter(Boolean).join(', '),
    marks: last ? [outcome, 'last'] : [outcome],
    letter: outcome === 'hit' ? ship?.charAt(0).toUpperCase() : undefined,
  };
}

function lookOfHeat(contents: string, cell: Cell, verdict: Verdict): Look {
  const { blockSize, best, chosen } = verdict;
  const block = {
    row: Math.ceil(cell.row / blockSize),
    column: Math.ceil(cell.column / blockSize),
  };
  const heat = valueAt(verdict.heat, block) ?? 0;
  const [isLikeliest, isChosen] = [sameCell(cell, best), sameCell(cell, chosen)];

  const exact = isChosen ? chosen : isLikeliest ? best : null;
  const roughly = blockSize === 1 ? 'about' : 'up to';
  const chance = exact
    ? percent(exact.chance)
    : `${roughly} ${percent((heat / 100) * best.chance)}`;
  const words = [
    contents,
    `${chance} to hit`,
    isLikeliest && 'likeliest cell',
    isChosen && 'next shot',
  ];
  return {
    words: words.filter(Boolean).join(', '),
    marks: ['heat', ...(isLikeliest ? ['best'] : []), ...(isChosen ? ['aim'] : [])],
    heat,
  };
}

function Roster({ title, hits }: { title: string; hits: readonly Shot[] }): JSX.Element {
  return (
    <ul class="ship-roster" aria-label={`Ships of ${title}`}>
      {ships.map((ship) => {
        const damage = hits.filter((hit) => hit.ship === ship).length;
        const length = shipLengths[ship];
        const sunk = damage === length;
        return (
          <li key={ship} data-state={sunk ? 'sunk' : undefined}>
            <ShipDrawing ship={ship} />
            <span class="ship-name">{capitalised(ship)}</span>{' '}
            <span class="ship-damage">
              {sunk ? 'sunk' : damage > 0 ? `hit ${damage} of ${length}` : 'afloat'}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
