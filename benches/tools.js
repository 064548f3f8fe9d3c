// What the benchmark's sections share.

import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { cargoTargetDirectory } from "../scripts/build-wasm.js";
import { capture, root } from "../scripts/run.js";

const material = resolve(root, process.env.SLIDELAB_SHARED ?? "../shared");

/**
 * A file of the comparison material, which is kept outside the project, if it is there.
 * @param {string} path
 */
export function shared(path) {
  return existsSync(join(material, path)) ? join(material, path) : undefined;
}

/**
 * The boards of a published list, each with the length that follows it. Without the material there are none.
 * @param {string} name
 */
export function boardsOf(name) {
  const file = shared(`data/${name}`);
  const lines = file ? readFileSync(file, "utf8").trim().split("\n") : [];
  return lines.map((line) => ({
    start: line.replace(/ \d+$/, ""),
    length: Number(line.split(" ").at(-1)),
  }));
}

/** 4×4 boards that people try by hand, and on which pattern databases are at their weakest. */
export const HARD_BOARDS = [
  { name: "Transposed", start: "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0", goal: "last" },
  {
    name: "The spiral, transposed",
    start: "1 12 11 10/2 13 0 9/3 14 15 8/4 5 6 7",
    goal: "spiral",
  },
];

export const release = join(cargoTargetDirectory(), "release");
export const command = join(release, "slidelab");

/** The package as it was built. Its types are those of its source. */
export const slidelab = /** @type {typeof import("../www/package/api.js")} */ (
  await import(new URL("../dist/package/node.js", import.meta.url).href)
);

/**
 * Uniform boards for the goal `last`, as lists of numbers. Set SEED for other boards.
 * @param {string} size
 * @param {number} count
 */
export function uniformBoards(size, count) {
  const seed = process.env.SEED ?? "1";
  const text = capture(command, [
    "scramble",
    "--size",
    size,
    "--count",
    String(count),
    "--seed",
    seed,
  ]);
  return text.replaceAll("/", " ").trim().split("\n");
}

/**
 * @template Result
 * @param {() => Result | Promise<Result>} work
 */
export async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { result, milliseconds: performance.now() - began };
}

/** @param {Parameters<typeof slidelab.solveAll>[0]} request */
export async function solveAndTime(request) {
  const { result, milliseconds } = await timed(() => slidelab.solveAll(request));
  return {
    milliseconds,
    lengthSum: sum(result.map((report) => (report.status === "error" ? 0 : (report.length ?? 0)))),
  };
}

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * @param {number[]} numbers
 * @param {number} [share]
 */
export const quantile = (numbers, share = 0.5) =>
  numbers.toSorted((a, b) => a - b)[
    Math.min(Math.floor(numbers.length * share), numbers.length - 1)
  ];

/** @param {number | undefined} number */
export const figure = (number) =>
  number === undefined || Number.isNaN(number)
    ? "–"
    : number.toLocaleString("en", { maximumSignificantDigits: 3 });

/**
 * Prints a table as Markdown.
 * @param {string} title
 * @param {string[]} heads
 * @param {string[][]} rows
 */
export function printTable(title, heads, rows) {
  const widths = heads.map((head, column) =>
    Math.max(3, head.length, ...rows.map((row) => row[column].length)),
  );
  const line = (/** @type {string[]} */ cells) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`;
  console.log(`\n## ${title}\n`);
  console.log([heads, widths.map((width) => "-".repeat(width)), ...rows].map(line).join("\n"));
}
