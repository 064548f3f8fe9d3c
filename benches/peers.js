// Published Rust solvers, which are built from material outside the project.

import { capture } from "../scripts/run.js";
import { shared } from "./tools.js";

/** @typedef {{ setup_s: number, solve_s: number, length_sum: number }} Timing */

/**
 * @param {"native" | "wasm"} platform
 * @param {string} peer
 * @param {string[]} boards
 * @returns {Timing | undefined}
 */
export function timePeer(platform, peer, boards) {
  const runner = shared("baselines/run");
  return runner
    ? JSON.parse(capture("bash", [runner, platform, peer], { input: `${boards.join("\n")}\n` }))
    : undefined;
}
