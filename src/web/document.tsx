import type { ComponentChildren, JSX } from 'preact';

export interface Assets {
  icon: string;
  stylesheet: string;
  scripts: string[];
  preloads: string[];
}

interface DocumentProps {
  title: string;
  username: string | null;
  url: string;
  assets: Assets;
  children: ComponentChildren;
}

/** What surrounds every page. */
export function Document({ title, username, url, assets, children }: DocumentProps): JSX.Element {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title} · Parlour`}</title>
        <link rel="icon" href={assets.icon} />
        <link rel="stylesheet" href={assets.stylesheet} />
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
          <nav aria-label="Site">
            {username === null ? <GuestLinks url={url} /> : <UserLinks username={username} />}
          </nav>
        </header>
        <main>{children}</main>
      </body>
    </html>
  );
}

function GuestLinks({ url }: { url: string }): JSX.Element | null {
  return url.startsWith('/login') ? null : <a href="/login">Log in</a>;
}

function UserLinks({ username }: { username: string }): JSX.Element {
  return (
    <>
      <a href="/tournaments">Tournaments</a>
      <a href="/leaderboard">Leaderboard</a>
      <a href={`/users/${encodeURIComponent(username)}`}>
        <bdi>{username}</bdi>
      </a>
      <a href="/account">Account</a>
      <form method="post" action="/logout">
        <button>Log out</button>
      </form>
    </>
  );
}
