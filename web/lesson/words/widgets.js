// What the chapters' widgets say. `{name}` stands for a value.
import { wording } from '../../language.js';

export const OUTCOMES = wording({
  picture: { en: 'The emails, sorted by outcome', zh: '按判断结果分好的邮件' },
  really: { en: ['Really spam', 'Really normal'], zh: ['实际是垃圾', '实际是正常'] },
  said: { en: ['Filter says spam', 'Filter says normal'], zh: ['判为垃圾', '判为正常'] },
  meanings: {
    en: { tp: 'caught', fn: 'missed', fp: 'false alarms', tn: 'rightly let through' },
    zh: { tp: '拦对了', fn: '漏报：该拦没拦', fp: '误报：不该拦却拦了', tn: '放对了' },
  },
  oneEach: { en: 'One dot is one email.', zh: '一个点代表一封邮件' },
  onePercent: { en: 'One dot is about 1%.', zh: '一个点约占 1%' },
  typeYours: { en: 'Type your own', zh: '数字可以改' },
  unit: { en: 'Counts or shares', zh: '数量或占比' },
  units: { en: { counts: 'Counts', shares: 'Shares' }, zh: { counts: '数量', shares: '占比' } },
  notOne: {
    en: 'Shares should add up to 1, and these make {total}. The dots keep their proportions.',
    zh: '占比之和应当是 1，现在是 {total}。圆点仍按比例画出。',
  },
  layout: { en: 'Layout of the table', zh: '表格的排法' },
  layouts: {
    en: { lesson: 'Ours', sklearn: 'scikit-learn', turned: 'Turned' },
    zh: { lesson: '本课排法', sklearn: 'scikit-learn', turned: '行列互换' },
  },
  layoutNotes: {
    en: {
      lesson: 'Truth in rows, positive first.',
      sklearn: 'Negative first: now TP is at the bottom right.',
      turned: 'Truth in columns: FP and FN change places.',
    },
    zh: {
      lesson: '行是真实类别，正类在前。',
      sklearn: '负类在前，TP 到了右下角。',
      turned: '列是真实类别，FP 和 FN 换了位置。',
    },
  },
});

export const ACCURACY = wording({
  spam: { en: 'Spam among 100 emails', zh: '100 封邮件中垃圾邮件的比例' },
  models: {
    en: ['Our filter', 'The lazy filter: always “spam”'],
    zh: ['我们的过滤器', '偷懒的过滤器：一律判为垃圾'],
  },
  delivered: {
    en: 'Normal emails that reach you: {tn} of {normal}.',
    zh: '{normal} 封正常邮件，你能收到 {tn} 封。',
  },
  realWins: {
    en: 'Our filter leads, {real} to {lazy}. Now add more spam.',
    zh: '我们的过滤器以 {real} 比 {lazy} 领先。再把垃圾邮件调多一些试试。',
  },
  lazyWins: {
    en: 'The lazy filter leads, {lazy} to {real}, without letting one normal email through.',
    zh: '偷懒的过滤器一封正常邮件也没放行，却以 {lazy} 比 {real} 领先。',
  },
});

export const PRECISION_RECALL = wording({
  light: { en: 'Light up', zh: '点亮' },
  where: {
    en: {
      precision: 'Precision reads a column: all that the filter flagged.',
      recall: 'Recall reads a row: all the spam that there is.',
    },
    zh: {
      precision: '精确率竖着看：这一列是所有被拦下的邮件。',
      recall: '召回率横着看：这一行是所有的垃圾邮件。',
    },
  },
  reading: {
    en: {
      precision: 'Of the {whole} flagged, {tp} turned out to be spam.',
      recall: 'Of the {whole} that really were spam, the filter caught {tp}.',
    },
    zh: {
      precision: '一共拦下 {whole} 封，其中 {tp} 封确实是垃圾邮件。',
      recall: '垃圾邮件一共 {whole} 封，其中 {tp} 封被拦了下来。',
    },
  },
  undefined: {
    en: {
      precision: 'Nothing was flagged, so precision is 0/0: it has no value.',
      recall: 'There is no spam to find, so recall is 0/0: it has no value.',
    },
    zh: {
      precision: '一封也没拦，精确率成了 0/0，没有意义。',
      recall: '根本没有垃圾邮件，召回率成了 0/0，没有意义。',
    },
  },
});

export const THRESHOLD = wording({
  threshold: { en: 'Threshold', zh: '阈值' },
  scores: {
    en: 'The spam scores {spam}. The normal emails score {normal}.',
    zh: '垃圾邮件的得分是 {spam}；正常邮件的得分是 {normal}。',
  },
  low: { en: '0: looks normal', zh: '0 分：像正常邮件' },
  high: { en: '1: looks like spam', zh: '1 分：像垃圾邮件' },
  plot: {
    en: 'As the threshold rises, recall steps down, and precision climbs with a few dips.',
    zh: '阈值升高时，召回率逐级下降，精确率总体上升，中间有几次回落。',
  },
  reading: {
    en: 'Spam caught: {tp}. Spam missed: {fn}. False alarms: {fp}.',
    zh: '拦对 {tp} 封，漏报 {fn} 封，误报 {fp} 封。',
  },
  noneFlagged: {
    en: 'Nothing is flagged: recall is 0, and precision is 0/0, which has no value.',
    zh: '一封也没拦：召回率是 0，精确率成了 0/0，没有意义。',
  },
});

