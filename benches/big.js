// Short solutions of big boards, as wasm through the package, on one thread.

import { boardsOf, figure, printTable, solveAndTime, sum, uniformBoards } from "./tools.js";

/** @typedef {"normal" | "thorough"} Effort */

/** A thorough solve takes ten seconds, so only some of a list's boards get one. Set ALL for the rest. */
const THOROUGH_BOARDS = process.env.ALL ? Number.POSITIVE_INFINITY : 6;

const published = [];
for (const [size, effort, target] of /** @type {[string, Effort, string][]} */ ([
  ["5x5", "normal", "0.2% in 1.5 s"],
  ["6x6", "normal", "1.3% in 1.5 s"],
  ["7x7", "normal", "1.8% in 1.5 s"],
  ["5x5", "thorough", "0% in 15 s"],
  ["6x6", "thorough", "0.3% in 15 s"],
  ["7x7", "thorough", "0% in 15 s"],
])) {
  const boards = boardsOf(`deepcubea-${size}.txt`).slice(
    0,
    effort === "normal" ? undefined : THOROUGH_BOARDS,
  );
  if (boards.length === 0) continue;
  const { milliseconds, lengthSum } = await solveAndTime({
    starts: boards.map(({ start }) => start),
    effort,
  });
  const theirs = sum(boards.map(({ length }) => length));
  published.push([
    size,
    effort,
    String(boards.length),
    (lengthSum / boards.length).toFixed(1),
    (theirs / boards.length).toFixed(1),
    `${(100 * (lengthSum / theirs - 1)).toFixed(2)}%`,
    figure(milliseconds / boards.length / 1e3),
    target,
  ]);
}
printTable(
  "Short solutions beside DeepCubeA's",
  ["size", "effort", "boards", "mean moves", "theirs", "longer by", "seconds a board", "target"],
  published,
);

/**
 * @param {number} side
 * @param {(row: number, col: number) => number} source the goal's cell whose tile lies there
 */
function rearranged(side, source) {
  const cells = side * side;
  const tileAt = (/** @type {number} */ cell) =>
    (source(Math.floor(cell / side), cell % side) + 1) % cells;
  return [Array.from({ length: cells }, (_, cell) => tileAt(cell)).join(" ")];
}

const rows = [];
for (const [name, starts, target] of /** @type {[string, string[], string][]} */ ([
  ["Uniform 5×5", uniformBoards("5x5", 20), ""],
  ["Uniform 7×7", uniformBoards("7x7", 20), ""],
  ["Uniform 10×10", uniformBoards("10x10", 30), "880 in 1.5 s"],
  ["Transposed 9×9", rearranged(9, (row, col) => 9 * col + row), ""],
  ["7×7, turned half round", rearranged(7, (row, col) => 48 - 7 * row - col), ""],
])) {
  const { milliseconds, lengthSum } = await solveAndTime({ starts });
  const count = starts.length;
  rows.push([
    name,
    String(count),
    (lengthSum / count).toFixed(1),
    figure(milliseconds / count / 1e3),
    target,
  ]);
}
printTable(
  "Short solutions, with normal effort",
  ["boards", "count", "mean moves", "seconds a board", "target"],
  rows,
);
