import { useEffect, useState } from 'preact/hooks';
import type { FullBoard } from '../../engine/board.ts';
import { parseOwnJson } from '../../protocol/json.ts';
import type { Answer, Snapshot } from '../snapshot.ts';

export type Send = (path: string, body: object) => Promise<Answer['problem']>;

interface Connection {
  snapshot: Snapshot | null;
  isLost: boolean;
  send: Send;
}

export function useWorkbench(): Connection {
  const [snapshot, setSnapshot] = useState<Snapshot | null>(null);
  const [isLost, setLost] = useState(false);
  const take = (next: Snapshot): void =>
    setSnapshot((last) => (last && last.version >= next.version ? last : next));

  useEffect(() => {
    const changes = new EventSource('/changes');
    // A server that has started again counts its versions afresh.
    let isFirst = true;
    changes.onmessage = ({ data }: MessageEvent<string>) => {
      (isFirst ? setSnapshot : take)(parseOwnJson<Snapshot>(data));
      isFirst = false;
      setLost(false);
    };
    changes.onerror = () => {
      isFirst = true;
      setLost(true);
    };
    return () => changes.close();
  }, []);

  const send: Send = async (path, body) => {
    const headers = { 'content-type': 'application/json' };
    const request = { method: 'POST', headers, body: JSON.stringify(body) };
    const response = await fetch(path, request).catch(() => null);
    if (!response) return { code: 'stopped', message: 'parlour dev has stopped' };
    const text = await response.text();
    if (!response.ok) return parseOwnJson<Answer['problem']>(text);
    const answer = parseOwnJson<Answer>(text);
    take(answer.snapshot);
    // Once the page has been drawn with it, as a board's `act` promises.
    await new Promise((drawn) => setTimeout(drawn));
    return answer.problem;
  };
  return { snapshot, isLost, send };
}

const importBoard: (path: string) => Promise<{ default: FullBoard }> = (path) => import(path);

/** The board of that hash, or why its script failed. */
export function useBoard(hash: string): FullBoard | string | null {
  const [loaded, setLoaded] = useState<{ hash: string; board: FullBoard | string }>();
  useEffect(() => {
    let isWanted = true;
    void importBoard(`/board.js?${hash}`)
      .then(({ default: board }) => board, String)
      .then((board) => isWanted && setLoaded({ hash, board }));
    return () => (isWanted = false);
  }, [hash]);
  return loaded?.hash === hash ? loaded.board : null;
}
