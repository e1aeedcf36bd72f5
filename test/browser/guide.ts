import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** Holds a test to a page of the docs, whose words in bold are labels on the screen. */
export class Guide {
  private readonly sections: string[];
  private text = '';
  private labels: string[] = [];
  private readonly seen = new Set<string>();

  constructor(file: string) {
    this.sections = readFileSync(file, 'utf8').split(/^## /m).slice(1);
  }

  /** Follows the next section. Each label that it names must be on a screen that `steps` reach. */
  async section(title: string, steps: () => Promise<void>) {
    this.text = this.sections.shift()?.replace(/\s+/g, ' ') ?? '';
    expect(this.text.slice(0, title.length)).toBe(title);
    this.labels = [...this.text.matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label);
    this.seen.clear();
    await steps();
    const unseen = this.labels.filter((label) => !this.seen.has(label));
    expect(unseen, `named in "${title}", but not on the screen`).toEqual([]);
  }

  get unfollowed() {
    return this.sections.map((section) => section.split('\n')[0]);
  }

  /** The same words, once it is sure that the section has them in `code`. */
  code(words: string) {
    expect(this.text).toMatch(new RegExp(`\`[^\`]*${words}[^\`]*\``));
    return words;
  }

  /** Waits for the text, and notes all that can be read beside it. */
  async see(page: Page, text: string | RegExp) {
    await page.getByText(text).filter({ visible: true }).first().waitFor();
    const texts = await page.evaluate(() =>
      [...document.body.querySelectorAll('*')]
        .filter((element) => element.checkVisibility())
        .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text))
        .map(({ data }) => data.trim()),
    );
    for (const each of texts) this.seen.add(each);
  }

  /** Presses what the section says to. */
  async press(page: Page, label: string, within: Page | Locator = page) {
    expect(this.labels).toContain(label);
    const control = within.locator('a, button, summary').getByText(label, { exact: true }).first();
    await control.waitFor();
    await this.see(page, label);
    await control.click();
  }

  /** A picture that the section shows. It is taken afresh if `SCREENSHOTS` is set. */
  async picture(page: Page, path: string, top: Locator, height: number) {
    expect(this.text).toContain(`](${path})`);
    if (!process.env.SCREENSHOTS) return;
    const y = await top.evaluate((element) => element.getBoundingClientRect().top + scrollY - 12);
    const clip = { x: 0, y, width: page.viewportSize()?.width ?? 0, height };
    await page.mouse.move(0, 0);
    await page.screenshot({ path: join('docs', path), fullPage: true, clip });
  }
}
