import type { JSX } from 'preact';
import { PostForm } from '../post-form.tsx';

/** An adapter's own way into a game, from the kind's card. */
export interface Entrance {
  text: string;
  /** To a game that is under way. */
  link: { href: string; label: string } | null;
  /** Where the form posts. */
  action: string;
  label: string;
  /** A second button, which posts `name` as "true". */
  variant: { name: string; label: string; help: string };
}

/** By kind. */
export type Entrances = Record<string, Entrance>;

export function EntranceForm({ text, link, action, label, variant }: Entrance): JSX.Element {
  const helpId = `${variant.name}-help`;
  return (
    <>
      <p>{text}</p>
      {link && (
        <p>
          <a href={link.href}>{link.label}</a>
        </p>
      )}
      <PostForm class="kind-card-foot" action={action}>
        <p class="field-help" id={helpId}>
          {variant.help}
        </p>
        <div class="kind-card-pair">
          <button class="primary">{label}</button>
          <button name={variant.name} value="true" aria-describedby={helpId}>
            {variant.label}
          </button>
        </div>
      </PostForm>
    </>
  );
}
