// The prose of the chapters that go further, written as in basics.js.
import { wording } from '../../../web/language.js';

/** @import { Chapter } from './basics.js' */

/** @type {Record<'curves' | 'entities', { en: Chapter, zh: Chapter }>} */
const chapters = {
  curves: {
    en: {
      name: 'ROC and calibration',
      title: 'When positives are rare: ROC against precision-recall',
      before: [
        'F1 judges a filter at one threshold. To judge it at all of them, try each in turn and join the dots. Plot precision against recall, and you have the **precision-recall curve**.',
        'The **ROC curve**, whose name comes from radar, plots recall against the **false positive rate**: the share of the normal mail that gets flagged. The area under it, **AUC**, is the chance that a spam email outscores a normal one, with a tie counting half. Guessing gets 0.5, and a perfect filter gets 1.',
      ],
      play: 'Move the threshold, and watch the dot trace each curve. Put it back at 0.5, then make spam rare. Which curve notices?',
      after: [
        'The filter never changed: at 0.5 it catches 75% of the spam and flags 25% of the normal mail. ROC uses only such shares, each within one class, so AUC stays at 0.83. But 25% of 9,900 emails is 2,475 false alarms, beside 75 catches, and F1 falls from 0.75 to 0.06. **AUC tells you how well a model ranks; precision tells you what its alarms are worth.** When positives are rare, look at both.',
        'Neither curve asks whether a score means what it says. If a forecaster says “80% chance of rain” on many days, it should rain on 80% of them. Scores that keep this promise are **calibrated**. To check, group the emails by score, and count the spam in each group.',
      ],
      second: {
        name: 'Calibration',
        play: 'Make the filter boastful, then timid. Which of the three numbers moves? Then make it honest again, and make spam rare.',
        after: [
          'Boasting pushes the scores towards 0 and 1 but keeps their order, so AUC cannot see it. Only the **calibration error** does: the average gap between what was promised and what came true. And a filter that is honest when half the mail is spam promises too much once spam is rare. **Check calibration before you read a score as a chance.**',
        ],
      },
      quiz: {
        question:
          'A fraud detector does well on a test set in which half the payments are fraud. At the bank, fraud looks the same, but only one payment in 1,000 is fraud. Which score will be far lower there?',
        choices: [
          [
            'AUC',
            'AUC compares one fraud with one honest payment. Does it matter how many of each there are?',
          ],
          [
            'Precision',
            'The same share of a far bigger crowd is flagged by mistake, so most alarms are false. Recall and AUC stay as they were.',
          ],
          ['Recall', 'Recall looks only at the frauds, and each is as easy to catch as before.'],
        ],
      },
    },
    zh: {
      name: 'ROC 与 P-R 曲线',
      title: '正例很少时，该看哪条曲线',
      before: [
        'F1 只反映过滤器在某一个阈值下的表现。想看全貌，就把每个阈值都试一遍，再把得到的点连起来。以召回率为横轴、精确率为纵轴，画出的是 **P-R 曲线**。',
        '**ROC 曲线**的纵轴是召回率，横轴是**假正例率**，也就是正常邮件里被错拦的比例。曲线下的面积叫 **AUC**，它等于随手各抽一封时，垃圾邮件得分高于正常邮件的概率（同分算一半）。瞎猜是 0.5，完美是 1。',
      ],
      play: '拖动阈值，看圆点怎样沿着两条曲线走。把阈值放回 0.5，再把垃圾邮件的比例调低：哪条曲线变了？',
      after: [
        '过滤器始终没变：阈值为 0.5 时，它拦下 75% 的垃圾邮件，也错拦 25% 的正常邮件。ROC 只用到这种各类内部的比例，所以 AUC 一直是 0.83。可是 9,900 封的 25% 就是 2,475 次误报，拦对的却只有 75 封，F1 于是从 0.75 跌到 0.06。**AUC 说的是排序排得好不好，精确率说的是报警可不可信。**正例很少时，两个都要看。',
        '还有一件事，两条曲线都不管：得分能不能当概率看？天气预报说“降水概率 80%”的那些日子，应当真有八成下了雨。得分能这样说到做到，就叫**校准**良好。检验的办法是把邮件按得分分组，数一数每组里垃圾邮件实际占多少。',
      ],
      second: {
        name: '概率校准',
        play: '让过滤器变得自负，再变得保守，三个指标里哪个变了？然后调回“如实”，把垃圾邮件的比例调低。',
        after: [
          '自负的过滤器把得分推向 0 和 1 两端，但先后顺序没变，所以 AUC 察觉不到。能看出问题的是**校准误差**，即“说的”与“实际的”平均差多少。另外，两类各半时校准良好的过滤器，到了垃圾邮件很少的地方，得分就会虚高。**要把得分当概率用，先检查校准。**',
        ],
      },
      quiz: {
        question:
          '某反欺诈模型在欺诈交易占一半的测试集上表现很好。到了银行，欺诈手法没变，但每 1,000 笔交易里只有 1 笔是欺诈。哪个指标会大幅下降？',
        choices: [
          ['AUC', 'AUC 是拿一笔欺诈交易和一笔正常交易比得分。两类各有多少笔，对它有影响吗？'],
          [
            '精确率',
            '错拦的比例没变，正常交易却多得多，于是报警大多成了误报。召回率和 AUC 都不受影响。',
          ],
          ['召回率', '召回率只看欺诈交易，而每一笔欺诈都和原来一样容易查出来。'],
        ],
      },
    },
  },

  entities: {
    en: {
      name: 'F1 beyond rows',
      title: 'F1 beyond rows: names and shapes',
      before: [
        'So far each email or photo was one row of a list, with one answer. But F1 needs only TP, FP and FN, so it works wherever you can say what is being counted.',
        'Some models mark the names in a text: people, places and organisations. These are called **entities**, and there are two ways to score them. **Token F1** counts each word of a name on its own. **Entity F1** counts whole names, and a name is right only if its kind, its start and its end are all right.',
      ],
      play: 'Drag the end of a name so that it loses one word, or tap that word. Then do the same to all three. How far apart are the scores?',
      after: [
        'With each name one word short, token F1 is still 0.82, and entity F1 is 0. **A wrong boundary counts twice**: the model marked a name that is not there, an FP, and did not find the one that is, an FN. Papers usually report entity F1, because half a name is seldom of use.',
        'Other models colour in part of a picture, such as a pond in an aerial photo or an organ in a scan. The coloured area is a **mask**, and now every pixel is counted. This field has a score of its own, **Dice**: twice the overlap, over the two areas added together.',
      ],
      second: {
        name: 'Masks and Dice',
        play: 'You are the model: paint the pond. Can you make Dice and F1 differ? Then clear the picture, and look at the accuracy.',
        after: [
          'You cannot, because **Dice is F1**. The overlap is TP, the pond is TP + FN, and your paint is TP + FP. The other common score, **IoU**, is the overlap over all that either area covers, and it is never above Dice. Both ignore the background, TN. Accuracy does not, and gives 0.8 for painting nothing.',
        ],
      },
      quiz: {
        question:
          'A text holds four names. A model marks three exactly, and marks the fourth one word short. What is its entity F1?',
        choices: [
          ['3/4', 'TP = 3, and the short name is both an FP and an FN. So F1 is 6/(6 + 1 + 1).'],
          [
            '6/7',
            'That counts the short name once. The true name was not found; and is the marked one a true name?',
          ],
          ['7/8', 'That gives half marks for the short name. Entity F1 gives all or nothing.'],
        ],
      },
    },
    zh: {
      name: '实体与图像',
      title: 'F1 也能给实体和图像打分',
      before: [
        '前面的每封邮件、每张照片，都是表里的一行，各有一个答案。其实 F1 只需要 TP、FP、FN 三个数，只要说清楚数的是什么，它就用得上。',
        '有一类模型专门从文字里标出人名、地名、机构名，这些名字统称**实体**。打分有两种办法：**逐字 F1**（也叫 token 级 F1）把名字里的每个字分开数；**实体 F1** 按整个名字来数，类型、起点、终点全对才算对。',
      ],
      play: '拖动名字的一端，让它少一个字（点一下那个字也行）。再让三个名字都少一个字，两个指标差了多少？',
      after: [
        '每个名字都少一个字时，逐字 F1 还有 0.82，实体 F1 却成了 0。**边界标错，要记两笔**：标出了一个不存在的名字，是 FP；真正的名字没找到，是 FN。半个名字往往没什么用，所以论文里通常报告实体 F1。',
        '还有一类模型负责在图上涂出某个区域，比如航拍图里的池塘、CT 片里的器官。涂出的区域叫**掩膜**（mask），这时数的是像素。这个领域有自己的指标 **Dice 系数**：重叠面积的两倍，除以两块面积之和。',
      ],
      second: {
        name: '掩膜与 Dice',
        play: '你来当模型，把池塘涂出来。能让 Dice 和 F1 不相等吗？再全部擦掉，看看准确率是多少。',
        after: [
          '怎么涂都相等，因为 **Dice 就是 F1**：重叠部分是 TP，池塘是 TP + FN，你涂的是 TP + FP。另一个常用指标是**交并比** IoU，即重叠面积除以两块合起来盖住的面积，它不会高于 Dice。两者都不计背景 TN；准确率却把背景也算上，所以一格不涂也有 0.8。',
        ],
      },
      quiz: {
        question: '一段文字里有四个名字。模型标对了三个，第四个少标了一个字。它的实体 F1 是多少？',
        choices: [
          ['3/4', 'TP = 3，少一个字的那个既记 FP，又记 FN，所以 F1 是 6/(6 + 1 + 1)。'],
          ['6/7', '这样只记了一笔。真正的名字没找到；那标出来的这个，是真正的名字吗？'],
          ['7/8', '这是给第四个名字算了一半的分。实体 F1 要么全对，要么不得分。'],
        ],
      },
    },
  },
};

export const FURTHER = wording(chapters);
