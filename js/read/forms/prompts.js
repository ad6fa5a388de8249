// A console's transcript, as its output and the lists that were typed into it.
import { isSideName } from '../names.js';

/** Starts a line that was taken off. What follows it is the name of the value below. */
export const GONE = '\ufdd0';

export const PROMPT = String.raw`(?:>>>?|In ?\[\d* ?\]:|(?:julia|scala|mysql|sqlite)>|\w{1,30}=[#>])(?= |\s*$)`;

const CODE = new RegExp(`^(?:${PROMPT}|>(?= [a-zA-Z#]| *$)) ?`);
const MORE_CODE = /^(?:\.{3}(?= +[^.\s])| *\.{3}:|\+(?= )| +->|\w{1,30}-[#>]) ?/;
const OUTPUT = /^Out ?\[\d*\]: ?/;

/** @param {string} code Such as `print(y_true)` or `df$actual`. */
function sideShownBy(code) {
  const names = (code.slice(0, 200).match(/[\p{L}_][\p{L}\d_]*/gu) ?? []).filter(isSideName);
  return names.length === 1 ? names[0] : '';
}

/** @param {string} code */
function assignsSide(code) {
  const [, name] = /^([\w.]+) *(?:=|<-) *(?:[\w.]+\()?(?:\[|c\(|rep\(|["'\d])/.exec(code) ?? [];
  return isSideName(name);
}

/** @param {string} text */
export function withoutPrompts(text) {
  const lines = text.split('\n');
  const hasOutput = lines.some(
    (line) => /\S/.test(line) && !CODE.test(line) && !MORE_CODE.test(line),
  );
  /** @type {'kept' | 'gone' | undefined} What became of the line above, if it was code. */
  let above;
  const bare = lines.map((line) => {
    const [prompt] = CODE.exec(line) ?? (above && MORE_CODE.exec(line)) ?? [];
    if (!prompt) {
      above = undefined;
      return OUTPUT.test(line) ? line.replace(OUTPUT, '') || GONE : line;
    }
    const code = line.slice(prompt.length);
    if (CODE.test(line)) above = !hasOutput || assignsSide(code) ? 'kept' : 'gone';
    return above === 'kept' ? code : GONE + sideShownBy(code);
  });
  return bare.join('\n');
}
