// How much longer the first solves of a process take than later ones, while V8 still compiles.

import { readFileSync } from "node:fs";
import { capture } from "../scripts/run.js";
import { figure, printTable, quantile, solveAndTime, uniformBoards } from "./tools.js";

const PROCESSES = 7;
const BOARDS = 3000;

/** @returns {Promise<number[]>} the milliseconds of two runs, on the boards of standard input */
async function runTwice() {
  const request = {
    starts: readFileSync(0, "utf8").split("\n"),
    algorithm: /** @type {const} */ ("astar"),
  };
  return [(await solveAndTime(request)).milliseconds, (await solveAndTime(request)).milliseconds];
}

if (process.argv.includes("--run-twice")) console.log(JSON.stringify(await runTwice()));
else {
  const input = uniformBoards("3x3", BOARDS).join("\n");
  /** @type {number[][]} */
  const runs = Array.from({ length: PROCESSES }, () =>
    JSON.parse(capture(process.execPath, [import.meta.filename, "--run-twice"], { input })),
  );
  const [first, second] = [0, 1].map((run) => quantile(runs.map((times) => times[run])));
  printTable(
    "3,000 A* solves in a new process",
    ["first run, ms", "second", "ratio"],
    [[figure(first), figure(second), `${figure(first / second)}×`]],
  );
}
