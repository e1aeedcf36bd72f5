import type { ComponentChildren, JSX } from 'preact';
import { PostForm } from '../post-form.tsx';

export function userPath(username: string): string {
  return `/admin/users/${encodeURIComponent(username)}`;
}

/** Leads an admin from a game or tournament to what they can do about it. */
export function AdminLink({ href, children }: { href: string; children: string }): JSX.Element {
  return (
    <p class="admin-link">
      <a class="button quiet" href={href}>
        {children}
      </a>
    </p>
  );
}

export function AdminHeading({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <header>
      <p class="eyebrow">
        <a href="/admin">Admin</a>
      </p>
      <h1>{children}</h1>
    </header>
  );
}

interface DeedProps {
  title: string;
  intent: string;
  children: ComponentChildren;
}

/** One thing that can be done, as a form that posts to the page that it is on. */
export function DeedCard({ title, intent, children }: DeedProps): JSX.Element {
  return (
    <section class="card account-section" aria-label={title}>
      <h2>{title}</h2>
      <PostForm class="stack">
        {children}
        <input type="hidden" name="intent" value={intent} />
      </PostForm>
    </section>
  );
}

export function Done({ children }: { children: ComponentChildren }): JSX.Element | null {
  if (!children) return null;
  return (
    <p class="notice" role="status">
      {children}
    </p>
  );
}
