// Each column's role, with the first rows under it.
import { html, nothing } from 'lit';
import { choicesOf } from '../../../web/segments.js';
import { menu } from '../controls.js';
import { WORDS as INPUT } from '../words/input.js';
import { WORDS as OPTIONS } from '../words/options.js';
import { WORDS } from '../words/reading.js';
import { assignRole, roleChoiceOf, withRoles } from './roles.js';

/** @import { Column } from '../../../js/read/types.js' */
/** @import { Context } from '../controls.js' */
/** @import { RoleChoice } from './roles.js' */
/** @import { Table } from './tables.js' */

const MOST_COLUMNS = 200;

/** @param {Context} context */
export function columnControls(context) {
  const { tables } = context.store;
  // A lone column's role is its box's.
  if (tables.every(({ columns }) => columns.length <= 1)) return nothing;
  return html`<fieldset class="columns"><legend>${WORDS[context.language].columnRoles}</legend>
    ${tables.map((table) => previewTable(context, table, tables))}
  </fieldset>`;
}

/** @type {(context: Context, table: Table, tables: Table[]) => unknown} */
function previewTable(context, { box, columns: all, preview }, tables) {
  const { store, language } = context;
  const columns = all.slice(0, MOST_COLUMNS);
  const title = store.input.boxes[box].files[0]?.name ?? INPUT[language][box];
  return html`<p class="small muted" ?hidden=${tables.length === 1}>${title}</p>
    <div class="scrolls" tabindex="0" role="group" aria-label="${WORDS[language].firstRows} · ${title}"><table class="preview">
      <thead><tr>${columns.map((column) => html`<th scope="col">${roleMenu(context, column, tables)}</th>`)}</tr></thead>
      <tbody>${preview.map(
        (cells) =>
          html`<tr>${columns.map(({ role }, i) => html`<td class=${role ? '' : 'muted'} title=${cells[i]}>${cells[i]}</td>`)}</tr>`,
      )}</tbody>
    </table></div>`;
}

/** @type {(context: Context, column: Column, tables: Table[]) => unknown} */
function roleMenu({ store, language }, column, tables) {
  const words = WORDS[language];
  const columns = tables.flatMap((table) => table.columns);
  const hasOtherModel = columns.some((one) => one.role === 'pred' && one !== column);
  const choices = choicesOf(words.roleNames).filter(
    ([role]) => role !== 'anotherModel' || hasOtherModel,
  );
  /** @param {RoleChoice | ''} choice */
  const assign = (choice) => {
    const assigned = assignRole(columns, column, choice || null);
    const named = assigned[columns.indexOf(column)];
    store.set(withRoles(store.input, assigned, columns), {
      tables: tables.map((table) => ({
        ...table,
        columns: assigned.filter(({ input }) => input === table.box),
      })),
      // The model that was just named is the one to look at.
      view: { model: Math.max(0, assigned.filter(({ role }) => role === 'pred').indexOf(named)) },
    });
  };
  const name = column.name || words.column(column.position);
  // A question may come before any column has its role.
  const none = columns.some(({ role }) => role) ? words.unused : OPTIONS[language].guess;
  return menu(name, [['', none], ...choices], roleChoiceOf(column, columns) ?? '', assign);
}
