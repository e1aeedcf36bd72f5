import { dialog, getFocusManager } from 'blockly/core';
import { render } from 'preact';

interface Question {
  message: string;
  /** What the field holds at first. Without it there is no field. */
  text?: string;
  canCancel: boolean;
}

/** Blockly asks through the browser's own boxes, which stop the page and can be turned off. */
export function replaceBlocklyDialogs(): void {
  dialog.setAlert((message, done) => ask({ message, canCancel: false }, () => done?.()));
  dialog.setConfirm((message, done) =>
    ask({ message, canCancel: true }, (to) => done(to !== null)),
  );
  dialog.setPrompt((message, text, done) => ask({ message, text, canCancel: true }, done));
}

/** The answer is `null` if the question is dismissed. */
function ask({ message, text, canCancel }: Question, answer: (text: string | null) => void): void {
  const box = document.body.appendChild(document.createElement('dialog'));
  box.className = 'card blocks-dialog';
  box.setAttribute('aria-labelledby', 'blocks-question');
  render(
    <form method="dialog" class="stack">
      <label class="field">
        <span id="blocks-question">{message}</span>
        {text !== undefined && (
          <input defaultValue={text} autocomplete="off" autocapitalize="off" />
        )}
      </label>
      <div class="row">
        <button class="primary" value="ok">
          OK
        </button>
        {canCancel && <button>Cancel</button>}
      </div>
    </form>,
    box,
  );
  const field = box.querySelector('input');
  // Unless Blockly lends the focus, it shuts the toolbox and forgets where the keyboard was.
  const focus = getFocusManager();
  const giveFocusBack = focus.ephemeralFocusTaken() ? null : focus.takeEphemeralFocus(box);
  box.addEventListener('close', () => {
    box.remove();
    giveFocusBack?.();
    answer(box.returnValue === 'ok' ? (field?.value ?? '') : null);
  });
  box.showModal();
  field?.select();
}
