// The tensors and vectors of other libraries, known by their members so that none is a dependency.
import { F1Error } from '../errors.js';
import { isList } from './labels.js';

/** @typedef {{ data: ArrayLike<unknown>, dims: readonly number[], columns?: number }} Tensor */

/** Arrow's `Type.Float`. Its `toArray` gives the raw bits of half-precision numbers. */
const ARROW_FLOAT = 3;

/**
 * A tensor of ONNX Runtime, Transformers.js or TensorFlow.js, or an Arrow vector, in plain form: a
 * list for one dimension, else `{ data, dims }`. Anything else comes back as it is.
 * @param {any} input
 * @returns {unknown}
 */
export function fromTensor(input) {
  if (typeof input !== 'object' || input === null || ArrayBuffer.isView(input)) return input;
  if (Array.isArray(input)) return isForeign(input[0]) ? input.map(fromTensor) : input;
  if (isArrowVector(input)) return fromArrow(input);
  if (!isForeign(input)) return input;
  const [data, dims] = input.dims ? [input.data, input.dims] : [input.dataSync(), input.shape];
  checkFits(data, dims, input.type);
  if (dims.length < 2) return data;
  return { data, dims, columns: dims.length === 2 ? dims[1] : undefined };
}

/** @param {any} value */
const isArrowVector = (value) =>
  typeof value?.toArray === 'function' && typeof value.nullCount === 'number';

/** @param {any} value */
const isForeign = (value) =>
  typeof value === 'object' &&
  (isList(value?.dims) || typeof value?.dataSync === 'function' || isArrowVector(value));

/** @param {any} vector */
function fromArrow(vector) {
  const values = vector.toArray();
  const isHalf = vector.type?.typeId === ARROW_FLOAT && values.BYTES_PER_ELEMENT === 2;
  // In a typed array a null would be 0, which is a label.
  const isFaithful = vector.nullCount === 0 && values.length === vector.length && !isHalf;
  return fromTensor(isFaithful ? values : Array.from(vector));
}

/**
 * @param {any} data
 * @param {readonly number[]} dims
 * @param {unknown} type
 */
function checkFits(data, dims, type) {
  if (type === 'float16' && data?.[Symbol.toStringTag] === 'Uint16Array') {
    const message = 'A float16 tensor holds raw bits in this engine. Convert it to float32 first.';
    throw new F1Error('bad-input', message, { type });
  }
  const lengths = isList(dims) ? Array.from(dims) : [NaN];
  const size = lengths.every(Number.isInteger) ? lengths.reduce((a, b) => a * b, 1) : NaN;
  if (isList(data) && data.length === size) return;
  throw new F1Error(
    'bad-input',
    `A tensor's dims make ${size} values, but its data has ${data?.length ?? 'none'}. Give data as an array or a typed array, with one value a cell.`,
    { size },
  );
}
