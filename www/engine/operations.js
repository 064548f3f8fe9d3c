// A solver's long operations. A browser runs them in a worker, and Node calls them directly.

import { toFields, toText } from "./fields.js";
import { runAndFree, timed } from "./slices.js";

/** @import { SolveProgress } from "#types" */
/** @import { Controls } from "../package/api.js" */
/** @typedef {import("./remote.js").Remote<ReturnType<typeof operationsOf>>} Solver */

/** @param {Pick<typeof import("#wasm"), "Solving" | "SolvingAll" | "scramble">} wasm */
export function operationsOf(wasm) {
  /**
   * @param {object} request
   * @param {Controls<SolveProgress>} controls
   */
  async function solve(request, controls) {
    return runAndFree(new wasm.Solving(toFields(request)), controls);
  }

  /**
   * @param {{ starts: unknown[] }} request
   * @param {Controls<import("../package/api.js").BatchProgress>} controls
   */
  async function solveAll({ starts, ...request }, controls) {
    const texts = Array.isArray(starts) ? starts.map(toText) : undefined;
    return runAndFree(new wasm.SolvingAll(toFields(request), texts), controls);
  }

  /**
   * Like `solve`, with the time that it took.
   * @param {object} request
   * @param {Controls<SolveProgress>} controls
   */
  const timedSolve = (request, controls) => timed(() => solve(request, controls));

  /** @param {{ goal: string, seed: number, count: number, distance: string }} request */
  async function scramble({ goal, seed, count, distance }) {
    return wasm.scramble(goal, seed, count, distance);
  }

  return { solve, solveAll, timedSolve, scramble };
}
