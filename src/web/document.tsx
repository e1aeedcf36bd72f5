import type { ComponentChildren, JSX } from 'preact';
import type { Role } from '../protocol/account.ts';
import type { Summons } from '../protocol/tournament.ts';
import { profilePath } from './player-name.tsx';
import { PostForm } from './post-form.tsx';
import { promptOf, SummonsBar } from './summons/summons.tsx';
import { titleWith } from './tab-title.ts';

interface Viewer {
  username: string;
  role: Role;
  hasClasses?: boolean;
}

const sections: { path: string; name: string; isFor?: (viewer: Viewer) => boolean }[] = [
  { path: '/', name: 'Play' },
  { path: '/blocks', name: 'Blocks' },
  { path: '/classes', name: 'Classes', isFor: ({ hasClasses }) => hasClasses === true },
  { path: '/tournaments', name: 'Tournaments' },
  { path: '/leaderboard', name: 'Leaderboard' },
  { path: '/account', name: 'Account' },
  { path: '/admin', name: 'Admin', isFor: ({ role }) => role === 'admin' },
];

const guestSections = [
  { path: '/', name: 'My games' },
  { path: '/join', name: 'Join' },
  { path: '/login', name: 'Keep my games' },
];

export interface Assets {
  icon: string;
  stylesheets: string[];
  scripts: string[];
  preloads: string[];
}

interface DocumentProps {
  title: string;
  user: Viewer | null;
  url: string;
  assets: Assets;
  summons: Summons | null;
  refresh?: number;
  children: ComponentChildren;
}

/** What surrounds every page. */
export function Document(props: DocumentProps): JSX.Element {
  const { title, user, url, assets, summons, refresh, children } = props;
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
      <body data-username={user?.username}>
        <header class="masthead">
          <a class="brand" href="/">
            <img src={assets.icon} alt="" width="28" height="28" />
            Parlour
          </a>
          {user ? <UserLinks url={url} user={user} /> : <VisitorLinks url={url} />}
        </header>
        <main>{children}</main>
        {user && (
          <div id="summons" aria-live="polite" data-prompt={prompt}>
            <SummonsBar {...summoned} />
          </div>
        )}
      </body>
    </html>
  );
}

function VisitorLinks({ url }: { url: string }): JSX.Element | null {
  return url.startsWith('/login') ? null : <a href="/login">Log in</a>;
}

function UserLinks({ url, user }: { url: string; user: Viewer }): JSX.Element {
  const { username } = user;
  const isGuest = user.role === 'guest';
  const shown = isGuest ? guestSections : sections.filter(({ isFor }) => isFor?.(user) ?? true);
  return (
    <>
      <nav aria-label="Site">
        {shown.map(({ path, name }) => (
          <a href={path} aria-current={url.split('?')[0] === path ? 'page' : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <a href={isGuest ? '/' : profilePath(username)}>
        <bdi>{username}</bdi>
      </a>
      <PostForm action="/logout">
        <button>Log out</button>
      </PostForm>
    </>
  );
}