export const MEANS = wording({
  beta: { en: 'Weight of recall, β', zh: '召回率的分量 β' },
  plain: { en: 'Mean', zh: '平均数' },
  plainTitle: { en: 'The plain mean', zh: '算术平均' },
  harmonicTitle: { en: '{name}, the harmonic mean', zh: '调和平均 {name}' },
  weightedTitle: { en: '{name}, a weighted harmonic mean', zh: '加权调和平均 {name}' },
  plane: {
    en: '{title}, for every precision and recall. It rises towards the top right.',
    zh: '{title}在各种精确率和召回率下的取值，越靠右上角越高。',
  },
  equal: {
    en: 'Precision and recall are equal, so the plain mean and {name} agree: {score}.',
    zh: '精确率和召回率相等，算术平均与 {name} 也就相等，都是 {score}。',
  },
  apart: {
    en: 'The plain mean is {mean}, and {name} is {score}. The wider the gap between P and R, the further {name} falls behind.',
    zh: '算术平均是 {mean}，{name} 是 {score}。P 和 R 差得越远，{name} 就落后得越多。',
  },
  bothZero: {
    en: 'With both at 0, the formula gives 0/0, which has no value. By convention {name} counts as 0: the model found nothing.',
    zh: '两项都是 0 时，公式成了 0/0，没有意义。模型什么也没找对，所以约定 {name} 按 0 计。',
  },
  forRecall: {
    en: '{name} is {score}. With β above 1 it leans towards recall: misses cost more.',
    zh: '{name} 是 {score}。β 大于 1 时偏向召回率，漏报扣分更多。',
  },
  forPrecision: {
    en: '{name} is {score}. With β below 1 it leans towards precision: false alarms cost more.',
    zh: '{name} 是 {score}。β 小于 1 时偏向精确率，误报扣分更多。',
  },
});

export const AVERAGES = wording({
  foxes: { en: 'Photos of foxes', zh: '狐狸照片的张数' },
  leaveOut: { en: 'Leave cats out of the averages', zh: '求平均时不算“猫”这一类' },
  route: { en: 'Which average', zh: '平均方式' },
  back: { en: 'Back', zh: '上一步' },
  next: { en: 'Next step', zh: '下一步' },
  sum: { en: 'sum', zh: '合计' },
  split: {
    en: '**Split.** Each class takes a turn as the positive one. Press a table to see where its numbers lie in the matrix.',
    zh: '**拆表。**每个类别轮流当正类。点一张小表，看看它的四个数来自矩阵的哪些格子。',
  },
  steps: {
    en: {
      micro: ['**Add the tables up**, cell by cell.', '**Take one F1**, of the sum.'],
      macro: ['**Take each table’s F1.**', '**Average them.** Every class counts the same.'],
      weighted: [
        '**Take each table’s F1.**',
        '**Average them by size.** A class’s size is its row total, TP + FN. With equal sizes, this is the same as macro.',
      ],
    },
    zh: {
      micro: ['**合表。**把各张小表对应的格子相加。', '**算一次 F1**，用合计表里的数。'],
      macro: ['**每张表各算一个 F1。**', '**直接取平均。**各类不论大小，分量相同。'],
      weighted: [
        '**每张表各算一个 F1。**',
        '**按样本数加权平均。**一类的样本数就是它那一行的和，即 TP + FN。各类一样多时，结果与宏平均相同。',
      ],
    },
  },
  isAccuracy: {
    en: 'FP and FN are both {fp}: each mistake is one of each. So micro F1 is the accuracy, {accuracy}.',
    zh: 'FP 和 FN 都是 {fp}，因为每错一次，两边各记一笔。所以微平均 F1 正好等于准确率 {accuracy}。',
  },
  isNotAccuracy: {
    en: 'Without the cats’ table, FP ({fp}) and FN ({fn}) need not match, nor need micro F1 match the accuracy, {accuracy}.',
    zh: '少了猫的那张表，FP（{fp}）和 FN（{fn}）不一定相等，微平均 F1 也就不一定等于准确率 {accuracy} 了。',
  },
  zeroOverZero: {
    en: 'A class that is neither present nor predicted has an F1 of 0/0. It counts as 0 here.',
    zh: '某一类既没有样本、也没被预测到时，它的 F1 是 0/0，这里按 0 计。',
  },
});

