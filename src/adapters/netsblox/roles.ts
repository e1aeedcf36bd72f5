import { foldUsername } from '../../accounts/usernames.ts';
import type { Player } from '../../store/game-record.ts';
import type { Place } from './cloud.ts';

/** The player that stands for a role, whoever occupies it. */
export function playerAt({ projectId, roleId, names }: Place): Player {
  const alias = names.get(roleId) ?? roleId;
  return { id: `${projectId}/${roleId}`, username: null, bot: false, alias };
}

export function roleIdOf(projectId: string, { id }: Player): string {
  return id.slice(`${projectId}/`.length);
}

/** Another role of the same room, by its name or its id. An exact match goes first. */
export function placeNamed(place: Place, name: string): Place | undefined {
  const roles = [...place.names];
  const [roleId] =
    roles.find((role) => role.includes(name)) ??
    roles.find(([, each]) => foldUsername(each) === foldUsername(name)) ??
    [];
  return roleId === undefined ? undefined : { ...place, roleId };
}
