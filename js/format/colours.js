// The colours of the elements, the pictures and the HTML report.

/** Light, then dark. Every colour that is used for text has a contrast of 4.5 or more. */
export const COLOURS = {
  paper: ['#f8f7f4', '#12151a'],
  surface: ['#ffffff', '#191d24'],
  wash: ['#f3f2ee', '#222730'],
  line: ['#e3e1db', '#2e343f'],
  edge: ['#bdbab2', '#4d5563'],
  ink: ['#1b2028', '#e9ecf1'],
  muted: ['#5c6470', '#a0a9b7'],
  accent: ['#1f5fa8', '#84b8f2'],
  danger: ['#b3261e', '#ff9d94'],
  tp: ['#1f5fa8', '#84b8f2'],
  fp: ['#a34b00', '#f3ae6b'],
  fn: ['#9c3a7a', '#eb9fd0'],
  tn: ['#3d6b62', '#8cc4b8'],
  'wrong-dot': ['#d9730d', '#f3ae6b'],
};

/** Blue for right answers and orange for errors: a pair that colour-blind readers tell apart. */
export const RAMPS = {
  right: [
    ['#e9f1fa', '#d3e3f5', '#b3d0ed', '#8db7e2', '#69a0d7', '#2f6fb5', '#1f5799'],
    ['#1c2836', '#1e3249', '#203d5e', '#224873', '#245489', '#27609f', '#2a6cb5'],
  ],
  wrong: [
    ['#fef4e9', '#fdebd7', '#fbdfc2', '#fad4ad', '#f8c896', '#f6bb7f', '#f3ae6b'],
    ['#2c2621', '#392c20', '#473320', '#553a1f', '#64411e', '#73481c', '#834f1a'],
  ],
};

/** From this step on, the blue ramp needs white text. */
export const FIRST_DARK_STEP = 5;
