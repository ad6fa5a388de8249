import { arraysOf, conllOf } from '../cases/entities.js';
import { inNode, inPython, pythonHas } from '../engines.js';
import { compare } from '../table.js';

const CASES = new URL('../cases/entities.js', import.meta.url);
const PEERS = new URL('../peers/entities.py', import.meta.url);

const NEWS = { tags: 1_000_000, density: 0.12, calls: 1, target: 100 };
const CHUNKS = { ...NEWS, density: 0.8 };

const JOBS = {
  'Entity report, 1M tags as strings': NEWS,
  'Entity report, 1M tags as strings, strict': { ...NEWS, scheme: 'IOB2' },
  'Entity report, 1M tags as ids': { ...NEWS, form: 'ids', target: 500 },
  'Entity report, 1M tags of chunks as strings': CHUNKS,
  'Entity report, 1M tags of chunks as ids': { ...CHUNKS, form: 'ids', target: 500 },
  'CoNLL file, 1M tokens': { ...NEWS, form: 'conll', target: 50 },
  'CoNLL file, 1M tokens of chunks': { ...CHUNKS, form: 'conll', target: 50 },
  'Entity report, 200 tags as strings': { ...NEWS, tags: 200, calls: 500, target: 2 },
};

export default async function* entities() {
  const hasPeers = pythonHas('seqeval');
  for (const [work, { target, ...job }] of Object.entries(JOBS)) {
    const data = job.form === 'conll' ? { conll: conllOf(job) } : arraysOf(job);
    const peers = hasPeers ? inPython(PEERS, data, JSON.stringify(job)) : {};
    yield* compare(work, 'Node', { ...inNode(CASES, job), ...peers }, { seqeval: target });
  }
}
