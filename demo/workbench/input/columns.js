// Each column's role, with the first rows under it.
import { html, nothing } from 'lit';
import { choicesOf } from '../../../web/segments.js';
import { menu } from '../controls.js';
import { WORDS as INPUT } from '../words/input.js';
import { WORDS } from '../words/reading.js';
import { isQuestion } from './question.js';
import { assignRole, roleChoiceOf, withRoles } from './roles.js';
import { BOXES, withOptions } from './state.js';

/** @import { Column, InputName } from '../../../js/read/types.js' */
/** @import { Context } from '../controls.js' */
/** @import { RoleChoice } from './roles.js' */

const MOST_COLUMNS = 200;

/** @param {Context} context */
export function columnControls(context) {
  const { store, results, language } = context;
  const words = WORDS[language];
  const { columns } = store;
  const boxes = BOXES.filter((name) => columns.some(({ input }) => input === name));
  // A lone column's role is its box's.
  if (columns.length === boxes.length) return nothing;
  const canConfirm = results.status === 'failed' && !isQuestion(results.fault);
  const confirm = () => {
    // Read as they stand, blanks are missing labels.
    const areBlanksAsked = /^unclear-(?:blanks|subtotals)$/.test(results.fault?.code ?? '');
    const input = areBlanksAsked ? withOptions(store.input, { missing: 'wrong' }) : store.input;
    store.adjust(true);
    store.set(withRoles(input, columns), { columns });
  };
  return html`<fieldset class="columns"><legend>${words.columnRoles}</legend>
    ${boxes.map((name) => previewTable(context, name, boxes.length > 1))}
    <button ?hidden=${!canConfirm} @click=${confirm}>${words.confirmRoles}</button>
  </fieldset>`;
}

/**
 * @param {Context} context
 * @param {InputName} name
 * @param {boolean} isOneOfTwo
 */
function previewTable(context, name, isOneOfTwo) {
  const { store, language } = context;
  const columns = store.columns.filter(({ input }) => input === name).slice(0, MOST_COLUMNS);
  const title = store.input.boxes[name].files[0]?.name ?? INPUT[language][name];
  return html`<p class="small muted" ?hidden=${!isOneOfTwo}>${title}</p>
    <div class="scrolls" tabindex="0" role="group" aria-label="${WORDS[language].firstRows} · ${title}"><table class="preview">
      <thead><tr>${columns.map((column) => html`<th scope="col">${roleMenu(context, column)}</th>`)}</tr></thead>
      <tbody>${store
        .previewOf(name)
        .map(
          (cells) =>
            html`<tr>${columns.map(({ role }, i) => html`<td class=${role ? '' : 'muted'} title=${cells[i] ?? ''}>${cells[i]}</td>`)}</tr>`,
        )}</tbody>
    </table></div>`;
}

/**
 * @param {Context} context
 * @param {Column} column
 */
function roleMenu({ store, language }, column) {
  const words = WORDS[language];
  const { columns } = store;
  const chosen = roleChoiceOf(column, columns);
  const hasOtherModel = columns.some((one) => one.role === 'pred' && one !== column);
  const choices = choicesOf(words.roleNames).filter(
    ([role]) => role !== 'anotherModel' || hasOtherModel,
  );
  /** @param {RoleChoice | ''} choice */
  const assign = (choice) => {
    const assigned = assignRole(columns, column, choice || null);
    // The model that was just named is the one to look at.
    const named = assigned[columns.indexOf(column)];
    const model = Math.max(0, assigned.filter(({ role }) => role === 'pred').indexOf(named));
    store.set(withRoles(store.input, assigned), { columns: assigned, view: { model } });
  };
  return menu(
    column.name || words.column(column.position),
    [['', words.unused], ...choices],
    chosen ?? '',
    assign,
  );
}
