// What this browser keeps about one user's editor for one kind, until they log out.
import { gameKey, withStorage } from '../../../web/storage.ts';
import type { EditorProps } from './props.ts';

type Topic = 'opponent' | 'game' | 'speed' | `challenge ${string}`;

export function recall(props: EditorProps, topic: Topic): string | null {
  return withStorage((storage) => storage.getItem(keyOf(props, topic))) ?? null;
}

export function remember(props: EditorProps, topic: Topic, value: string): void {
  withStorage((storage) => storage.setItem(keyOf(props, topic), value));
}

function keyOf({ username, kind }: EditorProps, topic: Topic): string {
  return gameKey(username, `blocks:${kind.id}:${topic}`);
}
