// The operations by which workers share one board: the lead lends tasks, and helpers do them.

import * as wasm from "#wasm-solver";
import { handingOver } from "./buffers.js";
import { toFields } from "./fields.js";
import { runAndFree, timed } from "./slices.js";

/** @import { SolveProgress } from "#types" */
/** @import { Controls } from "../package/api.js" */
/** @typedef {{ task: object, index: number, bits: BigUint64Array }} Table */

/** @type {Map<number, { solving: wasm.Solving, lent: number }>} by the pool's numbers for them */
const jobs = new Map();

/**
 * Like `timedSolve`. Its progress also brings tasks, of which at most `mostLent` are out at a time.
 * @param {{ request: object, number: number, mostLent: number }} input
 * @param {Controls<SolveProgress & { tasks: object[] }>} controls
 */
export async function lead({ request, number, mostLent }, { signal, onProgress }) {
  const job = { solving: new wasm.Solving(toFields(request)), lent: 0 };
  const withTasks = (/** @type {SolveProgress} */ progress) => {
    const tasks = [];
    for (; job.lent < mostLent; job.lent++) {
      const task = job.solving.lend();
      if (!task) break;
      tasks.push(task);
    }
    onProgress?.({ ...progress, tasks });
  };
  jobs.set(number, job);
  try {
    return await timed(() => runAndFree(job.solving, { signal, onProgress: withTasks }));
  } finally {
    jobs.delete(number);
  }
}

/** @param {{ number: number, task: object, result: object }} input */
export function takeBack({ number, task, result }) {
  const job = jobs.get(number);
  if (!job) return;
  job.solving.takeBack(task, result);
  job.lent--;
}

/**
 * @param {object} task
 * @param {Controls<void>} controls
 */
export async function help(task, { signal }) {
  const result = await runAndFree(new wasm.Helping(task), { signal });
  return { result, built: wasm.tableOf(task) };
}

/** @param {object} task */
export const missingTables = (task) => [...wasm.missingTables(task)];

/** @param {Omit<Table, "bits">} table */
export function tableBits({ task, index }) {
  const bits = wasm.tableBits(task, index);
  return bits && handingOver(bits, bits);
}

/** @param {Table} table */
export const addTable = ({ task, index, bits }) => wasm.addTable(task, index, bits);
