import { wording } from '../../../web/language.js';

export const WORDS = wording({
  forms: {
    en: {
      list: 'a list',
      printout: 'a printout',
      delimited: 'a table',
      aligned: 'a table',
      ruled: 'a table',
      json: 'JSON',
      'json-lines': 'JSON Lines',
      conll: 'CoNLL',
      npy: 'NumPy data',
      xlsx: 'a workbook',
      parquet: 'Parquet',
      outcomes: 'four counts',
    },
    zh: {
      list: '列表',
      printout: '程序输出',
      delimited: '表格',
      aligned: '表格',
      ruled: '表格',
      json: ' JSON ',
      'json-lines': ' JSON Lines ',
      conll: ' CoNLL 文件',
      npy: ' NumPy 文件',
      xlsx: '工作簿',
      parquet: ' Parquet 文件',
      outcomes: '四个计数',
    },
  },
  twoLists: { en: 'two lists', zh: '两个列表' },
  and: { en: ' and ', zh: '和' },
  gap: { en: ' ', zh: '' },
  rows: {
    /** @type {(used: string, all: string, form: string) => string} */
    en: (used, all, form) =>
      `Read ${all} ${all === '1' ? 'row' : 'rows'} from ${form}${used === all ? '' : ` and used ${used}`}.`,
    zh: (used, all, form) =>
      `已从${form}中读取 ${all} 条数据${used === all ? '' : `，采用其中 ${used} 条`}。`,
  },
  matrix: {
    /** @type {(axis: string) => string} */
    en: (axis) => `Read a finished matrix${axis && ` with the true classes in its ${axis}`}.`,
    zh: (axis) => `已读取现成的矩阵${axis && `，真实类别在${axis}上`}。`,
  },
  axes: {
    en: { 'truth-in-rows': 'rows', 'truth-in-columns': 'columns' },
    zh: { 'truth-in-rows': '行', 'truth-in-columns': '列' },
  },
  roles: {
    en: {
      true: 'truth from',
      pred: 'predictions from',
      score: 'scores from',
      count: 'counts from',
      weight: 'weights from',
      id: 'joined on',
      by: 'groups from',
      model: 'models from',
      unit: 'units from',
    },
    zh: {
      true: '真实值取自',
      pred: '预测值取自',
      score: '分数取自',
      count: '计数取自',
      weight: '权重取自',
      id: '配对依据为',
      by: '分组依据为',
      model: '模型名称取自',
      unit: '单元取自',
    },
  },
  role: {
    /** @type {(role: string, names: string) => string} */
    en: (role, names) => `${role} ${names}`,
    zh: (role, names) => role + names,
  },
  positions: {
    /** @type {(positions: number[]) => string} */
    en: (all) =>
      all.length > 3
        ? `${all.length} columns`
        : `column${all.length > 1 ? 's' : ''} ${all.join(', ')}`,
    zh: (all) => (all.length > 3 ? `其中 ${all.length} 列` : `第 ${all.join('、')} 列`),
  },
  columns: {
    /** @type {(roles: string[]) => string} */
    en: (roles) => `${roles.join('; ').replace(/^./, (first) => first.toUpperCase())}.`,
    zh: (roles) => `${roles.join('；')}。`,
  },
  classes: {
    /** @type {(count: string, positive: string) => string} */
    en: (count, positive) =>
      `${count}\u00a0${count === '1' ? 'class' : 'classes'}${positive && `, with ${positive} as the positive one`}.`,
    zh: (count, positive) => `共 ${count} 个类别${positive && `，正类是${positive}`}。`,
  },
  fromLink: { en: 'These counts came with the link.', zh: '以下计数来自分享链接。' },
  linkCutAt: {
    /** @type {(threshold: string) => string} */
    en: (threshold) => `The predictions were made from scores cut at ${threshold}.`,
    zh: (threshold) => `预测由分数按阈值 ${threshold} 得出。`,
  },
  linkLacks: {
    en: {
      scores: 'A link holds no scores, so the curves and the figures from them are missing.',
      answers: 'Answers that name no class count as wrong, and the link does not hold their text.',
      paired: 'The link has no paired counts, so the models are not tested against each other.',
      units: 'The counts of each sentence or unit are not in the link, so there are no intervals.',
      weights: 'The counts are sums of weights, so there are no intervals.',
    },
    zh: {
      scores: '链接不含分数，因此没有曲线及相关指标。',
      answers: '不属于任何类别的回答已算作错误，链接不含这些回答的原文。',
      paired: '链接不含配对计数，因此没有模型间的检验。',
      units: '链接不含逐句（或逐单元）的计数，因此没有置信区间。',
      weights: '这些计数是权重之和，因此没有置信区间。',
    },
  },

  columnRoles: { en: 'What each column holds', zh: '各列的用途' },
  column: {
    /** @type {(position: number) => string} */
    en: (position) => `Column ${position}`,
    zh: (position) => `第 ${position} 列`,
  },
  firstRows: { en: 'The first rows', zh: '前几行' },
  unused: { en: 'Not used', zh: '不使用' },
  roleNames: {
    en: {
      true: 'Truth',
      pred: 'Prediction',
      anotherModel: 'Another model',
      score: 'Score',
      count: 'Count',
      weight: 'Weight',
      id: 'Row id',
      by: 'Group',
      model: 'Model’s name',
      unit: 'Unit of rows',
    },
    zh: {
      true: '真实值',
      pred: '预测值',
      anotherModel: '另一个模型',
      score: '分数',
      count: '计数',
      weight: '权重',
      id: '样本编号',
      by: '分组',
      model: '模型名称',
      unit: '所属单元',
    },
  },
  positive: { en: 'Positive class', zh: '正类' },
  order: { en: 'Class order', zh: '类别顺序' },
  orders: {
    en: { name: 'By name', size: 'Largest first', given: 'As given' },
    zh: { name: '按名称', size: '样本多的在前', given: '按给定顺序' },
  },
  encoding: { en: 'Encoding', zh: '文件编码' },
  sheet: { en: 'Sheet', zh: '工作表' },
});
