// The kinds of control that an option can have. Each is made from the option's name, which also
// finds its words.
import { html } from 'lit';
import { choicesOf } from '../../../web/segments.js';
import { menu, splitNames, textField } from '../controls.js';
import '../number-field.js';
import { WORDS } from '../words/options.js';
import { withOptions } from './state.js';

/** @import { Context } from '../controls.js' */
/** @import { Options } from './state.js' */

/** @typedef {keyof typeof WORDS.en.titles} OptionName */
/** @typedef {(context: Context, name: OptionName) => unknown} Field */

/** @type {(context: Context, name: OptionName, value: unknown) => void} */
function set({ store }, name, value) {
  const change = /** @type {Options} */ ({ [name]: value });
  // Whoever lists the classes in order wants to see that order.
  const view = name === 'labels' ? { order: change.labels && /** @type {const} */ ('given') } : {};
  store.set(withOptions(store.input, change), { view });
}

/**
 * A menu of the option's values. The one called `''` leaves it unset.
 * @type {Field}
 */
export function menuField(context, name) {
  const { titles, values, guess } = WORDS[context.language];
  /** @type {Record<string, string>} */
  const texts = { '': guess, ...values[/** @type {keyof typeof values} */ (name)] };
  const chosen = String(context.store.input.options[name] ?? '');
  return menu(titles[name], choicesOf(texts), chosen in texts ? chosen : '', (value) =>
    set(context, name, /^(true|false)$/.test(value) ? value === 'true' : value || undefined),
  );
}

/** @type {Field} */
export function numberField(context, name) {
  const { store, language } = context;
  const { titles, guess } = WORDS[language];
  return html`<number-field .label=${titles[name]} .placeholder=${guess} .value=${store.input.options[name]}
    @input=${() => store.adjust(true)}
    @number-change=${(/** @type {CustomEvent} */ { detail }) => set(context, name, detail.value)}></number-field>`;
}

/**
 * @param {(text: string) => unknown} parse
 * @param {(value: any) => string} write
 * @returns {Field}
 */
const typedField = (parse, write) => (context, name) => {
  const { titles, examples, guess } = WORDS[context.language];
  const value = context.store.input.options[name];
  const example = examples[/** @type {keyof typeof examples} */ (name)] ?? guess;
  return textField(titles[name], value === undefined ? '' : write(value), example, (text) =>
    set(context, name, text ? parse(text) : undefined),
  );
};

export const wordField = typedField(String, String);
export const listField = typedField(splitNames, (names) => names.join(', '));

/** `tie=0, win=1`. A name with nothing after it is left for the reader to refuse. */
export const pairsField = typedField(
  (text) =>
    Object.fromEntries(
      splitNames(text).map((pair) => {
        const [from, to = ''] = pair.split(/\s*[=＝]\s*/);
        return [from, to];
      }),
    ),
  (pairs) =>
    Object.entries(pairs)
      .map(([from, to]) => (to === '' ? from : `${from}=${to}`))
      .join(', '),
);
