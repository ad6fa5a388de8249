import type { Grid } from './grid.js';
export type Viewport = {
    top: number;
    left: number;
    size: number;
};
/**
 * @param {HTMLCanvasElement} canvas
 * @param {Grid} grid
 * @param {Uint8Array} steps The colour step of each cell.
 * @param {Viewport} viewport
 * @param {number} marked The place of the class whose row and column are shaded, or -1.
 */
export declare function paint(canvas: HTMLCanvasElement, grid: Grid, steps: Uint8Array, viewport: Viewport, marked: number): void;
