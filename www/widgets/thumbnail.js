import { html } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { drawBoard, gridOf } from "../draw/board.js";
import { define } from "./define.js";
import { Surface } from "./surface.js";

/** A strip of thumbnails fills over a few frames, so that the board beside it never stutters. */
const MOST_IN_A_FRAME = 6;

/** @type {Set<Thumbnail>} */
const waiting = new Set();

function drawSome() {
  for (const thumbnail of [...waiting].slice(0, MOST_IN_A_FRAME)) {
    waiting.delete(thumbnail);
    thumbnail.drawNow();
  }
  if (waiting.size > 0) requestAnimationFrame(drawSome);
}

class Thumbnail extends Surface {
  static properties = {
    board: {},
    marked: {
      hasChanged: (/** @type {unknown} */ now, /** @type {unknown} */ was) =>
        String(now) !== String(was),
    },
  };

  constructor() {
    super();
    this.board = "";
    /** @type {number[]} */
    this.marked = [];
  }

  resized() {
    this.redraw();
  }

  redraw() {
    if (waiting.size === 0) requestAnimationFrame(drawSome);
    waiting.add(this);
  }

  /** @param {import("./surface.js").Frame} frame */
  draw({ context, width, palette }) {
    drawBoard(context, palette, gridOf(this.board), { x: 0, y: 0, width }, { marked: this.marked });
  }
}

define("slidelab-thumbnail", Thumbnail);

/**
 * A small picture of a board.
 * @param {string} board
 * @param {string} theme
 * @param {number[]} [marked] tiles to draw attention to
 */
export function thumbnail(board, theme, marked = []) {
  const { rows, cols } = gridOf(board);
  return html`<slidelab-thumbnail
    class="thumbnail"
    role="img"
    aria-label=${board}
    style=${styleMap({ aspectRatio: cols / rows })}
    .theme=${theme}
    .board=${board}
    .marked=${marked}
  ></slidelab-thumbnail>`;
}
