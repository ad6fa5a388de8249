// `npm run survey` sums up the reader's faults by form. After `--`:
//   --cases N, --from SEED   which seeds
//   --programs               pandas, polars, NumPy, DuckDB and R write the inputs
//   --form TEXT              only the forms with this in their name
//   --by TRAIT               by names, vocabulary, order or rows, and not by form
//   --list OUTCOME           a line for each case that ended so
//   --show SEED              one case's input, and what was expected and found
import { parseArgs } from 'node:util';
import { programCases } from './programs.js';
import { OUTCOMES, shareOf, survey, writtenCases } from './survey.js';

const text = (initial) => ({ type: 'string', default: initial });
const { values: flags } = parseArgs({
  options: {
    cases: text('3000'),
    from: text('0'),
    form: text(''),
    by: text('form'),
    list: text(''),
    show: text(''),
    programs: { type: 'boolean' },
  },
});

const sizeOf = ({ inputs }) => inputs.reduce((sum, input) => sum + input.length, 0);

function showCase({ seed, form, inputs, outcome, expected, found }) {
  console.log(`Seed ${seed}, ${form}: ${outcome}`);
  for (const input of inputs) console.log(`-----\n${input}`);
  console.log(`-----\nExpected ${expected}\nFound    ${found}`);
}

function listCases(results) {
  for (const { seed, form, sample, found } of results) {
    const { vocabulary, names } = sample.traits;
    console.log(`${seed}  ${form} | ${vocabulary} | ${names} | ${found.slice(0, 100)}`);
  }
}

/** A line for each kind that was not always right, with the seed of each outcome's smallest input. */
function showKinds(results) {
  const kindOf = ({ form, sample }) => sample.traits[flags.by] ?? form;
  for (const kind of new Set(results.map(kindOf))) {
    const ofKind = results.filter((result) => kindOf(result) === kind);
    const faults = OUTCOMES.slice(1).flatMap((outcome) => {
      const some = ofKind.filter((result) => result.outcome === outcome);
      return some.length > 0 ? `${outcome} ${some.length} (seed ${some[0].seed})` : [];
    });
    if (faults.length > 0) console.log(`${kind}, of ${ofKind.length}: ${faults.join(', ')}`);
  }
}

const [first, count] = flags.show ? [flags.show, 1] : [flags.from, flags.cases];
const cases = (flags.programs ? programCases : writtenCases)(Number(first), Number(count));
const results = await survey(cases.filter(({ form }) => form.includes(flags.form)));
results.sort((a, b) => sizeOf(a) - sizeOf(b));

if (flags.show) results.forEach(showCase);
else if (flags.list) listCases(results.filter(({ outcome }) => outcome === flags.list));
else showKinds(results);

const shares = OUTCOMES.map((name) => `${name} ${(100 * shareOf(results, name)).toFixed(2)}%`);
console.log(`\n${results.length} inputs: ${shares.join(', ')}`);
