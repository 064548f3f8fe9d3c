// BFS with each detector: ours as wasm through the package, the classic programs as native code.

import assert from "node:assert/strict";
import { timeClassic } from "./classic.js";
import { figure, printTable, quantile, slidelab, timed, uniformBoards } from "./tools.js";

const ROUNDS = 5;
const RACES = /** @type {const} */ ([
  { seen: "rank", rival: "hash", target: 4, count: 100 },
  { seen: "hash", rival: "hash", target: 2, count: 100 },
  { seen: "set", rival: "set", target: 2, count: 30 },
]);

const rows = [];
for (const { seen, rival, target, count } of RACES) {
  const boards = uniformBoards("3x3", count);
  const solveAll = async () => {
    let lengthSum = 0;
    for (const start of boards)
      lengthSum += (await slidelab.solve({ start, algorithm: "bfs", seen })).length ?? 0;
    return lengthSum;
  };
  const [ours, theirs] = /** @type {number[][]} */ ([[], []]);
  // Turn about, so that a busy moment on the machine slows both.
  for (let round = 0; round < ROUNDS; round++) {
    const { result, milliseconds } = await timed(solveAll);
    const classic = await timeClassic(
      rival,
      boards.map((board) => `${board} 1 2 3 4 5 6 7 8 0`),
    );
    if (classic) assert.equal(result, classic.lengthSum);
    ours.push(milliseconds / count);
    theirs.push((classic?.milliseconds ?? Number.NaN) / count);
  }
  const ratio = quantile(theirs) / quantile(ours);
  rows.push([
    seen,
    figure(quantile(ours)),
    rival,
    figure(quantile(theirs)),
    `${figure(ratio)}×`,
    `${target}×`,
  ]);
}
printTable(
  "BFS on uniform 3×3 boards",
  ["detector", "ms a board", "classic", "ms a board", "ratio", "target"],
  rows,
);

const { bytes } = await slidelab.solve({ start: "867254301", algorithm: "bfs" });
console.log(`\nA full search with rank fills ${figure(bytes / 1e6)} MB (target: under 8).`);
