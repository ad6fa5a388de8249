// The words around the chapters.
import { wording } from '../../../web/language.js';

export const WORDS = wording({
  title: { en: 'From four counts to F1', zh: '从混淆矩阵到 F1' },
  opening: {
    en: 'A model is right 90% of the time. Is it any good? It may be useless. Here you will see why, work out better scores by hand, and learn which one to trust.',
    zh: '一个模型十次能答对九次，它算好模型吗？未必，它可能毫无用处。这一课就来弄清其中的道理，亲手算一算更可靠的指标，并学会在它们之间做选择。',
  },
  needs: {
    en: 'Eight short chapters take about 25 minutes, and two more go further. You need only fractions.',
    zh: '前八节是基础，约 25 分钟；后两节是拓展。会算分数就能学。',
  },
  contents: { en: 'Contents', zh: '目录' },
  chapter: { en: 'Chapter {number}', zh: '第 {number} 节' },
  play: { en: 'Try it. ', zh: '试一试　' },
  showAlone: { en: 'Show on its own', zh: '单独显示' },
  yourTurn: { en: 'Your turn', zh: '练一练' },
  right: { en: '✓ Right. ', zh: '✓ 答对了。' },
  wrong: { en: 'Not quite. ', zh: '再想想。' },
  guideTitle: { en: 'Which score should you report?', zh: '到底该报告哪个指标？' },
  guide: {
    en: [
      ['The classes are about the same size, and all mistakes cost the same', '**Accuracy**'],
      ['You are looking for one class, and both mistakes matter', '**F1** of that class'],
      ['A miss is worse, as in screening for a disease', '**Recall** beside precision, or **F2**'],
      ['A false alarm is worse, as in blocking email', '**Precision** beside recall, or **F0.5**'],
      ['Many classes, and the rare ones matter as much', '**Macro F1**'],
      ['Many classes, and every item matters the same', '**Micro F1**, or **weighted F1**'],
    ],
    zh: [
      ['各类数量相当，各种错误的代价也差不多', '**准确率**'],
      ['只关心某一类，误报、漏报都要紧', '这一类的 **F1**'],
      ['更怕漏报，如疾病筛查', '**召回率**（附上精确率）或 **F2**'],
      ['更怕误报，如拦截邮件', '**精确率**（附上召回率）或 **F0.5**'],
      ['多分类，样本少的类别同样重要', '**宏平均 F1**'],
      ['多分类，每个样本同样重要', '**微平均 F1** 或**加权平均 F1**'],
    ],
  },
  always: {
    en: 'Choose before you see the results. Then name the variant, give the size of the test set and the interval, and **show the confusion matrix**: from it, a reader can work out any of the others.',
    zh: '指标要在看到结果之前选定。报告时写明用的是哪一种，给出测试集的大小和置信区间，并**附上混淆矩阵**：有了它，别的指标读者都能自己算出来。',
  },
  exercises: { en: 'Exercises', zh: '课后练习' },
  exercisesOpening: {
    en: 'Six exercises to do with pencil and paper. A new set brings new numbers.',
    zh: '一共六道题，拿出纸笔算一算。做完还可以换一组数字再练。',
  },
  ownData: { en: 'Have predictions of your own?', zh: '手头有自己的预测结果？' },
  toWorkbench: { en: 'Paste them into the workbench.', zh: '粘贴到工作台里算一算。' },
  teachers: { en: 'For teachers', zh: '给老师' },
  homework: { en: 'Set the exercises', zh: '布置练习' },
  homeworkHow: {
    en: 'This link gives everyone the set above, in either language. Any word or number names a set, so each class or student can have their own. Answers are marked in the student’s browser and sent nowhere.',
    zh: '把这个链接发给学生，大家做的就是上面这一组题，中英文版数字相同。题组编号可以是任意文字或数字，按班级、按学号出题都行。批改在学生的浏览器里完成，不上传任何内容。',
  },
  ownComputer: {
    en: 'This copy of the lesson is on your own computer, so its address opens for nobody else. If the lesson is also on a website, give that address to get links for your class.',
    zh: '这份教程在你自己的电脑上，它的地址别人打不开。如果教程已经放到了网站上，填入那个网址，就能生成发给学生的链接。',
  },
  home: { en: 'The lesson’s web address', zh: '教程的网址' },
  badHome: {
    en: 'Give a whole address that students can reach, starting with https:// or http://.',
    zh: '请填写学生能访问的完整网址，以 https:// 或 http:// 开头。',
  },
  homeworkByName: {
    en: 'With no website, hand out the lesson as a single file (see below), and have students type “{seed}” in the Set box. Everyone then gets the set above, in either language. Any word or number names a set.',
    zh: '没有网站也不要紧：把教程的单文件版（见下文）发给学生，让他们在“题组编号”里填“{seed}”，做的就是上面这一组题，中英文版数字相同。编号可以是任意文字或数字。',
  },
  embedHere: {
    en: 'With no web address, this code works on this computer only.',
    zh: '还没有填网址，这段代码只在这台电脑上有效。',
  },
  homeworkLink: { en: 'Link to this set', zh: '本组练习的链接' },
  paper: { en: 'On paper', zh: '打印' },
  paperHow: {
    en: 'The same set fits one page, with a worked key on another.',
    zh: '同一组题可以印成一页练习卷，带过程的答案另起一页。',
  },
  paperLink: { en: 'Open the worksheet.', zh: '打开练习卷。' },
  embed: { en: 'In a slide or course page', zh: '放进课件或课程网页' },
  embedHow: {
    en: 'Each chapter’s heading is a link to that chapter. To show one widget alone, pick it and copy the code.',
    zh: '每一节的标题都是指向这一节的链接。如果只想用某个互动图，选中它，复制下面的代码即可。',
  },
  whichWidget: { en: 'Widget to embed', zh: '要嵌入的互动图' },
  embedCode: { en: 'Code to embed', zh: '嵌入代码' },
  offline: { en: 'Without a network', zh: '离线使用' },
  offlineHow: {
    en: 'Once this page has loaded, it needs no network. The project’s command “npm run build:site” also writes it as a single HTML file, which opens from a memory stick.',
    zh: '页面打开以后就不再需要网络。在项目里运行 npm run build:site，还能得到单个 HTML 文件的版本，拷进 U 盘，双击就能用。',
  },
  noWidget: {
    en: 'This link names no widget. The widgets are: {names}.',
    zh: '链接里的互动图名称有误。可用的名称有：{names}。',
  },
  wholeLesson: { en: 'Open the whole lesson.', zh: '打开完整教程。' },
});
