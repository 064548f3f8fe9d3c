import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import { styleMap } from "lit/directives/style-map.js";
import { drawBoard, gridOf } from "../draw/board.js";
import "./surface.js";

/** @import { Frame } from "./surface.js" */

/**
 * A small picture of a board, with one tile marked if there is one to mark.
 * @param {string} board
 * @param {string} theme
 * @param {number[]} [marked] tiles
 */
export function thumbnail(board, theme, marked = []) {
  const grid = gridOf(board);
  const painter =
    () =>
    (/** @type {Frame} */ { context, width, palette }) =>
      drawBoard(context, palette, grid, { x: 0, y: 0, width }, { marked });
  return html`<slidelab-surface
    class="thumbnail"
    role="img"
    aria-label=${board}
    style=${styleMap({ aspectRatio: grid.cols / grid.rows })}
    .theme=${theme}
    .paint=${guard([board, String(marked)], painter)}
  ></slidelab-surface>`;
}
