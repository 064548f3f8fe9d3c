// Solving the current puzzle in the worker, and playing the answer.

import * as wasm from "#wasm";
import { Task } from "../engine/task.js";
import { requestOf } from "../state/state.js";
import { Path } from "./path.js";

/** @import { PathStep, Report, SolveProgress } from "#types" */
/** @import { App } from "../app/app.js" */
/** @import { State } from "../state/state.js" */

/** @typedef {{ report: Report, milliseconds: number }} Answer */
/**
 * What it takes to show an answer again: ours, or the text of the visitor's own.
 * @typedef {object} Shown
 * @property {State} request
 * @property {Answer} [answer]
 * @property {Way} [way]
 * @property {string} [checked]
 * @property {number} [position]
 */
/** @typedef {"shortest" | "rows"} Way */

export class Solution {
  /** Whether the strip may be drawn. It waits for the first frame of the playback. */
  hasStrip = false;
  /** @type {Answer | undefined} */
  answer;
  /** @type {Path | undefined} */
  path;
  /** @type {{ report: Report, step: PathStep } | undefined} */
  hint;
  /** @type {{ verdict: import("#types").MovesVerdict, namesTiles: boolean, text: string } | undefined} */
  marking;
  /** @type {import("./player.js").Notation} how the moves are written for copying */
  notation = "blank";
  /** @type {State} what the answer on show was asked for */
  #request = {};
  /** @type {((report: Report) => void) | undefined} shows an answer that is not the last */
  #settle;
  /** @type {Report | undefined} the path behind the last hint */
  #hinted;
  /** @type {number | undefined} the speed, if the visitor has chosen one */
  #rate;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    /** @type {Task<SolveProgress>} */
    this.task = new Task(app);
    app.onChange((previous) => {
      if (app.requestDiffersFrom(previous)) this.clear();
      else if (app.state.view !== previous.view) this.playback?.pause();
    });
  }

  get playback() {
    return this.path?.playback;
  }

  /** @returns {Way} */
  get way() {
    return this.path?.stages ? "rows" : "shortest";
  }

  /** @returns {Shown | undefined} */
  get shown() {
    const { answer, way, marking, playback } = this;
    if (!answer && !marking) return undefined;
    const position = playback?.position;
    return { request: this.#request, answer, way, checked: marking?.text, position };
  }

  /** @param {Shown | undefined} shown is shown again, paused, if it answers the present request */
  async restore(shown) {
    if (!shown || this.#app.requestDiffersFrom(shown.request)) return;
    this.clear();
    const { answer, way = "shortest", checked = "", position = 0 } = shown;
    this.answer = answer;
    if (answer) this.playWay(way, position);
    else await this.check(checked, position);
  }

  /** Stops whatever is running, and leaves its answer to Undo. */
  clear() {
    this.#app.editor.remember(this.shown);
    this.task.cancel();
    this.#dropPath();
    this.answer = this.hint = this.marking = undefined;
  }

  #dropPath() {
    const { path } = this;
    path?.playback.pause();
    if (path && path.playback.rate !== path.usualRate) this.#rate = path.playback.rate;
    this.path = undefined;
  }

  /** @param {number} [position] where to stand, and not play */
  async solve(position) {
    this.clear();
    await this.#ask(this.#app.request, (answer) => {
      this.answer = answer;
      this.playWay("shortest", position);
    });
  }

  /**
   * Shows the answer's own path, or the way that a person can learn.
   * @param {Way} way
   * @param {number} [position]
   */
  playWay(way, position) {
    const { start, goal } = this.#app.overview;
    const rows = way === "rows" ? wasm.rowByRow(start, goal) : undefined;
    this.#playPath(rows ?? { moves: this.answer?.report.moves ?? "" }, position);
    // Space then pauses, whichever button began this.
    if (position === undefined) this.#app.focus(".stage .main");
  }

  /**
   * @param {{ moves: string, stages?: import("#types").Stage[] }} way
   * @param {number} [position]
   */
  #playPath(way, position) {
    const { state, overview } = this.#app;
    this.#request = requestOf(state);
    this.#dropPath();
    if (!way.moves) return;
    this.path = new Path(overview.start, way, this.#rate, () => this.#show({ hint: undefined }));
    if (position === undefined) this.path.playback.play();
    else this.path.playback.seek(position);
    this.hasStrip = false;
    requestAnimationFrame(() => setTimeout(() => this.#show({ hasStrip: true })));
  }

  /** @param {Partial<Solution>} patch */
  #show(patch) {
    Object.assign(this, patch);
    this.#app.refresh();
  }

  /**
   * Marks the visitor's own moves, and plays as many of them as can be played.
   * @param {string} moves
   * @param {number} [position]
   */
  async check(moves, position) {
    this.clear();
    const { start, goal, settings } = this.#app.overview;
    const request = { start, goal, moves, cost: settings.cost, effort: "quick" };
    await this.#run(async ({ signal }) => {
      const engine = await this.#app.markingEngine();
      const verdict = await engine.call("check", request, { signal });
      const convention = verdict.worksAs ?? undefined;
      const shown = convention
        ? await engine.call("check", { ...request, convention }, { signal })
        : verdict;
      this.marking = { verdict: shown, namesTiles: convention === "tile", text: moves };
      this.#playPath(shown, position);
      if (position === undefined) this.#app.reveal(".outcome");
    }, "moves");
  }

  /** Stops the search, and takes its best answer if it has one. */
  stop() {
    const best = this.task.progress?.best;
    this.task.cancel();
    if (best) this.#settle?.(best);
  }

  /** Finds the next move from the board on screen. A playback waits meanwhile. */
  async askForHint() {
    const { editor, overview } = this.#app;
    this.playback?.pause();
    if (editor.shown("start") === overview.goal) this.playback?.seek(0);
    // Our own answer always shows its next move.
    if (this.answer && this.path) return;
    const [start, goal] = [editor.shown("start"), overview.goal];
    const show = (/** @type {Report} */ report) => {
      if (start !== editor.shown("start")) return;
      this.#hinted = report;
      this.hint = { report, step: wasm.pathSteps(start, report.moves ?? "", 1, 2)[0] };
    };
    const rest = this.#restOfHint(start, goal);
    if (rest) await this.#run(async () => show(rest));
    else
      await this.#ask(
        { start, goal, cost: overview.settings.cost, effort: "quick" },
        ({ report }) => show(report),
      );
  }

  /**
   * If the last hint was taken, the rest of its path. Fresh answers that are not proven shortest
   * could lead round in a circle.
   * @param {string} start
   * @param {string} goal
   * @returns {Report | undefined}
   */
  #restOfHint(start, goal) {
    const last = this.#hinted;
    if (!last?.moves || last.goal !== goal || wasm.replay(last.start, last.moves[0]) !== start)
      return undefined;
    return { ...last, start, moves: last.moves.slice(1), length: last.moves.length - 1 };
  }

  /**
   * @param {object} request
   * @param {(answer: Answer) => void} show is not called if anything has stopped the request
   */
  async #ask(request, show) {
    const began = performance.now();
    this.#settle = (report) => show({ report, milliseconds: performance.now() - began });
    await this.#run(async (controls) => show(await this.#app.timedSolve(request, controls)));
  }

  /** @type {Solution["task"]["run"]} */
  #run(work, source) {
    this.#app.dismissNotice();
    return this.task.run(work, source);
  }
}
