import type { Grid, Normalize } from './grid.js';
export type Viewport = {
    top: number;
    left: number;
    size: number;
};
/**
 * Where each non-zero cell stands, and how heavy it is.
 * @param {Grid} grid
 * @param {Normalize} shares
 */
export declare function dotsOf(grid: Grid, shares: Normalize): {
    row: number;
    column: number;
    count: number;
    ramp: "right" | "wrong";
    weight: number;
    step: number;
}[];
/**
 * @param {HTMLCanvasElement} canvas
 * @param {ReturnType<typeof dotsOf>} dots
 * @param {Viewport} viewport
 * @param {number} marked The index of the class whose row and column are shaded, or -1.
 */
export declare function paint(canvas: HTMLCanvasElement, dots: ReturnType<typeof dotsOf>, { top, left, size }: Viewport, marked: number): void;
