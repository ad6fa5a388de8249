// Files to read, and the JavaScript peers that read them.
import { createReadStream, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { read } from 'f1-metrics/read';
import { inferSchema, initParser } from 'udsv';
import { randomLabels, seededRandom } from '../../helpers/random.js';
import { npyOf } from '../../read/helpers.js';
import { lists, table } from '../files.js';
import { race } from '../measure.js';

const WORDS = 'plane car bird cat deer dog frog horse ship truck'.split(' ');
const NAMES = {
  short: (label) => WORDS[label],
  long: (label) => `customer_support/billing/${WORDS[label]}_related_request`,
  chinese: (label) => `${'体育财经科技教育房产'[label]}类新闻报道`,
  many: (label) => `n${1440764 + label * 7919}`,
};

const random = seededRandom(2);

const LAYOUTS = {
  plain: table('id,y_true,y_pred\n', (t, p, row) => `${1_000_000 + row * 17},${t},${p}\n`),
  quoted: table(
    'text,y_true,y_pred\n',
    (t, p, row) => `"Review ${row}: it arrived late, but ""works"" as described",${t},${p}\n`,
  ),
  groups: table(
    'id,y_true,y_pred,lang\n',
    (t, p, row) => `${1_000_000 + row * 17},${t},${p},lang${Math.floor(random() * 40)}\n`,
  ),
  scores: table('y_true,score\n', (t, p) => `${t},${(p + random()) / 2}\n`),
  records: table('', (t, p, row) => `{"id": ${row}, "y_true": "${t}", "y_pred": "${p}"}\n`),
  lists: lists('', (name) => `${name}\n`),
  npy: (...sides) =>
    sides.slice(0, 2).map((side) => npyOf('<i8', [side.length], BigInt64Array.from(side, BigInt))),
};

/** Writes a job's file, or its two files, and gives their paths. */
export function writeFiles(folder, { layout, rows, classes, names }) {
  const { yTrue, yPred } = randomLabels({ rows, classes });
  const contents = LAYOUTS[layout](yTrue, yPred, NAMES[names] ?? Number);
  return contents.map((content, side) => {
    writeFileSync(`${folder}/${side}`, content);
    return `${folder}/${side}`;
  });
}

/** What a user writes around a parser. Each peer gives the accuracy. */
class PairCounts {
  #rows = new Map();

  add(truth, predicted) {
    let row = this.#rows.get(truth);
    if (!row) {
      row = new Map();
      this.#rows.set(truth, row);
    }
    row.set(predicted, (row.get(predicted) ?? 0) + 1);
  }

  get accuracy() {
    let [right, all] = [0, 0];
    for (const [truth, row] of this.#rows) {
      right += row.get(truth) ?? 0;
      for (const count of row.values()) all += count;
    }
    return right / all;
  }
}

export const PEERS = {
  'uDSV and a Map'([path], { layout }) {
    const text = readFileSync(path, 'utf8');
    const counts = new PairCounts();
    initParser(inferSchema(text)).stringArrs(text, (row) => {
      if (layout === 'scores') counts.add(row[0], Number(row[1]) > 0.5 ? '1' : '0');
      else counts.add(row[1], row[2]);
    });
    return counts.accuracy;
  },
  async 'readline, JSON.parse and a Map'([path]) {
    const counts = new PairCounts();
    for await (const line of createInterface({ input: createReadStream(path) })) {
      const record = JSON.parse(line);
      counts.add(record.y_true, record.y_pred);
    }
    return counts.accuracy;
  },
  'split and a Map'(paths) {
    const [truth, predicted] = paths.map((path) => readFileSync(path, 'utf8').split('\n'));
    const counts = new PairCounts();
    for (let row = 0; row < truth.length - 1; row++) counts.add(truth[row], predicted[row]);
    return counts.accuracy;
  },
};

export function measure({ paths, peer, ...job }) {
  const ours = async () => {
    const [yTrue, yPred] = paths.map((path) => createReadStream(path, { highWaterMark: 2 ** 20 }));
    return (await read({ yTrue, yPred }, { by: job.by })).models[0].report.accuracy;
  };
  return race({ ours, ...(peer && { [peer]: () => PEERS[peer](paths, job) }) }, { rounds: 7 });
}
