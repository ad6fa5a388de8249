// Runs in Node and in the browser.
import * as f1 from 'f1-metrics';
import { read } from 'f1-metrics/read';
import { seededRandom } from '../../helpers/random.js';
import { race } from '../measure.js';

const NAMES = ['O', ...['LOC', 'MISC', 'ORG', 'PER'].flatMap((type) => [`B-${type}`, `I-${type}`])];

/**
 * Sentences of 5 to 35 BIO tags, of which 3% are predicted at random. An entity starts at a free
 * position with the chance `density`: 0.12 is like news, and 0.8 like phrase chunks.
 */
export function arraysOf({ tags, density }) {
  const random = seededRandom(1);
  const yTrue = new Int32Array(tags);
  const lengths = [];
  for (let at = 0; at < tags; ) {
    const end = Math.min(tags, at + 5 + Math.floor(random() * 31));
    lengths.push(end - at);
    for (let last = 0; at < end; last = yTrue[at++]) {
      if (last > 0 && random() < 0.35) yTrue[at] = last + (last % 2);
      else if (random() < density) yTrue[at] = 1 + 2 * Math.floor(random() * 4);
    }
  }
  const yPred = yTrue.map((id) => (random() < 0.03 ? random() * NAMES.length : id));
  return { yTrue, yPred, lengths: Int32Array.from(lengths) };
}

function sentencesOf(ids, lengths) {
  let end = 0;
  return Array.from(lengths, (length) => {
    end += length;
    return Array.from(ids.subarray(end - length, end), (id) => NAMES[id]);
  });
}

/** A file as conlleval takes it, with made-up words of 1 to 9 letters. */
export function conllOf(job) {
  const { yTrue, yPred, lengths } = arraysOf(job);
  const random = seededRandom(2);
  const word = () => Math.floor(36 ** (9 * random())).toString(36);
  const [truth, predicted] = [yTrue, yPred].map((ids) => sentencesOf(ids, lengths));
  const sentences = truth.map((tags, i) =>
    tags.map((tag, j) => `${word()} ${tag} ${predicted[i][j]}\n`).join(''),
  );
  return new TextEncoder().encode(sentences.join('\n'));
}

function contender(job) {
  if (job.form === 'conll') {
    const bytes = conllOf(job);
    return async () => (await read(bytes)).models[0].report.micro.f1;
  }
  const { yTrue, yPred, lengths } = arraysOf(job);
  if (job.form === 'ids') {
    return () => f1.entityReport(yTrue, yPred, { names: NAMES, lengths }).micro.f1;
  }
  const sides = [yTrue, yPred].map((ids) => sentencesOf(ids, lengths));
  return () => f1.entityReport(...sides, { scheme: job.scheme }).micro.f1;
}

export const measure = (job) => race({ ours: contender(job) }, { calls: job.calls, rounds: 15 });
