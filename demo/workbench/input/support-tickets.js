// A made-up log of three runs that sort support tickets, in English and in Chinese.

/** @import { Language } from '../../../web/language.js' */

const ROWS = 300;
/** How often each run is right. On the last channel, all are right less often. */
const SKILLS = [0.72, 0.77, 0.9];
const HANDICAP = 0.3;
/** How often each run refuses. */
const REFUSALS = [0.04, 0.015, 0];

const TEXTS = {
  en: {
    header: ['ticket', 'channel', 'true', 'pred_zero_shot', 'pred_few_shot', 'pred_fine_tuned'],
    channels: ['email', 'chat', 'web form', 'phone'],
    tickets: {
      billing: 'I was charged twice for order #',
      delivery: 'Where is my parcel? It is order #',
      login: 'I cannot sign in to see order #',
      refund: 'Please give me my money back for order #',
    },
    refusals: ['Sorry, I cannot help with that request.', 'I would need more context to say.'],
  },
  zh: {
    header: ['工单', '渠道', '真实', '预测_零样本', '预测_少样本', '预测_微调'],
    channels: ['邮件', '在线客服', '网页表单', '电话'],
    tickets: {
      账单: '这笔订单扣了两次款：',
      物流: '包裹到哪里了？订单号 ',
      登录: '登录不上去，看不了订单 ',
      退款: '请给这笔订单退款：',
    },
    refusals: [
      '很抱歉，我无法处理这类请求，请联系人工客服获取帮助。',
      '仅凭这条工单还无法判断类别，请提供更多的信息。',
    ],
  },
};

/** @param {Language} language */
export function supportTickets(language) {
  const { header, channels, tickets, refusals } = TEXTS[language];
  const kinds = Object.entries(tickets);
  // Park and Miller's generator, so that the example is the same every time.
  let state = 2027;
  const random = () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
  /** @type {<T>(list: T[]) => T} */
  const anyOf = (list) => list[Math.floor(random() * list.length)];

  const rows = Array.from({ length: ROWS }, (_, row) => {
    const [[truth, text], channel] = [anyOf(kinds), anyOf(channels)];
    const others = Object.keys(tickets).filter((kind) => kind !== truth);
    const handicap = channel === channels.at(-1) ? HANDICAP : 0;
    const answers = SKILLS.map((skill, run) => {
      if (random() < REFUSALS[run]) return anyOf(refusals);
      return random() < skill - handicap ? truth : anyOf(others);
    });
    return [`${text}${1001 + row}`, channel, truth, ...answers];
  });
  return {
    yTrue: [header, ...rows].map((cells) => cells.join('\t')).join('\n'),
    options: { by: [header[1]] },
  };
}
