import { MATRIX_WORDS } from '../../js/format/labels.js';
import { wording } from '../language.js';

const LIST = new Intl.ListFormat('en-GB');

export const WORDS = wording({
  ...MATRIX_WORDS,
  total: { en: 'Total', zh: '合计' },
  list: {
    /** @type {(named: string[], count: number) => string} */
    en: (named, count) =>
      LIST.format(count > named.length ? [...named, `${count - named.length} more`] : named),
    zh: (named, count) => named.join('') + (count > named.length ? `等 ${count} 个` : ''),
  },
  cell: {
    /** @type {(truth: string, predicted: string) => string} */
    en: (truth, predicted) => `True ${truth}, predicted ${predicted}`,
    zh: (truth, predicted) => `真实为 ${truth}，预测为 ${predicted}`.replaceAll(' “', '“'),
  },
  tp: { en: 'True positives', zh: '真正例' },
  fp: { en: 'False positives', zh: '假正例' },
  fn: { en: 'False negatives', zh: '假负例' },
  tn: { en: 'True negatives', zh: '真负例' },
  right: { en: 'Right', zh: '预测正确' },
  wrong: { en: 'Wrong', zh: '预测错误' },
  badCount: {
    en: 'A cell takes a count or a share: a number, 0 or more.',
    zh: '单元格里应填数量或占比，即不小于 0 的数。',
  },
  overview: {
    en: 'Overview of the matrix. Arrow keys move it; plus and minus zoom.',
    zh: '矩阵总览。方向键平移，加号、减号键缩放。',
  },
  overviewHint: {
    en: 'True classes run down, predicted ones across. Click to zoom in; drag to move.',
    zh: '纵向为真实类别，横向为预测类别。单击放大，拖动平移。',
  },
  zoomIn: { en: 'Zoom in', zh: '放大' },
  zoomOut: { en: 'Zoom out', zh: '缩小' },
  showAll: { en: 'Show all', zh: '显示全部' },
  search: { en: 'Find a class', zh: '查找类别' },
  noMatch: { en: 'No class has that name.', zh: '没有这个类别。' },
  commonest: { en: 'Commonest confusions', zh: '最常见的混淆' },
  noErrors: { en: 'No errors at all.', zh: '没有任何错误。' },
  neighbours: {
    /** @type {(name: string) => string} */
    en: (name) =>
      `${name} and the classes most often confused with it. Totals take in all classes.`,
    zh: (name) => `${name}及最容易与它混淆的类别。合计包含全部类别。`,
  },
});
