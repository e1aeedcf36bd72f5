import type { ComponentChildren, JSX } from 'parlour/board';
import { type Cave, exitsOf, hazards, holds, type Room, rooms } from '../cave.ts';
import type { Hint } from '../schemas.ts';
import { Chances, Shade } from './chances.tsx';
import { type Frame, pathOf, placeOf, type Tunnel, tunnels, wallOf } from './layout.ts';
import { HazardSign, SenseSign, TorchSign } from './signs.tsx';
import type { Survey } from './survey.ts';

/** All that the map shows. */
export interface Scene extends Survey {
  here: Room;
  hint: Hint | null;
  cave: Cave | null;
}

interface RoomProps {
  scene: Scene;
  room: Room;
}

/** A hint and the ending speak of every room, so they show the whole cave. */
export function tunnelsShown(scene: Scene): readonly Tunnel[] {
  return scene.hint || scene.cave ? tunnels : tunnels.filter((tunnel) => isSeen(scene, tunnel));
}

export function Drawing({ scene, frame }: { scene: Scene; frame: Frame }): JSX.Element {
  const shown = tunnelsShown(scene);
  const torch = placeOf(scene.here);
  const lightOn = (tunnel: Tunnel): string => {
    const best = scene.hint && tunnel.includes(scene.hint.action.room);
    if (tunnel.includes(scene.here)) return best ? 'advised' : 'lit';
    return isSeen(scene, tunnel) ? 'seen' : 'dark';
  };
  return (
    <svg
      class="cave-drawing"
      viewBox={`${frame.x} ${frame.y} ${frame.size} ${frame.size}`}
      width="560"
      height="560"
      aria-hidden="true"
    >
      <radialGradient id="cave-torchlight">
        <stop offset="0" stop-color="#ffb347" stop-opacity=".6" />
        <stop offset=".4" stop-color="#d9701e" stop-opacity=".24" />
        <stop offset="1" stop-color="#d9701e" stop-opacity="0" />
      </radialGradient>
      <circle cx={torch.x} cy={torch.y} r="210" fill="url(#cave-torchlight)" />
      <g>
        {shown.map((tunnel) => (
          <path
            key={tunnel.join()}
            class={`cave-tunnel cave-${lightOn(tunnel)}`}
            d={pathOf(tunnel)}
          />
        ))}
      </g>
      {rooms
        .filter((room) => shown.some((tunnel) => tunnel.includes(room)))
        .map((room) => (
          <Chamber key={room} scene={scene} room={room} />
        ))}
    </svg>
  );
}

function isSeen({ visits }: Scene, tunnel: Tunnel): boolean {
  return tunnel.some((room) => visits.has(room));
}

function Chamber({ scene, room }: RoomProps): JSX.Element {
  const { here, visits, hint, cave, landings } = scene;
  const { x, y } = placeOf(room);
  const { senses = [], stale = [] } = visits.get(room) ?? {};
  const within = hazards.filter((hazard) =>
    cave ? holds(cave, room, hazard) : hazard === 'bats' && landings.has(room),
  );
  return (
    <g class={`cave-room cave-${standingOf(scene, room)}`} transform={`translate(${x} ${y})`}>
      <path class="cave-floor" d={wallOf(room)} />
      {hint && room !== here && <Shade room={room} hint={hint} />}
      {hint?.action.room === room && <circle class="cave-best" r="43" />}
      <text class="cave-number" y="9">
        {room}
      </text>
      <Row y={-30} scale={1.15}>
        {senses.map((hazard) => (
          <SenseSign hazard={hazard} stale={stale.includes(hazard)} />
        ))}
      </Row>
      {hint ? (
        room !== here && <Chances room={room} hint={hint} />
      ) : (
        <Row y={32} scale={1.2} step={31}>
          {within.map((hazard) => (
            <>
              <circle class={`cave-token cave-${hazard}`} r="15" />
              <HazardSign hazard={hazard} />
            </>
          ))}
        </Row>
      )}
      {room === here && (
        <g transform="translate(-35 0) rotate(-12) scale(1.7)">
          <TorchSign />
        </g>
      )}
    </g>
  );
}

function standingOf({ here, visits, seen }: Scene, room: Room): string {
  if (room === here) return 'here';
  if (visits.has(room)) return 'visited';
  if (exitsOf(here).includes(room)) return 'lit';
  return seen.has(room) ? 'seen' : 'dark';
}

interface RowProps {
  y: number;
  scale: number;
  step?: number;
  children: ComponentChildren[];
}

function Row({ y, scale, step = 24, children }: RowProps): JSX.Element {
  return (
    <g transform={`translate(0 ${y}) scale(${scale})`}>
      {children.map((sign, index) => (
        <g transform={`translate(${(index - (children.length - 1) / 2) * step})`}>{sign}</g>
      ))}
    </g>
  );
}
