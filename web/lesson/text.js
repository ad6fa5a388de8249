// How the lesson's texts and numbers reach the page.
import { html } from 'lit';
import { showCount, showScore } from '../numbers.js';

const MARKUP = /(\*\*[^*]+\*\*|\b(?:TP|FP|FN|TN)\b)/;

/**
 * Puts values in the place of each `{name}`.
 * @param {string} text
 * @param {Record<string, number | string>} values
 */
export const fill = (text, values) =>
  text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === 'number' ? showCount(value) : value;
  });

/**
 * Makes `**a new term**` bold, gives TP, FP, FN and TN their colours, and keeps `a = b` on one line.
 * @param {string} text
 */
export const rich = (text) =>
  text
    .replaceAll(' = ', '\u00a0=\u00a0')
    .split(MARKUP)
    .map((part, i) => {
      if (i % 2 === 0) return part;
      if (part.startsWith('**')) return html`<strong>${part.slice(2, -2)}</strong>`;
      return html`<b class=${part.toLowerCase()}>${part}</b>`;
    });

/**
 * A score that ends within four places is written in full, as on paper, and any other gets three.
 * So no tie is ever rounded, which schools and Python do differently.
 * @param {number} score
 */
export const placesOf = (score) =>
  [0, 1, 2, 3, 4].find((places) => Math.abs(score - Number(score.toFixed(places))) < 1e-12) ?? 3;

/**
 * The places of a score that is yet to be rounded to two. 0.5446 written as 0.545 would round up.
 * @param {number} score
 */
export function placesBeforeRounding(score) {
  let places = placesOf(score);
  while (/\.\d\d50*$/.test(score.toFixed(places)) && Number(score.toFixed(places)) > score + 1e-12)
    places++;
  return places;
}

/** @param {number} score */
export const showShort = (score) => showScore(score, placesOf(score));
