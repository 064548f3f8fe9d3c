// The duplicate detectors at work in the middle of one search.

import { html, nothing } from "lit";
import * as wasm from "#wasm";
import { toFields } from "../../engine/fields.js";
import { count } from "../../messages/format.js";
import { lookUp } from "../../search/panels/look-up.js";
import { namedBoard, readings } from "../parts.js";
import { WatchedFigure } from "./figure.js";

/** @import { App } from "../../app/app.js" */
/** @import { State } from "../../state/state.js" */

/** Late enough for the detector to be well filled, and early enough for the worst modulus. */
const STEP = 2000;
const LOOK_UPS = 4;
const MODULI = [1000003, 999999, 1009, 9];

/** Every node has two children at least. */
const momentOf = (/** @type {number} */ lookUp) => ({
  step: STEP + Math.floor(lookUp / 2),
  child: 1 + (lookUp % 2),
});

const settingsOf = (/** @type {State} */ request) => wasm.overview(toFields(request)).settings;

class DetectorFigure extends WatchedFigure {
  /**
   * @param {App} app
   * @param {number} length
   * @param {State} request
   */
  constructor(app, length, request) {
    super(app, length, request, momentOf(0));
    this.settings = settingsOf(request);
  }

  view() {
    return { detector: true };
  }

  /** @returns {unknown} */
  picture() {
    const { app, frame } = this;
    const probe = frame?.detector?.probe;
    if (!probe || frame.event.kind !== "child") return nothing;
    return html`<div class="beside">
      ${namedBoard(app, this.text.child, frame.event.board)}
      <div class="working">${lookUp(app.text, probe, this.settings)}</div>
    </div>`;
  }
}

export class LookUpFigure extends DetectorFigure {
  /**
   * @param {App} app
   * @param {State} request
   */
  constructor(app, request) {
    super(app, LOOK_UPS - 1, request);
  }

  moved() {
    this.watcher.seek(momentOf(this.playback.position));
  }

  caption() {
    const detector = this.frame?.detector;
    return detector?.probe ? this.text.lookUp(detector.probe.found, detector.entries) : undefined;
  }
}

export class ModulusFigure extends DetectorFigure {
  #request;

  /**
   * @param {App} app
   * @param {State} request
   */
  constructor(app, request) {
    super(app, MODULI.length - 1, { ...request, modulus: String(MODULI[0]) });
    this.#request = request;
  }

  choices() {
    return MODULI.map(count);
  }

  moved() {
    const request = { ...this.#request, modulus: String(MODULI[this.playback.position]) };
    this.settings = settingsOf(request);
    this.watcher.open(request, momentOf(0));
  }

  picture() {
    const { frame } = this;
    const text = this.app.text.seen;
    const chains = frame?.detector?.chains;
    if (!chains) return nothing;
    const figures = readings([
      [text.used, count(chains.used)],
      [text.longest, count(chains.longest)],
      [text.probes, count(frame.counters.probes)],
    ]);
    return html`${figures}${super.picture()}`;
  }

  caption() {
    const detector = this.frame?.detector;
    if (!detector?.chains) return undefined;
    return this.text.figures.modulus.caption(
      this.settings.modulus,
      detector.entries,
      detector.chains.used,
    );
  }
}
