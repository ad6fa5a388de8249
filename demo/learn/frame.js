// A widget in an <iframe> on a teacher's page: the code to paste there, and the page's half of it.

/**
 * For course systems that strip scripts: each widget's height in a frame 800 pixels wide, with a
 * little to spare. A test holds these to the widgets.
 * @type {Record<string, number>}
 */
const HEIGHTS = {
  outcomes: 920,
  accuracy: 660,
  'precision-recall': 680,
  threshold: 680,
  f1: 680,
  averages: 980,
  conventions: 680,
  sampling: 680,
  curves: 700,
  calibration: 560,
  entities: 660,
  masks: 680,
  exercises: 1800,
};

const FIT_FRAMES = `addEventListener('message', (e) => { for (const frame of document.querySelectorAll('iframe')) if (frame.contentWindow === e.source && e.data.f1LessonHeight) frame.height = e.data.f1LessonHeight; });`;

/**
 * @param {string} widget
 * @param {string} address
 * @param {string} title
 */
export const frameCode = (widget, address, title) =>
  `<iframe src="${address.replaceAll('&', '&amp;')}" title="${title}" width="800" height="${HEIGHTS[widget]}" style="max-width: 100%; border: 0"></iframe>
<script>${FIT_FRAMES}</script>`;

/** Tells the page around a frame how tall the frame should be, now and at every change. */
export function reportHeight() {
  const root = document.documentElement;
  new ResizeObserver(() => {
    parent.postMessage({ f1LessonHeight: Math.ceil(root.getBoundingClientRect().height) }, '*');
  }).observe(root);
}
