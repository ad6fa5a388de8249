// The lesson's links. Teachers hand them out, so every later release opens them:
// `#CHAPTER`, `?seed=TEXT`, `?widget=NAME` with `seed` or `counts`, and `?lang=zh` beside any of these.

/** @param {string} name */
export const parameter = (name) => new URLSearchParams(location.search).get(name);

/**
 * A whole address of the lesson. It keeps a chosen language.
 * @param {Record<string, string>} parameters
 * @param {string} [chapter]
 * @param {string} [home] Where the lesson is, if not here.
 */
export function addressOf(parameters, chapter = '', home = location.href) {
  const address = new URL(home);
  const lang = parameter('lang');
  address.search = String(new URLSearchParams({ ...parameters, ...(lang && { lang }) }));
  address.hash = chapter;
  return address.href;
}

/**
 * Whether an address leads to the same page from someone else's computer.
 * @param {string} address
 */
export function opensForOthers(address) {
  if (!URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  const isOwn = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(hostname);
  return /^https?:$/.test(protocol) && !isOwn;
}

/**
 * Gives a set of exercises its own entry in the history, so that Back returns to the set before.
 * @param {string} seed
 */
export function goToSeed(seed) {
  const widget = parameter('widget');
  const address = widget ? addressOf({ widget, seed }) : addressOf({ seed }, 'exercises');
  history.pushState(null, '', address);
}
