// The answers that the reader's questions offer, in Chinese. It words them in English itself.
import { column, quote } from './phrases.js';

/** @import { Wording } from './phrases.js' */

/** @param {{ sheet?: string }} details */
const inSheet = ({ sheet }) => (sheet ? `工作表${quote(sheet)}：` : '');

/** @type {Record<string, Wording>} */
export const CHOICES = {
  columns: (d) =>
    `${column(d.truth)}是真实值，${d.truth.input === d.columns[0].input ? '' : '另一份输入的'}${d.columns.map(column).join('、')}是预测值`,
  scores: (d) =>
    `${column(d.truth)}是真实值，${d.columns.length > 2 ? `从${column(d.columns[0])}起的 ${d.columns.length} 列` : d.columns.map(column).join('、')}是分数`,
  labels: (d) =>
    `${inSheet(d)}真实值以${quote(d.trueLabels)}开头，预测值以${quote(d.predictedLabels)}开头`,
  matrix: (d) => `${inSheet(d)}${d.size} 个类别的混淆矩阵`,
  'rows-are-classes': (d) => `${inSheet(d)}${quote(d.names)}各行是同一个模型的各个类别`,
  'truth-in-rows': () => '行是真实类别，顺序与列相同',
  'truth-in-columns': () => '列是真实类别，顺序与行相同',
  header: (d) => `${quote(d.names)}这一行是表头`,
  'no-header': (d) => `${quote(d.names)}这一行是数据`,
  count: (d) => `${column(d.column)}是每行代表的样本数`,
  'no-count': () => '每行只算一个样本',
  'blanks-are-missing': () => '这些标签是缺失值',
  'drop-blanks': () => '剔除所有缺少标签的行',
  ignore: (d) => `不计真实标签为 ${d.label} 的像素`,
  'word-is-class': (d) => `${quote(d.value)}是一个类别`,
  join: (d) => `按${quote(d.name)}配对`,
  'by-position': () => '按行的先后顺序配对',
  models: (d) => `${column(d.column)}的每个值是一个模型，各模型的行按 id 或行序对应`,
  groups: (d) => `按${column(d.column)}分组计算，同时给出总体结果`,
  pooled: () => '所有行都来自同一个模型',
  recode: (d) => {
    const pairs = d.pairs.map(
      (/** @type {string[]} */ [from, to]) => `${quote(from)}即${quote(to)}`,
    );
    return `预测中的${pairs.slice(0, 6).join('，')}${pairs.length > 6 ? '……' : ''}`;
  },
  'plain-quotes': () => '引号只是普通字符',
  'quoted-cell': () => '这几行是同一个带引号的单元格',
  'as-coded': () => '它们是不同的类别',
  sets: () => '每行是一组标签',
  'one-label': (d) => `${quote(d.value)}是一个类别`,
  flatten: () => '每个值各算一个样本（如掩码的像素）',
  positive: (d) => `这些分数属于${quote(d.label)}`,
  'sorted-columns': (d) => `各列分数依次属于${quote(d.labels)}`,
  score: (d) => `${column(d.column)}是正类的分数`,
  confidence: () => '它们是模型对所预测标签的置信度',
  logits: () => '它们是 logit，换算成概率',
  margins: () => '它们是 SVM 那样的决策值，以 0 为阈值',
  'as-they-are': () => '按原样给分数排序',
  percent: () => '它们是百分数，以 50 为阈值',
};
