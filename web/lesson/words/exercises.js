import { wording } from '../../language.js';

export const EXERCISES = wording({
  titles: {
    en: {
      lists: 'Count the outcomes',
      table: 'Read a matrix',
      story: 'From a report',
      rates: 'Two scores into one',
      classes: 'Three classes',
      batches: 'Two batches',
    },
    zh: {
      lists: '数一数',
      table: '读混淆矩阵',
      story: '应用题',
      rates: '两个指标合成一个',
      classes: '三分类',
      batches: '分批测试',
    },
  },
  tasks: {
    en: {
      lists: 'A model has sorted ten emails. Spam is the positive class. Count each outcome.',
      table:
        'Here is a filter’s confusion matrix. Spam is the positive class. Work out its scores.',
      story:
        'Of {all} emails, {spam} are spam. A filter flags {flagged} emails, and {tp} of those really are spam. Spam is the positive class. Work out its scores.',
      rates: 'A model has precision {precision} and recall {recall}. Join them into one score.',
      classes: 'A model has sorted photos of three animals. Work out its scores.',
      batches:
        'A test ran in two batches. The first gave TP = {tpA}, FP = {fpA} and FN = {fnA}. The second gave TP = {tpB}, FP = {fpB} and FN = {fnB}. What is the F1 of the whole test?',
    },
    zh: {
      lists: '模型对 10 封邮件作了判断。以垃圾邮件为正类，四种结果各有几封？',
      table: '已知某过滤器的混淆矩阵，以垃圾邮件为正类，求各项指标。',
      story:
        '{all} 封邮件中有 {spam} 封是垃圾邮件。某过滤器拦下了 {flagged} 封，其中 {tp} 封确实是垃圾邮件。以垃圾邮件为正类，求各项指标。',
      rates: '某模型的精确率是 {precision}，召回率是 {recall}，求下列 F 值。',
      classes: '已知某模型识别三种动物照片的混淆矩阵，求各项指标。',
      batches:
        '一次测试分两批进行。第一批 TP = {tpA}，FP = {fpA}，FN = {fnA}；第二批 TP = {tpB}，FP = {fpB}，FN = {fnB}。求整个测试集的 F1。',
    },
  },
  comma: { en: ', ', zh: '、' },
  counted: {
    en: {
      tp: 'TP = {count}: spam, and called spam (no. {places}).',
      fp: 'FP = {count}: normal, but called spam (no. {places}).',
      fn: 'FN = {count}: spam, but called normal (no. {places}).',
      tn: 'TN = {count}: normal, and called normal (no. {places}).',
    },
    zh: {
      tp: 'TP = {count}：是垃圾，也判为垃圾（第 {places} 封）。',
      fp: 'FP = {count}：是正常，却判为垃圾（第 {places} 封）。',
      fn: 'FN = {count}：是垃圾，却判为正常（第 {places} 封）。',
      tn: 'TN = {count}：是正常，也判为正常（第 {places} 封）。',
    },
  },
  findFalseAlarms: {
    en: 'TP = {tp}. The other flagged emails are false alarms: FP = {flagged} − {tp} = {fp}.',
    zh: 'TP = {tp}。拦下的其余邮件都是误报：FP = {flagged} − {tp} = {fp}。',
  },
  findMisses: {
    en: 'The rest of the spam was missed: FN = {spam} − {tp} = {fn}.',
    zh: '其余的垃圾邮件都是漏报：FN = {spam} − {tp} = {fn}。',
  },
  addBatches: { en: 'Add up the counts of both batches first.', zh: '先把两批的计数加起来。' },
  addClasses: {
    en: 'For micro, add up the three classes’ tables.',
    zh: '求微平均，先把三类的计数加起来。',
  },
  scoreClasses: {
    en: 'For macro, take the F1 of every class.',
    zh: '求宏平均，先算出每一类的 F1。',
  },
  verdicts: {
    en: {
      right: '✓ Right.',
      close: 'Very close. Keep more digits on the way, and round only at the end.',
      coarse: 'That may be it. Give two decimal places, or a fraction.',
      percent: 'Do you mean a percentage? Add the % sign.',
      range:
        'This score lies between 0 and 1. Is your fraction upside down, or is a bracket missing?',
      whole: 'This is a count, so it is a whole number.',
      wrong: 'Not yet. Check your numbers, or open the working below.',
      unreadable: 'Type a number or a calculation, such as 3, 0.67, 67% or 2/(2 + 1).',
    },
    zh: {
      right: '✓ 答对了。',
      close: '很接近了。中间结果多留几位小数，最后再四舍五入。',
      coarse: '还不够精确。请保留两位小数，或者写成分数。',
      percent: '是想写百分数吗？别漏了百分号。',
      range: '这个指标在 0 到 1 之间。是分子、分母写反了，还是漏了括号？',
      whole: '这里问的是个数，应当填整数。',
      wrong: '还不对。再核对一下数字，或者看看下面的解题过程。',
      unreadable: '请填一个数或算式，如 3、0.67、67% 或 2/(2 + 1)。',
    },
  },
  // Each is named after what the student has worked out instead.
  slips: {
    en: {
      tp: 'That is the number of TP. The second letter is what the model said: N for normal.',
      tn: 'That is the number of TN. The second letter is what the model said: P for spam.',
      fp: 'That is the number of FP. A false negative is where the model said “normal”, and was wrong.',
      fn: 'That is the number of FN. A false positive is where the model said “spam”, and was wrong.',
      precision: 'That is the precision. Recall divides by all the real spam: TP + FN.',
      recall: 'That is the recall. Precision divides by all that was flagged: TP + FP.',
      accuracy: 'That is the accuracy. The score you want makes no use of TN.',
      notAll:
        'That is the precision. Accuracy counts every right answer, TN too, out of all the emails.',
      plainMean:
        'That is the plain mean of precision and recall. An F score is their harmonic mean.',
      onlyPrecision: 'That is the precision alone. F1 counts the misses, FN, as well.',
      onlyRecall: 'That is the recall alone. F1 counts the false alarms, FP, as well.',
      noTwos: 'Did you leave out the 2s? In F1, TP counts twice, above the line and below it.',
      noTwoAbove: 'That is half of F1. Did you leave out the 2 above the line?',
      noTwoBelow: 'Did you leave out the 2 below the line? TP counts twice there too.',
      unsquared: 'Did you square β? For F2, β² is 4, above the line and below it.',
      unsquaredAbove: 'Did you square β above the line? For F2, 1 + β² is 5.',
      unsquaredBelow: 'Did you square β below the line? For F2, P is multiplied by 4.',
      wrongWay: 'That is F0.5, which favours precision. Under the line, β² multiplies P.',
      noBeta: 'That is F1. For F2, β is 2, so β² is 4.',
      micro: 'That is micro F1. Here you need each class’s own F1 first, and then their average.',
      macro:
        'That is macro F1, where every class counts the same. Here a bigger class counts for more.',
      weighted:
        'That is weighted F1. Micro adds the tables up first; macro takes a plain mean of the F1s.',
      otherMacro:
        'That is the F1 of mean precision and mean recall. Take each class’s F1 first, then the mean.',
      batchMean:
        'That is the mean of the two batches’ F1s. Add up the counts first, then take one F1.',
    },
    zh: {
      tp: '这是 TP 的个数。第二个字母表示模型的判断，N 是判为正常。',
      tn: '这是 TN 的个数。第二个字母表示模型的判断，P 是判为垃圾。',
      fp: '这是 FP 的个数。假负例是模型判为“正常”，而且判错了。',
      fn: '这是 FN 的个数。假正例是模型判为“垃圾”，而且判错了。',
      precision: '你算的是精确率。召回率的分母是全部垃圾邮件，即 TP + FN。',
      recall: '你算的是召回率。精确率的分母是全部被拦下的邮件，即 TP + FP。',
      accuracy: '你算的是准确率。这里要求的指标用不到 TN。',
      notAll: '你算的是精确率。准确率是判对的邮件（包括 TN）除以邮件总数。',
      plainMean: '你算的是精确率和召回率的算术平均，F 值要用调和平均。',
      onlyPrecision: '这只是精确率。F1 还要算上漏报 FN。',
      onlyRecall: '这只是召回率。F1 还要算上误报 FP。',
      noTwos: '是不是漏乘了 2？F1 的分子和分母里，TP 都要乘 2。',
      noTwoAbove: '这只有 F1 的一半。分子是不是漏乘了 2？',
      noTwoBelow: '分母是不是漏乘了 2？分母里的 TP 也要乘 2。',
      unsquared: 'β 是不是忘了平方？求 F2 时，分子和分母里的 β² 都是 4。',
      unsquaredAbove: '分子里的 β 是不是忘了平方？求 F2 时，1 + β² = 5。',
      unsquaredBelow: '分母里的 β 是不是忘了平方？求 F2 时，P 要乘 4。',
      wrongWay: '你算的是偏向精确率的 F0.5。注意分母里与 β² 相乘的是 P。',
      noBeta: '你算的是 F1。求 F2 时 β = 2，β² = 4。',
      micro: '你算的是微平均。这里要先求出每一类的 F1，再取平均。',
      macro: '你算的是宏平均，各类分量相同。而这一问里，样本多的类别分量更重。',
      weighted: '你算的是加权平均。微平均是先合表再算；宏平均是对各类的 F1 直接取平均。',
      otherMacro: '你是先平均精确率和召回率，再算的 F1。这里要先算每一类的 F1，再取平均。',
      batchMean: '你算的是两批 F1 的平均。应当先把计数加起来，再算一次 F1。',
    },
  },
  check: { en: 'Check', zh: '检查' },
  checkOne: { en: 'Check {name}', zh: '检查 {name}' },
  working: { en: 'Show the working', zh: '查看解题过程' },
  seed: { en: 'Set', zh: '题组编号' },
  set: { en: 'Set {seed}', zh: '题组 {seed}' },
  another: { en: 'New set', zh: '换一组' },
  howToAnswer: {
    en: 'Answer with a fraction (2/3), two decimal places (0.67), a percentage (67%) or the calculation itself.',
    zh: '答案可以写成分数（2/3）、两位小数（0.67）、百分数（67%），也可以直接写算式。',
  },
  howToWrite: {
    en: 'Give each score as a fraction, or to two decimal places.',
    zh: '各项指标写成分数，或保留两位小数。',
  },
  sheetTitle: { en: 'Precision, recall and F1', zh: '精确率、召回率与 F1 练习' },
  keyTitle: { en: 'Answer key', zh: '参考答案' },
  howToMark: {
    en: 'Any equal fraction is right, and so is a decimal within 0.005 of it.',
    zh: '与答案相等的分数都算对；小数与准确值相差不超过 0.005 也算对。',
  },
  or: { en: ' or ', zh: ' 或 ' },
  who: { en: ['Name', 'Class', 'Date'], zh: ['姓名', '班级', '日期'] },
  whatToPrint: { en: 'What to print', zh: '打印内容' },
  pages: {
    en: { both: 'Both', sheet: 'Worksheet', key: 'Key' },
    zh: { both: '题目和答案', sheet: '仅题目', key: '仅答案' },
  },
  print: { en: 'Print', zh: '打印' },
});
