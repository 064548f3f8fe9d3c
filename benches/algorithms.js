// Our searches beside the `pathfinding` and `slidy` crates, on uniform 3×3 boards.

import assert from "node:assert/strict";
import { join } from "node:path";
import { capture } from "../scripts/run.js";
import { timePeer } from "./peers.js";
import { figure, printTable, quantile, release, solveAndTime, uniformBoards } from "./tools.js";

const ROUNDS = 3;
const RACES = /** @type {const} */ ([
  ["bfs", 100],
  ["bidirectional", 3000],
  ["astar", 3000],
  ["idastar", 3000],
]);

const rows = [];
for (const [algorithm, count] of RACES) {
  const starts = uniformBoards("3x3", count);
  const [ours, theirs] = /** @type {number[][]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    const { lengthSum, milliseconds } = await solveAndTime({ starts, algorithm });
    const peer = timePeer("wasm", algorithm, starts);
    if (peer) assert.equal(lengthSum, peer.length_sum);
    ours.push((milliseconds * 1e3) / count);
    theirs.push(((peer?.solve_s ?? Number.NaN) * 1e6) / count);
  }
  rows.push([
    algorithm,
    figure(quantile(ours)),
    figure(quantile(theirs)),
    `${figure(quantile(theirs) / quantile(ours))}×`,
    "2×",
  ]);
}
printTable(
  "As wasm, through the package",
  ["algorithm", "µs a board", "pathfinding", "ratio", "target"],
  rows,
);

const boards = uniformBoards("3x3", 100_000);
const runs = Array.from({ length: ROUNDS }, () => ({
  ours: JSON.parse(capture(join(release, "examples/time_solve"), [], { input: boards.join("\n") })),
  theirs: timePeer("native", "slidy", boards),
}));
if (runs[0].theirs) assert.equal(runs[0].ours.length_sum, runs[0].theirs.length_sum);
const row = (
  /** @type {string} */ name,
  /** @type {"setup_s" | "solve_s"} */ key,
  /** @type {number} */ scale,
  /** @type {string} */ target,
) => {
  const ours = quantile(runs.map((run) => run.ours[key])) * scale;
  const theirs = quantile(runs.map((run) => run.theirs?.[key] ?? Number.NaN)) * scale;
  return [name, figure(ours), figure(theirs), `${figure(theirs / ours)}×`, target];
};
printTable(
  "`auto`, natively, through the crate",
  ["measure", "ours", "slidy", "ratio", "target"],
  [
    row("Warm, µs a board", "solve_s", 1e6 / boards.length, "2×"),
    row("Set-up, ms", "setup_s", 1e3, "1×"),
  ],
);
