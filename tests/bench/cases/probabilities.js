import * as f1 from 'f1-metrics';
import { race } from '../measure.js';
import { scoreMatrix, scoreRows } from './statistics.js';

export function arraysOf(job) {
  const { yTrue, scores } = job.columns > 1 ? scoreMatrix(job) : scoreRows(job);
  const Type = job.type === 'float64' ? Float64Array : Float32Array;
  return { yTrue: Int32Array.from(yTrue), scores: Type.from(scores) };
}

function contender(job) {
  const { call, rows, columns, dims = [rows, columns], options } = job;
  const { yTrue, scores: data } = arraysOf(job);
  const scores = { data, dims };
  if (call === 'argmax') return () => f1.argmax(scores, options).length ?? null;
  const truth =
    options?.average === 'samples'
      ? {
          data: new Uint8Array(data.length).map(
            (_, i) => i % columns === yTrue[Math.floor(i / columns)],
          ),
          columns,
        }
      : yTrue;
  return () => {
    const result = f1[call](truth, scores, options);
    return result.ece ?? result.recall ?? result;
  };
}

export const measure = (job) => race({ ours: contender(job) }, { calls: job.calls, rounds: 9 });