export const CONVENTIONS = wording({
  topic: { en: 'Cause of the difference', zh: '结果不同的原因' },
  topics: {
    en: {
      macro: 'Two macro F1s',
      zero: 'Zero over zero',
      stray: 'Only predicted',
      positive: 'Which is positive',
      batches: 'Batches',
    },
    zh: {
      macro: '两种宏平均',
      zero: '遇到 0/0',
      stray: '多出的类别',
      positive: '谁是正类',
      batches: '分批计算',
    },
  },
  stories: {
    en: {
      macro:
        'Two recipes go by the name “macro F1”. One averages the classes’ F1s. The other averages their precisions and their recalls, then takes one F1.',
      zero: 'The task has classes a, b and c. If c is neither in the test set nor ever predicted, its F1 is 0/0, and macro F1 depends on what you put in its place.',
      stray:
        'The truth holds only a and b. If the model answers c even once, c has an F1 of 0. Does it count as a class in macro F1?',
      positive:
        'F1 leaves out TN, so it is about the positive class alone. Call the other class positive, and you are asking another question.',
      batches:
        'A big test set is often scored in batches. You can average the batches’ F1s, or pool their counts and take one F1. Here 1 is positive.',
    },
    zh: {
      macro:
        '叫“宏平均 F1”的算法有两种：一种是对各类的 F1 取平均；另一种是先对精确率、召回率分别取平均，再算一次 F1。',
      zero: '任务里有 a、b、c 三类。如果测试集里没有 c，模型也从没答过 c，它的 F1 就是 0/0。把它当成几，宏平均就跟着变。',
      stray:
        '真实类别只有 a 和 b。模型只要答过一次 c，就多出一个 F1 为 0 的类别。求宏平均时，算不算它？',
      positive: 'F1 的公式里没有 TN，它只关心正类。换一类当正类，问的就是另一个问题了。',
      batches:
        '测试集很大时常常分批处理。可以每批算一个 F1 再平均，也可以把各批的计数加起来只算一次。这里 1 是正类。',
    },
  },
  sides: {
    en: {
      macro: ['Mean of the F1s', 'F1 of the means'],
      zero: ['Call it 0', 'Call it 1', 'Skip the class'],
      stray: ['Every class seen', 'True classes only'],
      positive: ['1 is positive', '0 is positive'],
      batches: ['Mean of the batches', 'Pooled counts'],
    },
    zh: {
      macro: ['先算 F1，再平均', '先平均，再算 F1'],
      zero: ['当作 0', '当作 1', '跳过这一类'],
      stray: ['出现过的类别都算', '只算真实类别'],
      positive: ['以 1 为正类', '以 0 为正类'],
      batches: ['各批 F1 的平均', '合并后的 F1'],
    },
  },
  morals: {
    en: {
      macro:
        'scikit-learn and this lesson mean the first. The second is never lower, and can flatter a lopsided model.',
      zero: 'scikit-learn calls it 0, with a warning, if you list c as a class. Precision is 0/0 more often still: whenever a class is never predicted.',
      stray:
        'scikit-learn counts it. One misspelt label can pull macro F1 a long way down, so check the list of classes.',
      positive: 'scikit-learn takes 1 as positive unless told otherwise. Say which class you mean.',
      batches:
        'Pool the counts. The mean changes with how the items happen to be cut into batches; the pooled F1 does not.',
    },
    zh: {
      macro: 'scikit-learn 和本课用的是第一种。第二种绝不会比它低，“偏科”的模型会因此显得好看。',
      zero: '如果指明了有 c 这一类，scikit-learn 按 0 计并给出警告。精确率更容易遇到 0/0：只要某一类从没被预测到就会出现。',
      stray: 'scikit-learn 会算上它。一个拼错的标签就能把宏平均拉低一大截，所以要先核对类别清单。',
      positive: 'scikit-learn 默认 1 是正类。报告结果时，要说清正类是哪一类。',
      batches: '应当合并后再算。分批的方式一变，各批的平均就会变，合并后的 F1 却不受影响。',
    },
  },
  hint: { en: 'Press a prediction to change it.', zh: '点一下预测值，就能改动它。' },
  item: {
    en: '{label}, where the truth is {truth}. Change to {next}',
    zh: '{label}，真实类别为 {truth}。改为 {next}',
  },
});

export const SAMPLING = wording({
  size: { en: 'Emails in each test set', zh: '每个测试集的邮件数' },
  draw: { en: 'Draw another test set', zh: '再抽一个测试集' },
  number: { en: 'Test set', zh: '第几次抽样' },
  newest: { en: 'F1 of set {number}', zh: '第 {number} 次的 F1' },
  truth: { en: 'The filter’s true F1, {f1}', zh: '过滤器真正的 F1：{f1}' },
  plot: {
    en: 'The F1 and interval of each test set. Larger sets lie closer to the true F1.',
    zh: '每个测试集的 F1 及其置信区间。测试集越大，离真正的 F1 越近。',
  },
  reading: {
    en: 'The newest set gives F1 = {f1}, with a 95% interval from {low} to {high}. Of these {shown} intervals, {hits} hold the true F1; a square marks any that misses.',
    zh: '最新一次测得 F1 = {f1}，95% 置信区间是 {low} 到 {high}。图中 {shown} 个区间里，有 {hits} 个包含真正的 F1，没包含的用方块标出。',
  },
});
