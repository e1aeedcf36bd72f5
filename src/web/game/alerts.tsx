import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { withStorage } from '../storage.ts';

const KEY = 'parlour:alerts';

let context: AudioContext | undefined;

function alertsAreOn(): boolean {
  return withStorage((storage) => storage.getItem(KEY)) === 'on';
}

/** There are none over plain HTTP, nor in Safari on an iPhone. */
function canNotify(): boolean {
  return isSecureContext && 'Notification' in window;
}

/** Makes a sound and, from a background tab, a notification, as far as the user allows them. */
export function alertUser(title: string, body: string): void {
  if (!alertsAreOn()) return;
  chime();
  if (!document.hidden || !canNotify() || Notification.permission !== 'granted') return;
  try {
    const notification = new Notification(title, { body, tag: location.pathname });
    notification.onclick = () => focus();
    document.addEventListener('visibilitychange', () => notification.close(), { once: true });
  } catch {
    // Chrome on Android grants the permission, but lets only a service worker use it.
  }
}

function wakeAudio(): AudioContext {
  context ??= new AudioContext();
  void context.resume();
  return context;
}

function chime(): void {
  const audio = wakeAudio();
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.12;
    const note = new OscillatorNode(audio, { frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(0.2, start).exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(fade).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  }
}

export function AlertsChoice(): JSX.Element {
  const [on, setOn] = useState(false);
  useEffect(() => {
    setOn(alertsAreOn());
    // Safari lets a page make a sound later only if it got ready during a click.
    if (alertsAreOn()) addEventListener('click', wakeAudio, { once: true });
  }, []);

  const choose = (wanted: boolean): void => {
    setOn(wanted);
    withStorage((storage) => storage.setItem(KEY, wanted ? 'on' : 'off'));
    if (!wanted) return;
    chime();
    if (canNotify()) void Notification.requestPermission();
  };
  return (
    <label class="choice game-alerts">
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
      Sound and notify when my time is low, or my turn comes while I am in another tab
    </label>
  );
}
