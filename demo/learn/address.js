// The lesson's links. Teachers hand them out, so every later release opens them:
// `#CHAPTER`, `?seed=TEXT`, `?widget=NAME` with `seed` or `counts`, and `?lang=zh` beside any of these.

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name);

/**
 * A whole address of this page. It keeps a chosen language.
 * @param {Record<string, string>} parameters
 * @param {string} [chapter]
 */
export function addressOf(parameters, chapter = '') {
  const address = new URL(location.href);
  const lang = parameter('lang');
  address.search = String(new URLSearchParams({ ...parameters, ...(lang && { lang }) }));
  address.hash = chapter;
  return address.href;
}

/**
 * Keeps the address in step with the exercises in sight, so that it can be copied or reloaded.
 * @param {string} seed
 */
export function rememberSeed(seed) {
  const widget = parameter('widget');
  history.replaceState(
    null,
    '',
    widget ? addressOf({ widget, seed }) : addressOf({ seed }, 'exercises'),
  );
}
