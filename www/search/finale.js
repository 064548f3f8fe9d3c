// What follows the goal: the hops back along the parent indices, then the path on the board.

import * as wasm from "#wasm";
import { Playback } from "../widgets/playback.js";

const SLOWEST_RATE = 1.5;
const LONGEST_SECONDS = 24;

export class Finale {
  #report;

  /**
   * @param {import("#types").Report} report
   * @param {() => void} changed
   */
  constructor(report, changed) {
    this.#report = report;
    this.length = report.length ?? 0;
    const steps = 2 * this.length;
    this.playback = new Playback(steps, Math.max(SLOWEST_RATE, steps / LONGEST_SECONDS), changed);
  }

  /** The parent indices that have been followed. */
  get hops() {
    return Math.min(this.playback.position, this.length);
  }

  /** The step of the path that is on the board, once the hops are over. */
  get step() {
    const number = this.playback.position - this.length;
    const { start, moves } = this.#report;
    return number > 0 ? wasm.pathSteps(start, moves ?? "", number, number + 1)[0] : undefined;
  }
}
