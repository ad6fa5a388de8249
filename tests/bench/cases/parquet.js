import { openAsBlob } from 'node:fs';
import { read } from 'f1-metrics/read';
import { decompress } from 'fzstd';
import { asyncBufferFromBlob, parquetRead } from 'hyparquet';
import { race } from '../measure.js';

export const PEER = 'hyparquet, only decoding the two columns';

export async function measure(path) {
  const blob = await openAsBlob(path);
  const ours = async () => (await read(blob)).models[0].report.accuracy;
  const decode = () =>
    parquetRead({
      file: asyncBufferFromBlob(blob),
      columns: ['y_true', 'y_pred'],
      compressors: { ZSTD: (bytes, length) => decompress(bytes, new Uint8Array(length)) },
      onChunk() {},
    });
  return race({ ours, [PEER]: decode }, { rounds: 7 });
}
