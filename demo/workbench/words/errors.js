// The library's errors in Chinese. It words them in English itself.
import { showCount } from '../../../web/numbers.js';
import { column, control, quote, rows } from './phrases.js';

/** @import { Wordings } from './phrases.js' */

const PICK = '请在“各列的用途”中指定真实值和预测值。';
const NOT_LABELS = '请确认这一列是类别标签，而不是编号或整段文字。';
const USE_CSV = '请改存为 CSV 或 JSON Lines，这两种格式不限大小。';

/** @type {(what: string, hint: string) => (details: any) => string} */
const past = (what, hint) => (d) =>
  `${d.line ? `第 ${d.line} 行：` : ''}${what}超过了上限 ${showCount(d.limit)}。${hint}`;

/** @type {Wordings} */
export const ERRORS = {
  'bad-source': {
    type: () => '无法读取这种输入，请粘贴文本或打开文件。',
    runs: () => '每个模型的结果都需要一个名称。',
    path: (d) => `${quote(d.path)}是文件的路径，不是文件的内容。请打开这个文件，或把它拖进来。`,
  },
  'bad-encoding': (d) =>
    `这个文件不是 ${String(d.encoding).toUpperCase()} 编码。请在${control('encoding')}中另选一种；中文版 Excel 保存的 CSV 通常是 GBK。`,
  'bad-file': {
    damaged: (d) => `这个 ${d.form} 文件已损坏或不完整，请重新保存。`,
    unsupported: (d) => `暂不支持 ${d.form} 格式，请把标签另存为 CSV。`,
    codec: (d) => `暂不支持用 ${d.codec} 压缩的 Parquet 文件，请改用 Snappy、Zstandard 或 gzip。`,
    npz: () => '暂不支持 NumPy 的 .npz 文件，请用 np.save 分别保存每个数组。',
    formulas: (d) =>
      `工作表${quote(d.sheet)}中，单元格 ${d.cell} 的公式没有保存计算结果。请用 Excel 或 WPS 打开后重新保存。`,
    'npy-type': (d) =>
      `数组的类型是${quote(d.type)}。请保存为数值、布尔值或文本，例如 array.astype(str)。`,
    shape: () => '这份数据超过两个维度，像是掩码。请分别提供真实掩码和预测掩码，各为一个数组。',
    ragged: () => '掩码的各行长度不一致。',
    'no-table': () => '里面没有找到标签列表或表格。',
  },
  'saved-evaluation': {
    damaged: () => '这是保存下来的评估结果，但其中的部分计数缺失或已损坏。请提供当时的原始数据。',
    run: () => '这是保存下来的评估结果，里面没有可与其他输入配对的样本。请提供当时的预测数据。',
    option: (d) => `这是保存下来的评估结果，无法对它应用选项 ${d.option}。请提供当时的原始数据。`,
  },
  'bad-row': {
    'too-few-fields': (d) => `第 ${d.line} 行只有 ${d.found} 个字段，应有 ${d.expected} 个。`,
    'too-many-fields': (d) =>
      `第 ${d.line} 行有 ${d.found} 个字段，应有 ${d.expected} 个。含分隔符的单元格需要加引号。`,
    'unclosed-quote': (d) => `从第 ${d.line} 行开始的引号没有闭合。`,
    'quoted-rows': (d) =>
      `第 ${d.line} 行的引号会把几行完整的数据并成一格。请说明引号是普通字符，还是用来括住单元格的。`,
    'unclosed-bracket': (d) => `第 ${d.line} 行的括号没有闭合。`,
    unexpected: (d) => `第 ${d.line} 行的${quote(d.value)}不是列表的内容，请直接给出各个值。`,
    'unequal-lists': (d) =>
      `第 ${d.line} 行有 ${d.yTrue} 个真实标签，却有 ${d.yPred} 个预测，无法展平。`,
    json: (d) => `第 ${d.line} 行不是一条完整的 JSON 记录。`,
    'not-a-number': (d) => `第 ${d.line} 行的${quote(d.value)}应当是数字。`,
    'not-an-array': (d) => `第 ${d.line} 行应有 ${d.width} 个分数，却是${quote(d.value)}。`,
    weight: (d) => `第 ${d.line} 行缺少有效的权重，权重应是不小于 0 的有限数。`,
    count: (d) => `第 ${d.line} 行的计数是${quote(d.value)}。请填不小于 0 的数，不要带千位分隔符。`,
  },
  'bad-label': {
    nested: () => '有的标签是对象或嵌套列表。标签应是文本、数字，或由它们组成的列表。',
    rounded: (d) =>
      `工作簿里的 ${d.value} 是舍入后的数字，不同的标签或编号可能已变成同一个。请把这一列存为文本。`,
    piece: (d) =>
      `${quote(d.value)}像是列表的一部分，而不是标签。请粘贴完整的列表，前后不要带其他内容。`,
    repeated: (d) =>
      `同一个列表里${quote(d.value)}出现了两次，不像是一组标签。请展平为每行一个标签，或把${control('multilabel')}设为“多个”。如果它们是实体标签的编号，请在${control('labels')}中依次列出各标签。`,
    other: () => '有的值不能用作标签。',
  },
  'bad-matrix': {
    shape: () => `已指定${control('matrix')}，但输入不是计数矩阵。`,
    outcomes: (d) => `TP、FP、FN、TN 应各给出一个数，请检查 ${d.outcome}。`,
    labels: (d) => `列出了 ${d.found} 个类别，但矩阵有 ${d.expected} 个。`,
    cell: (d) => `矩阵里的${quote(d.value)}不是计数。`,
    names: (d) =>
      `矩阵的行（${quote(d.rowLabels)}）和列（${quote(d.columnLabels)}）名称不同。请改用相同的类别名，或在${control('matrix')}中指明真实类别的方向，按顺序配对。`,
    several: () => '这里有多个混淆矩阵，请每次只提供一个。',
    report: () => '这是一份算好的报告，已经看不出哪一类被错分成了哪一类。请提供标签或混淆矩阵。',
    other: () => '矩阵应是方阵，每格都是不小于 0 的数。',
  },
  'unknown-tag': {
    other: (d) =>
      `第 ${d.line} 行的${quote(d.value)}不是 O、B-PER 这样的实体标签。如果它们只是普通类别，请在${control('entities')}中指明。`,
    scheme: (d) =>
      `第 ${d.line} 行的${quote(d.value)}不是 ${d.scheme} 的标签，请把${control('scheme')}改为“宽松”。`,
    missing: (d) => `第 ${d.line} 行缺少标签。每个词元都要有标签，实体之外的标 O。`,
  },
  'bad-span': {
    backwards: (d) => `第 ${d.line} 行有实体的终点（${d.end}）在起点（${d.start}）之前。`,
    empty: (d) => `第 ${d.line} 行有实体的起点和终点都是 ${d.start}。终点应是最后一个位置加 1。`,
    position: (d) => `第 ${d.line} 行有实体缺少起点或终点，它们应是不小于 0 的整数。`,
    type: (d) => `第 ${d.line} 行有实体缺少类型。`,
    'no-list': (d) => `第 ${d.line} 行没有实体列表。没有实体的句子请写空列表。`,
    'past-the-tags': (d) =>
      `第 ${d.line} 行有实体超出了最后一个标签。与标签对照时，位置应按词元计，而不是按字符计。`,
  },
  'unequal-sentences': {
    tokens: (d) => `第 ${d.sentence} 句（从真实值的第 ${d.line} 行起）在两边的词元数不同。`,
    tags: (d) =>
      `第 ${d.line} 行：第 ${d.sentence} 句有 ${d.yTrue} 个真实标签，却有 ${d.yPred} 个预测标签。`,
    forms: () => '一边是每个词元一个标签，另一边是实体区间。请统一成一种形式。',
    words: () => '这里的词元与真实值的词元逐行对不上。请按相同顺序给出相同的句子。',
    scattered: (d) => `按${column(d.column)}来看，同一句的词元没有排在一起。请按原文顺序排列各行。`,
  },
  shortened: () =>
    '这段输出带有省略号，内容不完整。请完整输出：NumPy 和 torch 用 .tolist()，pandas 用 .to_csv()，polars 用 .write_csv()，R 用 write.csv()，JavaScript 用 JSON.stringify()。',
  'no-rows': {
    empty: () => '没有读到任何数据。',
    'all-left-out': (d) => `全部${rows(d.rows)}都缺少标签或计数为 0，没有可用的数据。`,
    'no-match': (d) => `两张表没有相同的${quote(d.name)}，这里的第一个是${quote(d.value)}。`,
    other: () => '没有可供计算的数据。',
  },
  'unclear-void': (d) => `真实掩码里有 ${d.label}，预测里却从未出现。它是不是表示未标注的像素？`,
  'unequal-shapes': (d) =>
    `真实掩码是 ${d.yTrue.join('×')}，预测掩码却是 ${d.yPred.join('×')}，两者形状必须相同。若是 logits，请先用 argmax 转成标签。`,
  'unequal-lengths': (d) => {
    const [truth, predicted] = (d.lengths ?? [d.yTrue, d.yPred]).map(showCount);
    return `真实标签有 ${truth} 个，预测标签却有 ${predicted} 个，两边应一一对应。`;
  },
  'unclear-form': () => '这份输入有不止一种读法，得到的计数各不相同。',
  'copy-of-truth': (d) =>
    `${column(d.prediction)}与${column(d.truth)}每一行都相同，可能只是真实值的副本，而不是预测。${PICK}`,
  'coded-differently': (d) =>
    `两边的编码方式似乎不同：真实标签是${quote(d.trueLabels)}，预测标签却是${quote(d.predictedLabels)}。它们如何对应？`,
  'unclear-missing': (d) => `${quote(d.value)}是一个类别，还是表示缺失？`,
  'unclear-models': (d) => `这些行可能来自多个模型，由${column(d.column)}区分。应当怎样读取？`,
  'different-truth': {
    id: (d) =>
      `各份结果的真实标签不一致：编号${quote(d.value)}在第 ${d.line} 行是${quote(d.found)}，在第一份结果里却是${quote(d.expected)}。`,
    line: (d) =>
      `各份结果的真实标签不一致：第 ${d.line} 行是${quote(d.found)}，第一份结果里却是${quote(d.expected)}。请让各份结果的行及其顺序一致，或加上编号列。`,
  },
  'unknown-column': (d) =>
    `${control(d.option)}指定的${quote(d.value)}不存在、有重名，或已另有用途。`,
  'unknown-records': (d) => `${quote(d.value)}处没有记录列表，现有${quote(d.paths)}。`,
  'unknown-sheet': (d) => `没有名为${quote(d.value)}的工作表，现有${quote(d.sheets)}。`,
  'unlisted-truth': (d) =>
    `真实标签里有${quote(d.labels)}，但${control('classes')}中没有列出。请列出所有真实类别。`,
  'unknown-label': (d) =>
    d.option
      ? `${control(d.option)}中的${quote(d.value)}不是数据里的类别，现有${quote(d.labels)}。`
      : '指定的类别不在数据中。',
  'unclear-count': (d) => `${column(d.column)}是每一行代表的样本数吗？`,
  'unclear-blanks': (d) =>
    `${column(d.column)}里的空白像是合并单元格，代表它上方的标签。请在每一行都写上标签，除非这些标签确实缺失。`,
  'unclear-subtotals': (d) =>
    `${column(d.column)}里没有标签的那些行正好是其他行的和，像是小计。请删除它们，除非这些标签确实缺失。`,
  'unclear-header': {
    again: (d) =>
      `第一行像是表头，但${quote(d.value)}后面又作为标签出现。请在${control('header')}中指明。`,
    'first-row': (d) => `第一行（${quote(d.names)}）是表头还是数据？`,
  },
  'unclear-order': (d) => `两张表都有${quote(d.name)}列，但顺序不同。应当怎样配对？`,
  'duplicate-id': (d) =>
    `第 ${d.line} 行的编号${quote(d.value)}为空或重复，两张表无法配对。把编号列设为“不使用”可按行序配对。`,
  'not-labels': {
    uncut: (d) =>
      `${quote(d.value)}像是一整行或一个列表，而不是标签。请每行只写一个标签，或指明分隔符。`,
    ids: (d) =>
      `${column(d.column)}的${rows(d.rows)}里有 ${d.distinct} 种不同的值，像是编号或整段文字，而不是标签。${PICK}`,
    scores: (d) =>
      `${column(d.column)}里 ${d.value} 这样的值像是分数，而不是标签。请把它设为“分数”，并另行指定标签所在的列。`,
  },
  'maybe-multilabel': (d) => `${quote(d.value)}是一个类别，还是多个标签？`,
  'needs-multilabel': () =>
    `每行有多个值。如果是多标签数据，请把${control('multilabel')}设为“多个”；否则每行只保留一个标签，例如取 argmax。`,
  'needs-threshold': (d) =>
    `分数的范围是 ${d.low} 到 ${d.high}，不是概率${d.line ? `（见第 ${d.line} 行）` : ''}。请填写${control('threshold')}。`,
  'unclear-confidence': (d) => `${column(d.column)}是模型对所预测标签的置信度，还是正类的分数？`,
  'unclear-classes': {
    'which-class': (d) =>
      `这些分数是哪个类别的？请在${control('positive')}中填入${quote(d.labels)}之一。`,
    'many-classes': (d) =>
      `每行只有一个分数，无法在${quote(d.labels)}之间作出预测。请提供预测标签，或每个类别各一列分数。`,
    'which-columns': (d) =>
      `看不出这 ${d.count} 列分数与${quote(d.labels)}如何对应。请填写${control('labels')}。`,
    confidence: (d) =>
      `${column(d.column)}的值都不低于 0.5，像是模型对所预测类别的置信度。请指定预测标签所在的列，或把这一列设为“分数”。`,
    threshold: () => `阈值只能用于某一个类别的分数，请在${control('positive')}中填入该类别。`,
  },
  'too-large': {
    label: past('单个标签的字节数', NOT_LABELS),
    labels: past('一列中不同标签的个数', NOT_LABELS),
    ids: past('需要按编号配对的行数', '请把真实值和预测值放进同一张表。'),
    runs: past('模型的个数', '请分批比较。'),
    groups: past('分组的个数', '请改用取值较少的列来分组。'),
    row: past('一行的字节数', '请检查换行符，或删去最长的那一列。'),
    columns: past('列数', '请让每个样本各占一行。'),
    json: past('JSON 的字节数', USE_CSV),
    nesting: past('嵌套层数', '请提供标签列表，或不含嵌套的记录。'),
    keys: past('JSON 中数字键的个数', USE_CSV),
    text: past('打印结果的字节数', USE_CSV),
    cells: past('工作簿的单元格数', USE_CSV),
    npy: past('文件的字节数', USE_CSV),
    values: past('JSON 中值的个数', USE_CSV),
    parquet: past('Parquet 数据流的字节数', '请改为直接提供文件。'),
    group: past('Parquet 一个行组的行数', '请改用较小的行组。'),
    workbook: past('工作簿解压后的字节数', USE_CSV),
    link: past('链接的长度', '请改为导出 JSON。'),
    other: () => '数据量超过了上限。',
  },
  'out-of-memory': () => `内存不足。${NOT_LABELS}`,
  'bad-input': { other: () => '输入的形式不对。' },
  'bad-option': { other: () => '有一项设置的值无效。' },
  'unknown-option': { other: () => '有一项设置无法识别。' },
  'bad-score': ({ line, value }) =>
    line
      ? `第 ${line} 行的分数（约 ${value}）位数太多，双精度浮点数存不下，会与别的分数并列。请先减去最小值，或改用名次。`
      : '分数必须是有限的数。',
  'not-probabilities': (d) =>
    'sum' in d && d.sum !== undefined
      ? `第 ${d.line} 行的分数之和是 ${d.sum} 而不是 1，不能当作概率。`
      : `第 ${d.line} 行的分数是 ${d.value}，不在 0 到 1 之间，不能当作概率。`,
  unreachable: ({ label, rate, bound, most, threshold }) =>
    `没有哪个阈值能让“${label}”的${rate === 'recall' ? '召回率' : '精确率'}达到 ${bound}。最高为 ${Number(most).toFixed(4)}（阈值 ${threshold}）。`,
  'bad-weight': () => '权重必须是不小于 0 的有限数，且不能全为 0。',
  'missing-label': () => '有的样本缺少标签。',
  'mixed-labels': () => '标签里数字和文本混在了一起，请统一成一种。',
  'looks-like-sequences': () => '这些列表有先后顺序，是序列而不是标签的集合。',
  'looks-like-scores': () => '这些值带有小数，像是分数而不是标签。',
  'not-binary': () => '类别多于两个，不能按二分类计算。',
  'needs-labels': () => `无法确定类别的顺序，请填写${control('labels')}。`,
  'needs-positive': () => '无法确定哪一个是正类，请指定。',
  'no-sample-size': () => '占比和权重不含样本量，无法给出区间。',
};
