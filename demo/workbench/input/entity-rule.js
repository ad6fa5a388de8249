// The menus that say how tags are read, and what counts as a right entity.
import { html, nothing } from 'lit';
import { schemeFor } from '../../../js/entities/schemes.js';
import { choicesOf } from '../../../web/segments.js';
import { menu } from '../controls.js';
import { WORDS } from '../words/entities.js';
import { withOptions } from './state.js';

/** @import { Scheme } from '../../../js/entities/types.js' */
/** @import { Context } from '../controls.js' */

/** @param {Context} context */
export function ruleMenus({ store, results, language }) {
  const words = WORDS[language];
  const { input } = store;
  const models = results.status === 'ready' ? results.shown?.evaluation.models : undefined;
  const tags = models?.flatMap(({ tokens }) => tokens?.classes.map(({ label }) => label) ?? []);
  const strict = input.options.scheme ?? schemeFor(tags ?? []);
  /** @type {[Scheme | '', string][]} */
  const schemes = strict
    ? [
        ['', words.lenient],
        [strict, words.strict(strict)],
      ]
    : [];
  return html`
    ${strict ? menu(words.scheme, schemes, input.options.scheme ?? '', (scheme) => store.set(withOptions(input, { scheme: scheme || undefined }))) : nothing}
    ${menu(words.match, choicesOf(words.matches), input.options.match ?? 'exact', (match) => store.set(withOptions(input, { match })))}`;
}

/**
 * Under Adjust. A rule that the input does not fit leaves no card of results to change it in.
 * @param {Context} context
 */
export function entityControls(context) {
  const { store, results, language } = context;
  const words = WORDS[language];
  const { entities, scheme, match } = store.input.options;
  const isReady = results.status === 'ready';
  const isTagged = isReady
    ? results.loaded?.reading?.kind === 'entities'
    : results.fault?.code === 'unknown-tag';
  if (!isTagged && (entities ?? scheme ?? match) === undefined) return nothing;
  /** @param {string} value */
  const choose = (value) =>
    store.set(
      withOptions(store.input, { entities: value === 'true', scheme: undefined, match: undefined }),
    );
  return html`${menu(words.entities, choicesOf(words.entityRules), String(entities ?? true), choose)}
    ${isReady || entities === false ? nothing : ruleMenus(context)}`;
}
