import type { JSX } from 'parlour/board';
import { itemAt } from 'parlour/kind';
import { type Cave, exitsOf, hazards, type Room, rooms } from '../cave.ts';
import type { Hint } from '../schemas.ts';
import { Dial } from './chances.tsx';
import type { Scene } from './drawing.tsx';
import { HazardSign, Icon, SafeSign, SenseSign } from './signs.tsx';
import { hazardNames, listed, percent, senseNames } from './words.ts';

export function Legend({ hint, cave, visits, landings }: Scene): JSX.Element {
  const sensed = hazards.map((hazard): [JSX.Element, string] => [
    <SenseSign hazard={hazard} />,
    `${hazardNames[hazard]} near`,
  ]);
  const found = hazards.map((hazard): [JSX.Element, string] => [
    <HazardSign hazard={hazard} />,
    hazardNames[hazard],
  ]);
  const entries = hint || cave ? [...sensed, ...found] : sensed;
  if (hint) {
    entries.push(
      [<SafeSign />, 'safe'],
      [<circle class="cave-best" r="10" />, 'best'],
      [<Dial hazard="guard" chance={0.7} />, 'a fuller ring is likelier'],
    );
  } else if (!cave && landings.size > 0) {
    entries.push([<HazardSign hazard="bats" />, 'bats landed']);
  }
  const [stale] = [...visits.values()].flatMap((visit) => visit.stale);
  if (stale) entries.push([<SenseSign hazard={stale} stale />, 'may have moved since']);
  return (
    <ul class="cave-legend" aria-hidden="true">
      {entries.map(([sign, meaning]) => (
        <li key={meaning}>
          <Icon>{sign}</Icon> {meaning}
        </li>
      ))}
    </ul>
  );
}

/** All that the drawing shows, for a screen reader or a browser that cannot draw it. */
export function Notes({ scene }: { scene: Scene }): JSX.Element {
  const { visits, hint, cave } = scene;
  return (
    <details class="cave-notes">
      <summary>{hint ? 'The map in words and chances' : 'The map in words'}</summary>
      <ul>
        {cave && <li>{describeCave(cave)}</li>}
        {rooms
          .filter((room) => visits.has(room))
          .map((room) => (
            <li key={room}>{describeRoom(scene, room)}</li>
          ))}
      </ul>
      {hint && <ChanceTable hint={hint} />}
    </details>
  );
}

function describeRoom({ here, visits, landings }: Scene, room: Room): string {
  const { senses = [], stale = [] } = visits.get(room) ?? {};
  const sensed = senses.map((h) => senseNames[h] + (stale.includes(h) ? ' (may have moved)' : ''));
  return [
    `Room ${room}${room === here ? ' (here)' : ''} leads to ${listed(exitsOf(room))}.`,
    `Sensed: ${listed(sensed) || 'nothing'}.`,
    ...(landings.has(room) ? ['Bats landed here.'] : []),
  ].join(' ');
}

function describeCave({ guard, pits, bats }: Cave): string {
  const inOrder = (places: readonly Room[]): string => listed(places.toSorted((a, b) => a - b));
  return `The guard was in room ${guard}, pits in ${inOrder(pits)}, and bats in ${inOrder(bats)}.`;
}

function ChanceTable({ hint }: { hint: Hint }): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Room</th>
          {hazards.map((hazard) => (
            <th scope="col">Chance of {hazardNames[hazard]}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rooms.map((room) => (
          <tr>
            <th scope="row">{room}</th>
            {hazards.map((hazard) => (
              <td>{percent(itemAt(hint.chances[hazard], room - 1))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
