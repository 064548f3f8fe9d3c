// A search that cannot succeed lights up all that it can reach.

import { html } from "lit";
import * as wasm from "#wasm";
import { toFields } from "../../engine/fields.js";
import { MAP_COLOURS, map } from "../../search/panels/map.js";
import { BEGINNING, WatchedFigure } from "./figure.js";

const STAGES = 6;

export class MapFigure extends WatchedFigure {
  #overview;

  /**
   * @param {import("../../app/app.js").App} app
   * @param {import("../../state/state.js").State} request
   */
  constructor(app, request) {
    super(app, STAGES, request, BEGINNING);
    this.#overview = wasm.overview(toFields(request));
  }

  view() {
    return { map: MAP_COLOURS };
  }

  moved() {
    const share = this.playback.position / STAGES;
    this.watcher.move(() => ({
      position: { step: Math.round((this.frame?.lastStep ?? 0) * share ** 2), child: 0 },
    }));
  }

  picture() {
    return html`<div class="exhibit-canvas tall">${map(this, this.#overview)}</div>`;
  }

  caption() {
    const text = this.text.figures.map;
    const say = this.report ? text.end : text.step;
    return this.frame && say(this.frame.counters.stored, this.#overview.arrangements);
  }
}
