/** What the tab's title is calling the user to. Their turn on this page comes first. */
const prompts: Record<'turn' | 'summons', string | null> = { turn: null, summons: null };

export function titleWith(prompt: string | null, plain: string): string {
  return prompt === null ? plain : `● ${prompt} · ${plain}`;
}

export function plainTitle(): string {
  return document.querySelector('title')?.dataset.plain ?? '';
}

/** For a page whose subject has changed. It shows at the next `flagTitle`. */
export function setPlainTitle(subject: string): void {
  document.querySelector('title')?.setAttribute('data-plain', `${subject} · Parlour`);
}

/** Puts a prompt before the page's title or, with `null`, takes it away. */
export function flagTitle(source: keyof typeof prompts, prompt: string | null): void {
  prompts[source] = prompt;
  const title = titleWith(prompts.turn ?? prompts.summons, plainTitle());
  if (document.title !== title) document.title = title;
}
