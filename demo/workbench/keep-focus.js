// Many buttons go once they are pressed, and the keyboard would then start again at the top.

/**
 * Called before the page is drawn. What it gives is called afterwards, and moves the focus from a
 * control that has gone to the card that held it.
 */
export function watchFocus() {
  const control = document.activeElement;
  const card = /** @type {HTMLElement | null} */ (control?.closest('.card, #results') ?? null);
  return () => {
    if (!card || control?.getClientRects().length !== 0) return;
    card.tabIndex = -1;
    card.focus({ preventScroll: true });
  };
}
