// Shortest solutions of 4×4 boards. A cold run has a new process, and so builds its tables.

import assert from "node:assert/strict";
import { capture } from "../scripts/run.js";
import { timePeer } from "./peers.js";
import {
  boardsOf,
  command,
  figure,
  HARD_BOARDS,
  printTable,
  quantile,
  solveAndTime,
  sum,
  timed,
  uniformBoards,
} from "./tools.js";

// A request as the argument asks for its time and memory, in this new process.
if (process.argv[2]) {
  const before = process.memoryUsage.rss();
  const result = await solveAndTime(JSON.parse(process.argv[2]));
  const megabytes = (process.resourceUsage().maxRSS * 1024 - before) / 1e6;
  console.log(JSON.stringify({ ...result, megabytes }));
  process.exit();
}

/** @param {{ starts: string[], goal?: string }} request */
const cold = (request) =>
  JSON.parse(capture(process.execPath, [process.argv[1], JSON.stringify(request)]));

const korf = boardsOf("korf100.txt").map(({ start }) => start);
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

const hasKorf = korf.length > 0;
printTable(
  "Shortest solutions of 4×4 boards",
  ["work", "seconds", "slidy", "ratio", "target"],
  [
    await race(
      `${hasKorf ? "Korf's" : "Uniform"} 100, cold`,
      hasKorf ? korf : uniform.slice(100),
      true,
      "4×",
    ),
    await race("100 more uniform boards, warm", uniform.slice(0, 100), false, "8×"),
  ],
);
const firsts = uniform.slice(0, 9).map((board) => cold({ starts: [board] }).milliseconds);
console.log(
  `\nOne uniform board, cold: a median of ${figure(quantile(firsts) / 1e3)} s (target: 1 s).`,
);

const deepest = boardsOf("depth80.txt").map(({ start }) => start);
const requests = HARD_BOARDS.map(({ name, start, goal }) => ({ name, starts: [start], goal }));
if (deepest.length > 0)
  requests.push({ name: "The 17 that need 80 moves", starts: deepest, goal: "last" });

const rows = [];
for (const { name, ...request } of requests) {
  const { milliseconds, megabytes, lengthSum } = cold(request);
  const native = [];
  for (const threads of ["1", "2"]) {
    const options = ["solve", "--json", "--goal", request.goal, "--threads", threads];
    const run = await timed(() => capture(command, options, { input: request.starts.join("\n") }));
    const lengths = run.result
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).length);
    assert.equal(sum(lengths), lengthSum);
    native.push(run.milliseconds / 1e3);
  }
  rows.push([
    name,
    ...[milliseconds / 1e3, megabytes, ...native].map(figure),
    `${figure(native[0] / native[1])}×`,
  ]);
}
printTable(
  "The hardest 4×4 boards, cold",
  ["boards", "wasm, seconds", "MB", "the command, seconds", "on two threads", "ratio"],
  rows,
);
