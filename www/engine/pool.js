// A worker for each core. The first, the lead, takes every call; helpers start only for long work.

import { handingOver } from "./buffers.js";

/** @import { SolveProgress } from "#types" */
/** @import { Controls } from "../package/api.js" */
/** @import { Remote } from "./remote.js" */
/** @typedef {Remote<ReturnType<typeof import("./operations.js").operationsOf> & typeof import("./helping-operations.js")>} Worker */

/** A helper with large tables holds 40 to 80 MB. */
const MOST_WORKERS = 8;
/** A helper has its next task at hand, so that it never waits for the lead. */
const TASKS_FOR_A_HELPER = 2;
/** Work that is shorter is over before a helper could start. */
const PATIENCE_MILLISECONDS = 100;

export class Pool {
  /** @type {Worker[]} */
  #helpers;
  /** The pieces of work that may have helpers. Without any, their memory is given back. */
  #users = 0;
  #lastNumber = 0;

  /** @param {() => Worker} newWorker */
  constructor(newWorker) {
    const gigabytes = "deviceMemory" in navigator ? Number(navigator.deviceMemory) : MOST_WORKERS;
    const count = Math.min(navigator.hardwareConcurrency, gigabytes, MOST_WORKERS);
    this.lead = newWorker();
    this.#helpers = Array.from({ length: count - 1 }, newWorker);
  }

  stop() {
    for (const worker of [this.lead, ...this.#helpers]) worker.stop();
  }

  /**
   * Solves one board, on all cores if it is big or hard.
   * @param {object} request
   * @param {Controls<SolveProgress>} controls
   */
  timedSolve(request, { signal, onProgress }) {
    const input = {
      request,
      number: ++this.#lastNumber,
      mostLent: TASKS_FOR_A_HELPER * this.#helpers.length,
    };
    /** @type {object[]} */
    const waiting = [];
    const idle = [...this.#helpers];
    return this.#withHelpers((isOver) => {
      const keepBusy = async (/** @type {Worker} */ helper) => {
        for (let task = waiting.shift(); task; task = waiting.shift()) {
          const result = await this.#help(helper, task, isOver);
          this.lead.tell("takeBack", { number: input.number, task, result });
        }
        idle.push(helper);
      };
      return this.lead.call("lead", input, {
        signal,
        onProgress: ({ tasks, ...progress }) => {
          waiting.push(...tasks);
          // The lead comes to the task of a helper that fails, and would meet any real fault itself.
          for (const helper of idle.splice(0, waiting.length)) keepBusy(helper).catch(() => {});
          onProgress?.(progress);
        },
      });
    });
  }

  /**
   * @param {Worker} helper
   * @param {object} task
   * @param {AbortSignal} signal
   */
  async #help(helper, task, signal) {
    for (const index of await helper.call("missingTables", task, { signal }))
      await copyTable({ task, index }, this.lead, helper, signal);
    const { result, built } = await helper.call("help", task, { signal });
    if (built !== undefined) await copyTable({ task, index: built }, helper, this.lead, signal);
    return result;
  }

  /**
   * Runs `work` with the lead, and if that takes long, with each helper too.
   * @param {(worker: Worker) => Promise<void>} work takes from one queue until that is empty
   */
  shareOut(work) {
    return this.#withHelpers(async () => {
      const leading = work(this.lead);
      const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
      await Promise.race([leading, patience]);
      await Promise.all([leading, ...this.#helpers.map(work)]);
    });
  }

  /**
   * @template Result
   * @param {(isOver: AbortSignal) => Promise<Result>} work
   */
  async #withHelpers(work) {
    const controller = new AbortController();
    this.#users++;
    try {
      return await work(controller.signal);
    } finally {
      controller.abort();
      if (--this.#users === 0) for (const helper of this.#helpers) helper.stop();
    }
  }
}

/**
 * A table has up to 17 MB, so it is handed over.
 * @param {{ task: object, index: number }} table
 * @param {Worker} from
 * @param {Worker} to
 * @param {AbortSignal} signal
 */
async function copyTable(table, from, to, signal) {
  const bits = await from.call("tableBits", table, { signal });
  if (bits) await to.call("addTable", handingOver({ ...table, bits }, bits), { signal });
}
