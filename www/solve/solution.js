// Solving the current puzzle in the worker, and playing the answer.

import * as wasm from "#wasm";
import { Playback } from "../widgets/playback.js";

/** @import { Counters, PathStep, Report } from "#types" */
/** @import { App } from "../app/app.js" */

/** @typedef {{ report: Report, milliseconds: number }} Answer */

/** The boards in one page of the strip. The longest 8-puzzle solution fills one exactly. */
export const PAGE_LENGTH = 32;

export class Solution {
  /** @type {Partial<Counters> | undefined} the work so far, while the worker is busy */
  progress;
  /** @type {Answer | undefined} */
  answer;
  /** @type {Playback | undefined} */
  playback;
  /** @type {{ report: Report, step: PathStep } | undefined} */
  hint;
  /** @type {PathStep[]} */
  #page = [];
  #rate = 2;
  /** @type {AbortController | undefined} */
  #running;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.onChange((previous) => {
      if (app.requestDiffersFrom(previous)) this.clear();
      else if (app.state.view !== previous.view) this.playback?.pause();
    });
  }

  /** The steps around the playback's position. */
  get page() {
    const { report } = this.answer ?? {};
    if (!report || !this.playback) return [];
    const first = this.playback.position - (this.playback.position % PAGE_LENGTH);
    if (this.#page[0]?.number !== first) {
      this.#page = wasm.pathSteps(report.start, report.moves ?? "", first, first + PAGE_LENGTH);
    }
    return this.#page;
  }

  /** @returns {PathStep | undefined} the step on screen */
  get step() {
    return this.page[(this.playback?.position ?? 0) % PAGE_LENGTH];
  }

  /** Stops whatever is running and forgets its answer. */
  clear() {
    this.#running?.abort();
    this.playback?.pause();
    this.#rate = this.playback?.rate ?? this.#rate;
    this.progress = this.answer = this.playback = this.hint = undefined;
    this.#page = [];
    this.#app.refresh();
  }

  async solve() {
    await this.#ask(this.#app.request, (answer) => this.#play(answer));
  }

  /** @param {Answer} answer */
  #play(answer) {
    this.answer = answer;
    if (!answer.report.length) return;
    this.playback = new Playback(answer.report.length, this.#rate, () => this.#app.refresh());
    this.playback.play();
  }

  async askForHint() {
    const { start, goal } = this.#app.overview;
    await this.#ask({ start, goal }, (answer) => {
      const { report } = answer;
      if (report.moves) this.hint = { report, step: wasm.pathSteps(start, report.moves, 1, 2)[0] };
      else this.answer = answer;
    });
  }

  /**
   * @param {object} request
   * @param {(answer: Answer) => void} show is not called if anything has stopped the request
   */
  async #ask(request, show) {
    this.clear();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const onProgress = (/** @type {Counters} */ counters) => {
      this.progress = counters;
      this.#app.refresh();
    };
    this.progress = {};
    try {
      show(await this.#app.engine.call("timedSolve", request, { signal, onProgress }));
    } catch (error) {
      this.#app.report(error);
    } finally {
      if (!signal.aborted) this.progress = undefined;
      this.#app.refresh();
    }
  }
}
