// One board's h, tile by tile.

import { html } from "lit";
import * as wasm from "#wasm";
import { toFields } from "../../engine/fields.js";
import { namedBoard } from "../parts.js";
import { BEGINNING, WatchedFigure } from "./figure.js";

export class EstimateFigure extends WatchedFigure {
  #requests;
  #overview;

  /**
   * @param {import("../../app/app.js").App} app
   * @param {import("../../state/state.js").State[]} requests one puzzle, with each heuristic
   */
  constructor(app, requests) {
    super(app, requests.length - 1, requests[0], BEGINNING);
    this.#requests = requests;
    this.#overview = wasm.overview(toFields(requests[0]));
  }

  choices() {
    return this.text.figures.estimate.choices;
  }

  moved() {
    this.watcher.open(this.#requests[this.playback.position], BEGINNING);
  }

  picture() {
    const { app, text } = this;
    const { start, goal } = this.#overview;
    return html`<div class="board-pair">
      ${namedBoard(app, text.board, start, { goal, terms: this.frame?.terms })}
      ${namedBoard(app, text.goal, goal)}
    </div>`;
  }

  caption() {
    const { terms, focus } = this.frame ?? {};
    return terms ? this.text.estimateSum(terms, focus?.estimate ?? 0) : undefined;
  }
}
