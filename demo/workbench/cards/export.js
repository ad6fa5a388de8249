import { html, nothing } from 'lit';
import { Grid } from '../../../js/format/matrix/grid.js';
import { matrixPicture } from '../../../js/format/matrix/picture.js';
import { define } from '../../../web/element.js';
import { quoteLabels } from '../../../web/labels.js';
import { download, PICTURE_FORMATS, savePicture } from '../../../web/save.js';
import { PageElement } from '../../shell/shell.js';
import { faultOf } from '../../worker/fault.js';
import { faultLine } from '../messages.js';
import { WORDS } from '../words/results.js';

/** @import { PropertyValues } from 'lit' */
/** @import { Fault } from '../../worker/fault.js' */
/** @import { Results } from '../results.js' */
/** @import { Card } from './card.js' */

const REPORTS = /** @type {const} */ ([
  ['csv', 'CSV', 'csv'],
  ['markdown', 'Markdown', 'md'],
  ['latex', 'LaTeX', 'tex'],
  ['json', 'JSON', 'json'],
  ['html', 'HTML', 'html'],
]);

class ExportButtons extends PageElement {
  static properties = { shown: {}, view: {}, outcome: {} };

  constructor() {
    super();
    this.results = /** @type {Results} */ (/** @type {unknown} */ (undefined));
    /** @type {Results['shown']} */
    this.shown = undefined;
    /** @type {{ link?: string, isCopied?: boolean, fault?: Fault }} */
    this.outcome = {};
  }

  /** A link that is on show must be one to the results that are. @param {PropertyValues} changed */
  willUpdate(changed) {
    if (changed.has('shown') || changed.has('view')) this.outcome = {};
  }

  render() {
    const words = WORDS[this.language];
    const { link, isCopied, fault } = this.outcome;
    const narrowedTo = this.shown?.view.group;
    const hasMatrix = this.shown?.matrix !== undefined;
    /** @type {(text: string, work: () => Promise<void>) => unknown} */
    const button = (text, work) => {
      const run = () =>
        work().catch((error) => {
          this.outcome = { fault: faultOf(error) };
        });
      return html`<button @click=${run}>${text}</button>`;
    };
    /** @type {(title: string, content: unknown) => unknown} */
    const group = (title, content) =>
      html`<div class="exports" role="group" aria-label=${title}><span class="muted">${title}</span><div>${content}</div></div>`;
    return html`
      ${
        hasMatrix
          ? group(
              words.picture,
              PICTURE_FORMATS.map((format) => button(format, () => this.#savePicture(format))),
            )
          : nothing
      }
      ${group(
        words.report,
        REPORTS.map(([format, name, ending]) =>
          button(name, () => this.#saveReport(format, ending)),
        ),
      )}
      ${group(
        words.link,
        html`${button(words.copyLink, () => this.#share())}
          <span class="small muted" role="status">${isCopied ? words.copied : words.linkHolds}</span>`,
      )}
      ${
        link
          ? html`<input class="share" readonly aria-label=${words.link} .value=${link}
              @focus=${(/** @type {any} */ event) => event.target.select()}>`
          : nothing
      }
      ${hasMatrix && narrowedTo !== undefined ? html`<p class="hint start">${words.ofGroup(quoteLabels([narrowedTo], this.language))}</p>` : nothing}
      ${fault ? faultLine(fault, this.language) : nothing}`;
  }

  /** @param {string} format */
  async #savePicture(format) {
    const { shown, order, view } = this.results;
    if (!shown?.matrix) return;
    const grid = new Grid(shown.matrix, { order, positive: shown.evaluation.positive });
    const picture = matrixPicture(grid, view.shares ?? 'all', this.language);
    await savePicture(picture, `confusion-matrix${view.group ? `-${view.group}` : ''}`, format);
  }

  /**
   * @param {typeof REPORTS[number][0]} format
   * @param {string} ending
   */
  async #saveReport(format, ending) {
    const text = await this.results.call('report', format);
    // Excel reads a CSV file as UTF-8 only if it starts with this mark.
    const mark = format === 'csv' && /\P{ASCII}/u.test(text) ? '\ufeff' : '';
    download(`report.${ending}`, new Blob([mark, text]));
  }

  async #share() {
    const link = location.href.split(/[?#]/)[0] + (await this.results.call('link'));
    // Where the clipboard is not allowed, the link is there to be copied by hand.
    const isCopied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    this.outcome = { link, isCopied };
  }
}

define('export-buttons', ExportButtons);

/** @type {Card} */
export const exportCard = {
  id: 'export',
  title: ({ language }) => WORDS[language].export,
  body: ({ results, shown }) =>
    html`<export-buttons .results=${results} .shown=${shown} .view=${results.view}></export-buttons>`,
};
