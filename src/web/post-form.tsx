import type { ComponentProps, JSX } from 'preact';

/** Every form that changes something. */
export function PostForm(props: Omit<ComponentProps<'form'>, 'method'>): JSX.Element {
  return <form {...props} method="post" />;
}
