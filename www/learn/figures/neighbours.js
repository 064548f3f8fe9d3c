// One board and those that are a move away. Picking one walks along that edge.

import { html } from "lit";
import * as wasm from "#wasm";
import { thumbnail } from "../../widgets/thumbnail.js";
import { namedBoard } from "../parts.js";
import { Figure } from "./figure.js";

/** @import { Move } from "#types" */

export class NeighboursFigure extends Figure {
  #board;

  /**
   * @param {import("../../app/app.js").App} app
   * @param {string} board
   */
  constructor(app, board) {
    super(app, 0);
    this.#board = board;
  }

  /** For each way that a tile can be pushed: the blank's move, or "" if there is no such tile. */
  get #moves() {
    return [..."DURL"].map((push) => /** @type {Move | ""} */ (wasm.pushTile(this.#board, push)));
  }

  picture() {
    const { app } = this;
    const text = this.text.figures.neighbours;
    // A button stays when its move is gone, or the keyboard's focus would go with it.
    const edge = (/** @type {Move | ""} */ move) => {
      const board = wasm.replay(this.#board, move);
      const follow = () => {
        this.#board = board;
        app.refresh();
      };
      return html`<button class="node-card" aria-disabled=${!move} @click=${follow}>
        ${move ? thumbnail(board, app.theme.name) : ""}<small>${move ? text.moves[move] : text.wall}</small>
      </button>`;
    };
    return html`<div class="neighbours">${this.#moves.map(edge)}${namedBoard(app, text.here, this.#board)}</div>`;
  }

  caption() {
    return this.text.figures.neighbours.caption(this.#moves.filter(Boolean).length);
  }
}
