import { type ComponentProps, createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';

export const FORM_KEY_FIELD = 'form_key';

/** The server draws each page with a new key. A script goes on with the one that it finds there. */
export const FormKey = createContext(
  typeof document === 'undefined'
    ? undefined
    : document.querySelector<HTMLInputElement>(`[name=${FORM_KEY_FIELD}]`)?.value,
);

/** Every form that changes something. Its key lets the server tell when it is sent twice. */
export function PostForm(props: Omit<ComponentProps<'form'>, 'method'>): JSX.Element {
  const key = useContext(FormKey);
  return (
    <form {...props} method="post">
      {props.children}
      <input type="hidden" name={FORM_KEY_FIELD} value={key} />
    </form>
  );
}
