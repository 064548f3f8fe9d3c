// BFS a whole layer at a time.

import { html } from "lit";
import { layers } from "../../search/panels/layers.js";
import { BEGINNING, END, WatchedFigure } from "./figure.js";

export class LayersFigure extends WatchedFigure {
  /** @type {number[]} */
  #sizes = [];

  /**
   * @param {import("../../app/app.js").App} app
   * @param {import("../../state/state.js").State} request whose goal is in the last layer
   */
  constructor(app, request) {
    super(app, 0, request, BEGINNING);
  }

  view() {
    return { layers: true };
  }

  /** @param {import("#wasm-lab").FullFrame} frame */
  arrived(frame) {
    this.#sizes = frame.layers?.map((layer) => layer.eventual) ?? [];
    this.playback.length = this.#sizes.length;
  }

  moved() {
    const { position, atEnd } = this.playback;
    const step = this.#sizes.slice(0, position).reduce((sum, size) => sum + size, 0);
    this.watcher.seek(atEnd ? END : { step, child: 0 });
  }

  picture() {
    const { app, frame } = this;
    return html`<div class="exhibit-canvas tall">${layers({ app, frame, scale: "log" })}</div>`;
  }

  caption() {
    const { frame, report } = this;
    const text = this.text.figures.layers;
    if (report) return text.end(report);
    return frame && text.step(frame.counters.maxDepth, frame.frontier);
  }
}
