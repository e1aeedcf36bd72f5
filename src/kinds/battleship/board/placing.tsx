import type { JSX } from 'parlour/board';
import { type Cell, itemAt, otherSeat, type Seat } from 'parlour/kind';
import { type Fleet, shipAt, ships } from '../fleet.ts';
import { Chart, type Look } from './chart.tsx';
import type { Props } from './props.ts';
import { ShipDrawing, type VesselProps } from './ship.tsx';
import { type Arranging, useArranging } from './use-arranging.ts';
import { useDraft } from './use-draft.ts';
import { type Readiness, useReady } from './use-ready.ts';
import { capitalised, describePlacement } from './words.ts';

/** A player's chart before the battle, with the means to arrange a fleet and to send it. */
export function Placing(props: Props & { seat: Seat }): JSX.Element {
  const { view, seat, awaiting } = props;
  const placed = itemAt(view.fleets, seat);
  const draft = useDraft(props.storageKey, placed, view.size);
  const arranging = useArranging(draft, view.size, props.announce);
  const readiness = useReady(props, seat);
  const { ready, sending, send } = readiness;

  const fleet = ready ? placed : draft.fleet;
  const locked = ready || sending || fleet.length === 0;
  const selected = locked ? undefined : arranging.selected;
  const vessels = fleet.map((placement): VesselProps => {
    const state = arranging.carrying ? 'carried' : 'selected';
    return placement === selected ? { ...placement, state } : placement;
  });

  function look(cell: Cell): Look {
    const ship = shipAt(fleet, cell);
    if (!ship) return { words: 'water', marks: [] };
    const words = ship === selected?.ship ? `${ship}, selected` : ship;
    return { words, marks: locked ? [] : ['grip'] };
  }

  return (
    <>
      <div class="sea-caption">
        <p>{nextStep(ready || sending, selected !== undefined)}</p>
      </div>
      <div class="sea-pair">
        <Chart
          id={`sea-${seat}`}
          title="Your fleet"
          status={ready ? 'Ready for battle' : 'Arrange your ships'}
          size={view.size}
          landmarks={{ vessels, shots: [], hits: [], verdict: null }}
          look={look}
          spotlight={arranging.spotlight}
          controls={locked ? {} : arranging.controls}
          active={!locked}
        />
        <section class="sea-dock">
          <div class="sea-orders">
            <Order disabled={locked} onClick={arranging.rotate} label="Rotate" />
            <Order disabled={locked} onClick={arranging.shuffle} label="Shuffle" />
            <Order
              primary
              disabled={locked || !awaiting.includes(seat)}
              onClick={() => void send(fleet)}
              label="Ready"
            />
          </div>
          <p role="status" class="sea-progress">
            {progress(readiness, itemAt(props.names, otherSeat(seat)))}
          </p>
          <ShipButtons fleet={fleet} locked={locked} arranging={arranging} />
          <p class="sea-help" hidden={ready}>
            On the chart, <kbd>Enter</kbd> picks up a ship and puts it down, the arrow keys move it,{' '}
            <kbd>R</kbd> rotates it and <kbd>Esc</kbd> puts it back.
          </p>
        </section>
      </div>
    </>
  );
}

function nextStep(isSent: boolean, hasSelected: boolean): string {
  if (isSent) return 'The battle begins when both fleets are in place.';
  return hasSelected
    ? 'Tap the water to move this ship, or tap it again to rotate it.'
    : 'Drag or tap a ship to move it. When all is set, press Ready.';
}

function progress({ ready, opponentReady, sending }: Readiness, opponent: string): string {
  if (ready && opponentReady) return 'Starting the battle…';
  if (sending) return 'Placing your fleet…';
  if (opponentReady) return `${opponent} is ready.`;
  return `${ready ? 'You are ready. ' : ''}${opponent} is not ready yet.`;
}

interface OrderProps {
  label: string;
  primary?: boolean;
  disabled: boolean;
  onClick: () => void;
}

/** Not `disabled` in the browser's sense, which would drop the keyboard's focus. */
function Order({ label, primary, disabled, onClick }: OrderProps): JSX.Element {
  return (
    <button
      type="button"
      class={primary ? 'primary' : undefined}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      {label}
    </button>
  );
}

interface ShipButtonsProps {
  fleet: Fleet;
  locked: boolean;
  arranging: Arranging;
}

function ShipButtons({ fleet, locked, arranging }: ShipButtonsProps): JSX.Element {
  return (
    <div class="ship-buttons" role="group" aria-label="Choose a ship to move">
      {ships.map((ship) => {
        const placement = fleet.find((each) => each.ship === ship);
        return (
          <button
            key={ship}
            type="button"
            disabled={locked}
            aria-label={placement && describePlacement(placement)}
            aria-pressed={!locked && ship === arranging.selected?.ship}
            onClick={() => arranging.select(ship)}
          >
            {capitalised(ship)}
            <ShipDrawing ship={ship} />
          </button>
        );
      })}
    </div>
  );
}
