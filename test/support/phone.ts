import type { Locator, Page } from 'playwright-core';

export const SMALL_PHONE = {
  viewport: { width: 320, height: 640 },
  hasTouch: true,
  isMobile: true,
};

/** The element's text, or `null` if any of it is off the screen, cut off or only to be spoken. */
export function textInSight(locator: Locator) {
  return locator.evaluate((element: HTMLElement) => {
    const { top, left, right, bottom, height } = element.getBoundingClientRect();
    const isOnScreen = top > -1 && left > -1 && right <= innerWidth && bottom <= innerHeight;
    const isWhole =
      element.scrollHeight <= element.clientHeight && element.scrollWidth <= element.clientWidth;
    return isOnScreen && isWhole && height > 1 ? element.innerText.replace(/\s+/g, ' ') : null;
  });
}

/** As the browser's own setting does, which media queries notice too. */
export async function doubleTextSize(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
}
