import type { ComponentChildren, JSX } from 'preact';
import type { Summons } from '../protocol/tournament.ts';
import { profilePath } from './player-name.tsx';
import { PostForm } from './post-form.tsx';
import { promptOf, SummonsBar } from './summons/summons.tsx';
import { titleWith } from './tab-title.ts';

const sections = {
  '/': 'Play',
  '/tournaments': 'Tournaments',
  '/leaderboard': 'Leaderboard',
  '/account': 'Account',
};

export interface Assets {
  icon: string;
  stylesheets: string[];
  scripts: string[];
  preloads: string[];
}

interface DocumentProps {
  title: string;
  username: string | null;
  url: string;
  assets: Assets;
  summons: Summons | null;
  refresh?: number;
  children: ComponentChildren;
}

/** What surrounds every page. */
export function Document(props: DocumentProps): JSX.Element {
  const { title, username, url, assets, summons, refresh, children } = props;
  const summoned = { summons, path: url.replace(/\?.*/, '') };
  const prompt = promptOf(summoned);
  const plain = `${title} · Parlour`;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title data-plain={plain}>{titleWith(prompt, plain)}</title>
        {refresh && (
          <noscript>
            <meta http-equiv="refresh" content={String(refresh)} />
          </noscript>
        )}
        <link rel="icon" href={assets.icon} />
        {assets.stylesheets.map((href) => (
          <link rel="stylesheet" href={href} />
        ))}
        {assets.preloads.map((href) => (
          <link rel="modulepreload" href={href} />
        ))}
        {assets.scripts.map((src) => (
          <script type="module" src={src} />
        ))}
      </head>
      <body data-username={username}>
        <header class="masthead">
          <a class="brand" href="/">
            <img src={assets.icon} alt="" width="28" height="28" />
            Parlour
          </a>
          {username === null ? (
            <GuestLinks url={url} />
          ) : (
            <UserLinks url={url} username={username} />
          )}
        </header>
        <main>{children}</main>
        {username !== null && (
          <div id="summons" aria-live="polite" data-prompt={prompt}>
            <SummonsBar {...summoned} />
          </div>
        )}
      </body>
    </html>
  );
}

function GuestLinks({ url }: { url: string }): JSX.Element | null {
  return url.startsWith('/login') ? null : <a href="/login">Log in</a>;
}

function UserLinks({ url, username }: { url: string; username: string }): JSX.Element {
  return (
    <>
      <nav aria-label="Site">
        {Object.entries(sections).map(([path, name]) => (
          <a href={path} aria-current={url.split('?')[0] === path ? 'page' : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <a href={profilePath(username)}>
        <bdi>{username}</bdi>
      </a>
      <PostForm action="/logout">
        <button>Log out</button>
      </PostForm>
    </>
  );
}
