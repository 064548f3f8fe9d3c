// `auto` on big boards, as wasm through the package, on one thread.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { capture } from "../scripts/run.js";
import { timePeer } from "./peers.js";
import { figure, printTable, quantile, shared, solveAndTime, uniformBoards } from "./tools.js";

// A board as the argument asks for its time alone, in this new process.
if (process.argv[2]) {
  console.log((await solveAndTime({ starts: [process.argv[2]] })).milliseconds);
  process.exit();
}

const korfFile = shared("data/korf100.txt");
const korf =
  korfFile &&
  readFileSync(korfFile, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.replace(/ \d+$/, ""));
const uniform = uniformBoards("4x4", 200);

/**
 * @param {string} name
 * @param {string[]} starts
 * @param {boolean} isCold
 * @param {string} target
 */
async function race(name, starts, isCold, target) {
  const { milliseconds, lengthSum } = await solveAndTime({ starts });
  const peer = timePeer("wasm", "slidy", starts);
  if (peer) assert.equal(lengthSum, peer.length_sum);
  const theirs = peer ? peer.solve_s + (isCold ? peer.setup_s : 0) : Number.NaN;
  return [
    name,
    figure(milliseconds / 1e3),
    figure(theirs),
    `${figure((theirs * 1e3) / milliseconds)}×`,
    target,
  ];
}

printTable(
  "Shortest solutions of 4×4 boards",
  ["work", "seconds", "slidy", "ratio", "target"],
  [
    await race(`${korf ? "Korf's" : "Uniform"} 100, cold`, korf || uniform.slice(100), true, "4×"),
    await race("100 more uniform boards, warm", uniform.slice(0, 100), false, "8×"),
  ],
);
const cold = uniform
  .slice(0, 9)
  .map((board) => Number(capture(process.execPath, [process.argv[1], board])));
console.log(
  `\nOne uniform board, cold: a median of ${figure(quantile(cold) / 1e3)} s (target: 1 s).`,
);

const rows = [];
for (const [size, count, target] of /** @type {const} */ ([
  ["5x5", 60, "104 in 1 s"],
  ["6x6", 30, "190 in 1.5 s"],
  ["10x10", 5, "1,300 in 3 s"],
])) {
  const { milliseconds, lengthSum } = await solveAndTime({ starts: uniformBoards(size, count) });
  rows.push([
    size,
    String(count),
    (lengthSum / count).toFixed(1),
    figure(milliseconds / count / 1e3),
    target,
  ]);
}
printTable(
  "Short solutions, with normal effort",
  ["size", "boards", "mean moves", "seconds a board", "target"],
  rows,
);

// In this process, only wasm memory counts as external to speak of.
console.log(
  `\nWasm memory after all of that: ${figure(process.memoryUsage().external / 1e6)} MB (target: under 128).`,
);
