import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Client } from '../../../client/client.ts';
import type { Game } from '../../../protocol/game.ts';
import type { JoinCode } from '../../../protocol/join.ts';
import { isChallenge } from '../../../web/lists/standing.ts';
import { tabLive } from '../../../web/live/live.ts';
import { persist } from '../../../web/live/persist.ts';
import type { Playback } from './playback.ts';
import { editorPath, type EditorProps } from './props.ts';
import { CLASSMATE, opponentChoices, type Matchup, troubleWith } from './matchup.ts';

/** Anyone can invite anyone, and the board must stay in sight. */
const MOST_INVITATIONS = 2;

interface OpponentProps extends EditorProps {
  matchup: Matchup;
  playback: Playback;
}

/** Runs one request at a time, and shows why if it fails. */
type Attempt = (request: () => Promise<unknown>) => void;

export function Opponent(props: OpponentProps): JSX.Element {
  const { kind, matchup, playback } = props;
  const [{ isBusy, trouble }, setOutcome] = useState({ isBusy: false, trouble: '' });
  const attempt: Attempt = (request) => {
    if (isBusy) return;
    setOutcome({ isBusy: true, trouble: '' });
    void request()
      .then(() => '', troubleWith)
      .then((why) => setOutcome({ isBusy: false, trouble: why }));
  };
  const changeGame: Attempt = (request) => {
    playback.reset();
    attempt(request);
  };

  const choices = opponentChoices(kind);
  const { game, hasClassmate } = matchup;
  return (
    <>
      {choices.length > 0 && (
        <label class="blocks-opponent">
          Opponent
          <select
            value={matchup.opponent}
            disabled={playback.duty !== null}
            onChange={({ currentTarget }) => {
              playback.reset();
              matchup.choose(currentTarget.value);
            }}
          >
            {choices.map(([value, text]) => (
              <option value={value}>{text}</option>
            ))}
          </select>
        </label>
      )}
      {matchup.opponent === CLASSMATE && !playback.duty && (
        <details key={hasClassmate && game?.id} class="blocks-classmate" open={!hasClassmate}>
          <summary>{hasClassmate ? 'Play someone else' : 'Find a classmate'}</summary>
          <Ask
            label="Their username"
            verb="Invite"
            onAnswer={(name) => changeGame(() => matchup.invite(name))}
          />
          <Ask
            label="Their code"
            verb="Join"
            onAnswer={(code) => changeGame(() => matchup.join(code))}
          >
            <button type="button" onClick={() => changeGame(() => matchup.invite(null))}>
              Get a code
            </button>
          </Ask>
        </details>
      )}
      {game?.status === 'open' && <Code key={game.id} gameId={game.id} />}
      <Invitations {...props} attempt={attempt} changeGame={changeGame} />
      <div role="alert">{trouble && <p class="error">{trouble}</p>}</div>
    </>
  );
}

interface AskProps {
  label: string;
  verb: string;
  onAnswer: (text: string) => void;
  children?: JSX.Element;
}

function Ask({ label, verb, onAnswer, children }: AskProps): JSX.Element {
  const [text, setText] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    onAnswer(text.trim());
  };
  return (
    <form onSubmit={submit}>
      <input
        aria-label={label}
        placeholder={label}
        required
        pattern=".*\S.*"
        autocomplete="off"
        autocapitalize="off"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button>{verb}</button>
      {children}
    </form>
  );
}

function Code({ gameId }: { gameId: string }): JSX.Element {
  const [code, setCode] = useState('…');
  useEffect(() => {
    const issue = (signal: AbortSignal): Promise<JoinCode> =>
      new Client().call('POST', ['games', gameId, 'code'], { signal });
    void persist(issue)
      .then((issued) => issued.code, troubleWith)
      .then(setCode);
  }, []);
  return (
    <p class="notice" role="status">
      Tell your classmate this code: <strong class="blocks-code">{code}</strong>
    </p>
  );
}

function Invitations(
  props: OpponentProps & { attempt: Attempt; changeGame: Attempt },
): JSX.Element {
  const { username, kind, kinds, matchup, playback, attempt, changeGame } = props;
  const [games, setGames] = useState<Game[]>([]);
  useEffect(() => {
    const look = async (): Promise<void> =>
      setGames((await new Client().games({ user: username, status: 'playing' })).games);
    tabLive().onNews((news) => {
      // If the line is down, there is news when it returns.
      if (news?.about !== 'turn') look().catch(() => undefined);
    });
  }, []);
  const answered = (id: string): void => setGames((all) => all.filter((each) => each.id !== id));

  const invitations = games.flatMap((game) => {
    const title = kinds.find(({ id }) => id === game.kind)?.title;
    const isNew = isChallenge(game, username) && game.id !== matchup.gameId;
    // Accepting would take the program away from games that count.
    return title && isNew && !playback.duty ? { ...game, title } : [];
  });
  return (
    <div aria-live="polite">
      {invitations.slice(0, MOST_INVITATIONS).map((game) => (
        <p key={game.id} class="notice blocks-invitation">
          <span>
            <bdi>{game.creator}</bdi>
            {` invites you to ${game.rated ? 'a rated game of ' : ''}${game.title}.`}
          </span>
          {game.kind === kind.id ? (
            <button
              class="primary"
              onClick={() =>
                changeGame(() => matchup.accept(game.id).then(() => answered(game.id)))
              }
            >
              Accept
            </button>
          ) : (
            <a href={editorPath(game.kind)}>{`Open ${game.title}`}</a>
          )}
          <button onClick={() => attempt(() => new Client().act(game, { type: 'resign' }))}>
            Decline
          </button>
        </p>
      ))}
    </div>
  );
}
