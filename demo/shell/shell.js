// What both pages share: the theme, the language, and <site-header page="index|learn">.
import { html, nothing } from 'lit';
import { define, F1Element } from '../../web/element.js';
import { languageOfTag } from '../../web/language.js';
import { controls, tokens } from '../../web/theme.js';
import { WORDS } from './words.js';

/** @import { Language } from '../../web/language.js' */

const LANGUAGES = /** @type {const} */ ({
  en: { tag: 'en', name: 'English' },
  zh: { tag: 'zh-Hans', name: '中文' },
});

const KEPT = ['seed', 'lang'];

/** @type {Language | undefined} */
let chosen;

/** An element that draws into the page itself, so that the page's stylesheet and anchors apply. */
export class PageElement extends F1Element {
  createRenderRoot() {
    return this;
  }
}

/**
 * A link to either page that keeps a chosen language and the lesson's set of exercises. Both live
 * in the address, where a bookmark keeps them too.
 * @param {'index' | 'learn'} page
 */
export function linkTo(page) {
  const kept = [...new URLSearchParams(location.search)].filter(([name]) => KEPT.includes(name));
  return `${page}.html${kept.length > 0 ? `?${new URLSearchParams(kept)}` : ''}`;
}

/** @param {Language} language */
function choose(language) {
  chosen = language;
  const address = new URL(location.href);
  address.searchParams.set('lang', language);
  history.replaceState(history.state, '', address);
  document.documentElement.lang = LANGUAGES[language].tag;
}

class SiteHeader extends PageElement {
  render() {
    const words = WORDS[this.language];
    /** @type {(page: 'index' | 'learn', name: string) => unknown} */
    const link = (page, name) =>
      html`<a href=${linkTo(page)} aria-current=${page === this.getAttribute('page') ? 'page' : nothing}>${name}</a>`;
    return html`<header class="site-header">
      <span class="brand">
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <rect width="9" height="9" rx="2" /><rect x="11" y="11" width="9" height="9" rx="2" />
          <rect class="off" x="11" width="9" height="9" rx="2" /><rect class="off" y="11" width="9" height="9" rx="2" />
        </svg>
        <span>f1-metrics</span>
      </span>
      <nav aria-label=${words.pages}>${link('index', words.workbench)}${link('learn', words.lesson)}</nav>
      <div class="segments" role="group" aria-label=${words.language}>
        ${
          /** @type {Language[]} */ (Object.keys(LANGUAGES)).map(
            (
              language,
            ) => html`<button lang=${LANGUAGES[language].tag} aria-pressed=${language === this.language}
              @click=${() => choose(language)}>${LANGUAGES[language].name}</button>`,
          )
        }
      </div>
    </header>`;
  }
}

const wanted = new URLSearchParams(location.search).get('lang') ?? navigator.language;
document.documentElement.lang = LANGUAGES[languageOfTag(wanted)].tag;
// Back leads to an address from before the choice, and the page stays in the chosen language.
addEventListener('popstate', () => chosen && choose(chosen));
// In a layer, so that any rule of a page's own stylesheet wins over these.
const sheet = new CSSStyleSheet();
sheet.replaceSync(`@layer theme { ${tokens.cssText} ${controls.cssText} }`);
document.adoptedStyleSheets = [sheet];
define('site-header', SiteHeader);
