// The prose of the first eight chapters. `**term**` is bold. Their order here is their order on the page.
import { wording } from '../../../web/language.js';

/** @typedef {{ question: string, choices: [choice: string, reply: string][] }} Quiz */

/**
 * @typedef {object} Chapter
 * @property {string} name For the contents.
 * @property {string} title
 * @property {string[]} before The paragraphs over the widget.
 * @property {string} play What to do with the widget.
 * @property {string[]} after
 * @property {{ name: string, play: string, after: string[] }} [second] A second widget, and what follows it.
 * @property {Quiz} [quiz] Unless the chapter ends in a sum.
 */

/** @type {(en: Chapter, zh: Chapter) => { en: Chapter, zh: Chapter }} */
const chapter = (en, zh) => ({ en, zh });

export const BASICS = wording({
  outcomes: chapter(
    {
      name: 'Four outcomes',
      title: 'Two ways to be right, two ways to be wrong',
      before: [
        'A spam filter is a **model**: a program that looks at an email and guesses its class, spam or normal. The class that we are hunting for is called **positive**, and the other **negative**. Positive does not mean good. Here it means spam.',
        'We test the filter on 100 emails whose truth we know. Of the 50 spam emails, it catches 30 and misses 20. Of the 50 normal ones, it wrongly flags 10 and lets 40 through. These four counts in a table are the **confusion matrix**.',
        'Each cell has a two-word name, and the trick is to **read it from the back**. The second word is what the model said; the first is whether it was right. A false positive, FP, said “positive” and was wrong: a false alarm. A false negative, FN, said “negative” and was wrong: a miss. The true ones, TP and TN, were right.',
      ],
      play: 'Change a count and watch the dots. Switch to shares, then try the other layouts.',
      after: [
        'We put the truth in rows, positive first. **Other tools turn the table round.** The Python library scikit-learn puts class 0, the negative one, first; many books put the truth in columns. Read the headings before the numbers.',
      ],
      quiz: {
        question:
          'A smoke alarm stays silent during a real fire. Fire is the positive class. Which outcome is this?',
        choices: [
          [
            'False positive',
            'Start with what the alarm said. Silence means “no fire”, which is negative.',
          ],
          [
            'False negative',
            'The alarm said negative, and that was false: a miss. Ringing at burnt toast would be a false positive.',
          ],
          ['True negative', 'The alarm did say negative. But was it right?'],
        ],
      },
    },
    {
      name: '四种结果',
      title: '判对有两种，判错也有两种',
      before: [
        '垃圾邮件过滤器就是一个**模型**：来一封邮件，它就判断是垃圾还是正常。我们要找的那一类叫**正类**，另一类叫**负类**。“正”不代表好，这里的正类恰恰是垃圾邮件。',
        '拿 100 封已知答案的邮件考考它。50 封垃圾邮件，它拦下 30 封，漏掉 20 封；50 封正常邮件，它错拦 10 封，放行 40 封。把这四个数填进一张表，就是**混淆矩阵**。',
        '四个格子的名字容易记混，诀窍是：**正负看预测，真假看对错**。假正例 FP，是模型说“正”，说错了，也就是误报；假负例 FN，是模型说“负”，说错了，也就是漏报。说对了的，就是真正例 TP 和真负例 TN。（T、F 表示真、假，P、N 表示正、负。）',
      ],
      play: '改一个数，看圆点怎么变。再切换成占比，换几种排法看看。',
      after: [
        '本课的表，行是真实类别，正类在前。**别处的排法可能不同**：Python 工具库 scikit-learn 把负类 0 排在前面，不少书则把真实类别放在列上。所以拿到一张表，先看表头，再看数字。',
      ],
      quiz: {
        question: '真的着火了，烟雾报警器却没响。以“着火”为正类，这属于哪种结果？',
        choices: [
          ['假正例', '正负看预测：报警器没响，等于说“没着火”，是“负”。'],
          ['假负例', '报警器说“负”，说错了，这是漏报。要是炒个菜它就响，那才是假正例。'],
          ['真负例', '报警器说的确实是“负”，可它说对了吗？'],
        ],
      },
    },
  ),

  accuracy: chapter(
    {
      name: 'Accuracy',
      title: 'Accuracy, and its trap',
      before: [
        'The first score that comes to mind is the share of right answers. It is called **accuracy**. Our filter got 30 + 40 of its 100 emails right, so its accuracy is 0.7.',
        'Now meet a lazy filter. It reads nothing, and calls every email spam. When half the mail is spam it scores 0.5, no better than tossing a coin. But the classes are seldom half and half.',
      ],
      play: 'Slide the spam up to 90%. Which filter wins? Which would you rather have?',
      after: [
        'At 90% spam the lazy filter is 90% accurate, and you never see another email. It is blind to the negative class, but that class is so small that accuracy hardly notices. So **compare any accuracy with the share of the biggest class**: a model gets that much for free.',
      ],
      quiz: {
        question:
          'One person in 100 has a certain illness. A test tells everybody “you are healthy”. What is its accuracy?',
        choices: [
          ['1%', 'That is how often it is wrong. How many of the 100 hear the truth?'],
          ['50%', 'It would be, if half the people were ill. Here 99 of the 100 are healthy.'],
          ['99%', 'It is right about all 99 healthy people, and never finds a single patient.'],
        ],
      },
    },
    {
      name: '准确率',
      title: '准确率也会骗人',
      before: [
        '给模型打分，最容易想到的办法是看它答对了几成，这就是**准确率**。100 封邮件，我们的过滤器判对了 30 + 40 封，准确率是 0.7。',
        '再来看一个偷懒的过滤器：它看都不看，一律判为垃圾。垃圾邮件占一半时，它的准确率是 0.5，和抛硬币差不多。可现实中，两类很少正好各占一半。',
      ],
      play: '把垃圾邮件的比例拖到 90%。谁的得分高？你又愿意用哪一个？',
      after: [
        '垃圾邮件占九成时，偷懒的过滤器准确率高达 90%，可你从此一封信也收不到。负类它一个都认不出，只因为负类太少，准确率几乎反映不出来。这种情况叫**类别不平衡**。以后看到准确率，先问一句：**全猜最多的那一类，能得多少分？**',
      ],
      quiz: {
        question:
          '某种病每 100 人中有 1 人患病。有一种检测，不管谁来都报告“健康”。它的准确率是多少？',
        choices: [
          ['1%', '这是它出错的比例。100 个人里，有几个人的报告是对的？'],
          ['50%', '一半人患病时才是 50%。这里 100 人中有 99 人是健康的。'],
          ['99%', '99 个健康人它全说对了，可病人一个也查不出来。'],
        ],
      },
    },
  ),

  'precision-recall': chapter(
    {
      name: 'Precision and recall',
      title: 'Precision and recall: two better questions',
      before: [
        'An exam says: “Name the ten longest rivers.” You write four names, and three are right. Of your answers, 3/4 were right: that is **precision**. Of the right answers, you found 3/10: that is **recall**.',
        'Precision is about the **predictions**: when the filter says spam, can you believe it? It flagged 40 emails and 30 were spam, so its precision is 0.75. Recall is about the **data**: how much of the real spam did it find? It found 30 of 50, so its recall is 0.6.',
      ],
      play: 'Light up each fraction. Then raise FP: which score falls? Now change TN.',
      after: [
        'Both fractions have TP on top; only the bottoms differ. **False alarms hurt precision, and misses hurt recall.** Neither uses TN, so a heap of easy negatives cannot flatter them. So call the rarer class positive. At 90% spam, that is the normal mail. The lazy filter finds none of it, so its recall is 0, and it is found out.',
      ],
    },
    {
      name: '精确率与召回率',
      title: '找得准不准，找得全不全',
      before: [
        '考试有一道题：“写出世界上最长的十条河。”你写了 4 条，对了 3 条。你写的答案里，对的占 3/4，这是**精确率**；该写的答案里，你写出了 3/10，这是**召回率**。它们也叫查准率和查全率。',
        '精确率从**预测**出发：过滤器说是垃圾，可信吗？它拦下 40 封，其中 30 封真是垃圾，精确率是 0.75。召回率从**数据**出发：真正的垃圾邮件，找出了多少？50 封里找出 30 封，召回率是 0.6。注意，精确率和上一节的准确率只差一个字，却是两回事。',
      ],
      play: '分别点亮两个分数用到的格子。把 FP 改大，哪个指标下降了？再改改 TN 呢？',
      after: [
        '两个分数的分子都是 TP，区别只在分母。**误报拉低精确率，漏报拉低召回率。**两者都用不到 TN，容易判的负例再多，也抬不高它们。所以，通常把数量少的那一类定为正类。垃圾邮件占九成时，数量少的是正常邮件；偷懒的过滤器一封也找不出来，召回率是 0，立刻就露馅了。',
      ],
    },
  ),

  threshold: chapter(
    {
      name: 'The trade-off',
      title: 'Raise one, and the other tends to fall',
      before: [
        'Inside, most models do not say yes or no. They give each email a score from 0 to 1 for how sure they are that it is spam. We choose a **threshold**, and flag every email that scores that much or more.',
        'Here are 20 new emails, lined up by score. The spam lies mostly to the right, but the two kinds overlap. No threshold can part them cleanly.',
      ],
      play: 'Drag the threshold, or use the arrow keys. Make precision 1. Then make recall 1. What did each cost?',
      after: [
        'A high threshold makes the filter cautious: fewer false alarms, more misses. As you raise it, recall can only fall or stay. Precision **tends** to rise, but it can dip when the line passes a real spam email. Where to stop depends on which mistake costs you more.',
      ],
      quiz: {
        question:
          'An airport scanner must not miss a weapon, and opening a harmless bag takes only a minute. Where should its threshold be?',
        choices: [
          [
            'Low',
            'A low threshold buys high recall. The price is more false alarms, and here those are cheap.',
          ],
          [
            'At 0.5',
            'There is nothing special about 0.5. Which of the two mistakes is worse here?',
          ],
          ['High', 'Then it would ring only when very sure, and more weapons would slip through.'],
        ],
      },
    },
    {
      name: '此消彼长',
      title: '又准又全，往往难以兼得',
      before: [
        '多数模型并不直接回答“是”或“不是”，而是给每封邮件打一个 0 到 1 的分，分越高，越有把握是垃圾。我们再划一条分数线，叫作**阈值**：达到这条线的，一律拦下。',
        '下面是另外 20 封邮件，按得分从低到高排开。垃圾邮件大多靠右，但两类有交错，线划在哪里都分不干净。',
      ],
      play: '拖动阈值，也可以用方向键。先让精确率达到 1，再让召回率达到 1，各付出了什么代价？',
      after: [
        '阈值越高，过滤器越谨慎：误报少了，漏报多了。调高阈值，召回率只会下降或不变；精确率**总体上**升高，但每越过一封真正的垃圾邮件，就可能回落一点。线该划在哪里，要看哪种错误的代价更大。',
      ],
      quiz: {
        question: '机场安检绝不能漏掉危险品，而多开一个包只耽误一分钟。安检仪的阈值该怎么定？',
        choices: [
          ['定低一些', '阈值低，召回率就高。代价是误报变多，而这里误报的代价很小。'],
          ['定在 0.5', '0.5 并没有什么特别。这里哪一种错误更严重？'],
          ['定高一些', '那样它只在很有把握时才报警，漏掉的危险品就更多了。'],
        ],
      },
    },
  ),

  f1: chapter(
    {
      name: 'F1',
      title: 'F1: one number that wants both',
      before: [
        'To rank models we want one number. Why not the plain mean of precision and recall? Take a filter that flags just one of 50 spam emails, and nothing else. Its precision is 1 and its recall 0.02. The plain mean is 0.51: half marks for doing almost nothing.',
        '**F1** uses the **harmonic mean** instead: turn both fractions upside down, take their mean, and turn that back. Our 3/4 and 3/5 become 4/3 and 5/3. Their mean is 3/2, so F1 is 2/3. A tiny fraction is huge upside down, so the weaker score takes charge: that do-little filter gets 0.04. With P for precision and R for recall, the three steps tidy up into the formula below.',
      ],
      play: 'Drag the point into a corner where one score is high and the other low. Bluer is better. Then move β.',
      after: [
        'The plain mean’s bands are straight: one score can pay for the other. F1’s bands bend, so it is high only when **both are high, and close together**.',
        'When one mistake is worse, use **F-beta**. The number β (“beta”) says how much more recall matters than precision. F2 leans towards recall, F0.5 towards precision, and F1 treats them alike. Move β to see the formula, in which β² means β × β.',
        'If you have the counts, there is a short cut to F1. For our filter it gives 2/3 again:',
      ],
    },
    {
      name: 'F1',
      title: 'F1：不许“偏科”的总分',
      before: [
        '要给模型排名次，最好只用一个数。把精确率和召回率加起来除以 2 行不行？假设有个过滤器，50 封垃圾邮件只拦下 1 封，别的全部放行。它的精确率是 1，召回率是 0.02，算术平均竟有 0.51。几乎什么都没干，却拿到了一半的分。',
        '**F1** 改用**调和平均**：先取倒数，求平均，再倒回来。我们的 3/4 和 3/5，倒数是 4/3 和 5/3，平均得 3/2，再倒回来，F1 就是 2/3。一个数越小，倒数越大，所以结果主要由短板决定：刚才那个过滤器只能得 0.04。用 P 表示精确率，R 表示召回率，把这三步化简，就是下面的公式。',
      ],
      play: '把圆点拖到一项高、一项低的角落，比较两张图（颜色越蓝，得分越高）。再调一调 β。',
      after: [
        '算术平均的色带是直的，一项差，可以靠另一项补；F1 的色带是弯的，只有**两项都高，而且相差不大**，才能得高分。',
        '如果两种错误轻重不同，就用 **Fβ**。β 读作“贝塔”，表示召回率比精确率重要多少：F2 偏重召回率，F0.5 偏重精确率，F1 则一视同仁。拖动上面的 β 就能看到公式，其中 β² 就是 β × β。',
        '已知各格的计数时，F1 还有个简便算法。代入我们的数，结果同样是 2/3：',
      ],
    },
  ),

  averages: chapter(
    {
      name: 'Many classes',
      title: 'Many classes: micro, macro and weighted',
      before: [
        'A new model sorts photos into cats, dogs and foxes. Which class is positive? Each in turn. For “cat or not”, TP is the cell where the cat row meets the cat column. The rest of that row is FN, the rest of that column is FP, and all else is TN.',
        'That gives three small tables, and two roads to one score. Add the tables up and take one F1: that is **micro F1**, where every photo has one vote. Or take each table’s F1 and average them: that is **macro F1**, where every class has one vote. **Weighted F1** is like macro, but bigger classes get more votes.',
      ],
      play: 'Step through micro, macro and weighted. Then slide the foxes down to 5, and watch the bars.',
      after: [
        'As foxes grow rare, their few hits drown among the false alarms, and their F1 falls from 0.66 to 0.35. Macro F1 falls too, from 0.75 to 0.70, for the foxes keep their third of the vote. Micro F1 climbs, from 0.76 to 0.82. **Macro follows the rare class; micro follows the common ones.**',
        'Did you see that micro F1 equals accuracy? A fox called a cat is one FN for foxes and one FP for cats. So in the summed table FP and FN are equal, and precision, recall and F1 all come to right answers over all photos. This stops when a class is left out, or when a photo can have several labels or none.',
      ],
    },
    {
      name: '多分类',
      title: '多分类：微平均、宏平均与加权平均',
      before: [
        '换一个模型，它要把照片分成猫、狗、狐狸三类。谁当正类？轮流当。先只问“是不是猫”：猫这一行与猫这一列的交叉处是 TP，这一行的其余格子是 FN，这一列的其余格子是 FP，剩下的都是 TN。',
        '这样就得到三张小表。要合成一个指标，有两条路。先把表加起来，再算一次 F1，叫**微平均**，相当于每张照片一票；先算每张表的 F1，再取平均，叫**宏平均**，相当于每个类别一票。**加权平均**的步骤和宏平均一样，只是样本多的类别票也多。',
      ],
      play: '点“下一步”，把三种算法各走一遍。再把狐狸减到 5 张，看看几个指标怎么变。',
      after: [
        '狐狸变少以后，认对的没剩几张，误报却一张没少，这一类的 F1 从 0.66 跌到 0.35。狐狸再少也占三分之一的票，所以宏平均跟着从 0.75 降到 0.70；微平均却从 0.76 涨到了 0.82。**微平均跟着大类走，宏平均才看得见小类。**',
        '你发现微平均 F1 总等于准确率了吗？把狐狸认成猫，狐狸那张表记一个 FN，猫那张表就记一个 FP。所以合计表里 FP 与 FN 相等，精确率、召回率和 F1 都成了“判对的张数 ÷ 总张数”。不过，如果有的类别不参与平均，或者一张照片可以有多个标签、也可以没有标签，这个结论就不成立了。',
      ],
    },
  ),

  conventions: chapter(
    {
      name: 'Why numbers differ',
      title: 'Why your number differs from theirs',
      before: [
        'You and a friend score the same predictions. You get a macro F1 of 0.4, and your friend gets 0.625. Neither of you has slipped. The name “F1” leaves some choices open, and tools make them differently. Here are five to check.',
      ],
      play: 'Open each of the five. Can you change the predictions so that the sides agree?',
      after: [
        'These gaps can be wider than the gap between a good model and a poor one. Before you compare two F1s, **make sure that they follow the same recipe**.',
      ],
      quiz: {
        question:
          'A paper reports “F1 = 0.81” on five classes. On the same test set, your model has a macro F1 of 0.74. What do you know?',
        choices: [
          [
            'Their model is better',
            'Perhaps. But if 0.81 is a micro F1, their macro F1 might be below yours.',
          ],
          [
            'Too little to compare',
            'First find out which F1 they mean. With their confusion matrix, you could work out both the same way.',
          ],
          ['One of us miscounted', 'Both numbers can be right, even for one and the same model.'],
        ],
      },
    },
    {
      name: '为什么对不上',
      title: '为什么你算的和别人不一样',
      before: [
        '同一份预测结果，你算出宏平均 F1 是 0.4，同学却算出 0.625，而且谁都没算错。原来，“F1”这个名字背后还有些细节没有统一，不同的工具各有各的约定。对不上时，可以从下面五处查起。',
      ],
      play: '五种情况逐个看一看。你能改动预测，让几种算法的结果一致吗？',
      after: [
        '约定不同带来的差距，有时比好模型和差模型的差距还大。比较两个 F1 之前，**先确认口径一致**。',
      ],
      quiz: {
        question:
          '某论文在一个五分类任务上报告“F1 = 0.81”。在同一个测试集上，你的模型宏平均 F1 是 0.74。能得出什么结论？',
        choices: [
          ['论文的模型更好', '不一定。如果 0.81 是微平均，它的宏平均说不定比你的还低。'],
          ['暂时没法比较', '得先弄清它用的是哪种 F1。要是有它的混淆矩阵，就能按同一口径重算。'],
          ['肯定有人算错了', '就算是同一个模型，这两个数也可能都是对的。'],
        ],
      },
    },
  ),

  sampling: chapter(
    {
      name: 'How sure is it?',
      title: 'How sure, and which to report',
      before: [
        'Our filter’s F1 came from 100 emails, its **test set**. Another 100 would give another F1, just as ten tosses of a coin do not always give five heads.',
        'Suppose that over all the email in the world its F1 is exactly 2/3, and draw test sets at random. Each gives a dot and a bar. The bar is a **95% confidence interval**: a range worked out from that test set alone, in such a way that about 19 bars in 20 hold the true value.',
      ],
      play: 'Draw a few test sets. Then make them smaller, and much larger.',
      after: [
        'With 100 emails, F1 can easily be 0.1 too high or too low. To halve the bar you need about **four times the data**. So treat a small lead on a small test set with care: it may be luck.',
      ],
      quiz: {
        question:
          'On 50 emails, filter A has an F1 of 0.70 and filter B has 0.72. Which is better?',
        choices: [
          [
            'A',
            'Nothing points to A. Set the size to 50, and see how far one and the same filter jumps.',
          ],
          [
            'B',
            'B leads by 0.02. Set the size to 50, and see how far one and the same filter jumps.',
          ],
          [
            'Too soon to say',
            'One email more or less can move F1 that far. Test both on the same, larger set.',
          ],
        ],
      },
    },
    {
      name: '可信度与选择',
      title: '结果有多可信，又该报告哪个',
      before: [
        '过滤器的 F1 是用 100 封邮件测出来的，这些邮件叫**测试集**。换 100 封再测，结果就会不同，好比抛十次硬币，不会每回都恰好五次正面。',
        '假设在全世界的邮件上，它真正的 F1 恰好是 2/3。我们随机抽取测试集，每抽一次，画一个点和一条竖线。竖线叫 **95% 置信区间**，是只凭这一个测试集估出来的范围；照这个办法估 20 次，大约有 19 次能把真正的值包含在内。',
      ],
      play: '多抽几次看看。再把测试集调小、调大，观察竖线的长短。',
      after: [
        '只测 100 封，F1 偏高或偏低 0.1 都不稀奇。想让区间缩短一半，大约要**四倍的数据**。所以，小测试集上的一点点领先，别急着当真，那可能只是运气。',
      ],
      quiz: {
        question: '用 50 封邮件测试，过滤器甲的 F1 是 0.70，乙是 0.72。哪个更好？',
        choices: [
          ['甲更好', '没有证据说明甲更好。把邮件数调到 50，看看同一个过滤器的成绩能差多少。'],
          ['乙更好', '乙只领先 0.02。把邮件数调到 50，看看同一个过滤器的成绩能差多少。'],
          [
            '还不能下结论',
            '多判对一封邮件，F1 就能差这么多。应当换一个更大的测试集，让两者再比一次。',
          ],
        ],
      },
    },
  ),
});
