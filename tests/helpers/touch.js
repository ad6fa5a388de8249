// A finger on a phone.

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 480 } };

/** Swipes from a place in an element, given as shares of its size. Gives how far the page scrolled. */
export async function swipe(page, target, [right, down], [across, along] = [0.5, 0.5]) {
  await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await target.boundingBox();
  const before = await page.evaluate('scrollY');
  const screen = await page.context().newCDPSession(page);
  const at = (part) => [
    { x: x + width * across + right * part, y: y + height * along + down * part },
  ];
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(0) });
  for (let step = 1; step <= 6; step++) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(step / 6) });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  // The page glides on after a swipe, and the next touch would only stop it.
  await page.evaluate(async () => {
    for (let last; last !== scrollY; await new Promise((done) => setTimeout(done, 150)))
      last = scrollY;
  });
  return Math.abs((await page.evaluate('scrollY')) - before);
}
