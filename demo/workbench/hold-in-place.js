// Keeps a control still on the screen while its results change the height of what is above it.

/** @type {Element | undefined} */
let held;

/** @param {Element} element */
const placeOf = (element) => element.getBoundingClientRect().top + scrollY;

/**
 * It lasts until the user presses or focuses anything outside the element. The browser's own scroll
 * anchoring would not do: it holds the top of the screen still, and Safari has none.
 * @param {Element} element
 */
export function holdInPlace(element) {
  if (held === element) return;
  held = element;
  let place = placeOf(element);
  const resizing = new ResizeObserver(() => {
    const now = placeOf(element);
    if (element.getClientRects().length > 0) scrollBy({ top: now - place, behavior: 'instant' });
    place = now;
  });
  resizing.observe(document.body);
  document.body.style.overflowAnchor = 'none';

  const listening = new AbortController();
  /** @param {Event} event */
  const release = (event) => {
    if (event.composedPath().includes(element)) return;
    resizing.disconnect();
    listening.abort();
    document.body.style.overflowAnchor = '';
    held = undefined;
  };
  for (const type of ['pointerdown', 'focusin', 'drop', 'popstate']) {
    addEventListener(type, release, { capture: true, signal: listening.signal });
  }
}
