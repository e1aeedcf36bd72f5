import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Sitting } from './sitting.ts';

/** For an open game: its player gets the link to send, and whoever follows it gets the seat. */
export function Invitation({ sitting, link }: { sitting: Sitting; link: string }): JSX.Element {
  const { game, seat } = sitting.summary;
  if (seat !== null) return <LinkToCopy link={link} announce={sitting.announce} />;

  const free = game.seats.indexOf(null);
  const take = (event: Event): void => {
    event.preventDefault();
    void sitting.ask((client, id) => client.takeSeat(id, free));
  };
  return (
    <form
      class="game-invitation"
      method="post"
      action={`/games/${game.id}/seats/${free}`}
      onSubmit={take}
    >
      <p>This game has a free seat.</p>
      <button class="primary">Take the seat</button>
    </form>
  );
}

function LinkToCopy(props: { link: string; announce: (sentence: string) => void }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState(props.link);
  const [outcome, setOutcome] = useState('');
  // Behind a proxy, the server may not know the address by which it was reached.
  useEffect(() => setLink(location.origin + location.pathname), []);

  const copy = async (): Promise<void> => {
    field.current?.select();
    const copied = await copySelection(link);
    const sentence = copied ? 'Link copied.' : 'The link is selected, ready for you to copy.';
    setOutcome(sentence);
    props.announce(sentence);
  };
  return (
    <div class="game-invitation">
      <label class="field">
        Send this link to your opponent
        <input ref={field} readOnly value={link} onFocus={() => field.current?.select()} />
      </label>
      <div class="row">
        <button class="primary" onClick={() => void copy()}>
          Copy link
        </button>
        <span class="muted">{outcome}</span>
      </div>
    </div>
  );
}

/** Over plain HTTP there is no clipboard API, and the old command is the only way. */
async function copySelection(text: string): Promise<boolean> {
  const legacy: { execCommand(command: 'copy'): boolean } = document;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return legacy.execCommand('copy');
  }
}
