// The page's side of the worker: calls with ids, cancelling, and replacing a worker that dies.

import EngineWorker from "./worker.js?worker&inline";

/** @import { Controls } from "../package/api.js" */
/** @import { Answer, Command } from "./worker.js" */
/** @typedef {typeof import("./operations.js")} Operations */
/**
 * @template {keyof Operations} Name
 * @typedef {Parameters<Operations[Name]>[1] extends Controls<infer Progress> ? Progress : never} ProgressOf
 */
/**
 * @template {keyof Operations} Name
 * @typedef {Awaited<ReturnType<Operations[Name]>>} ResultOf
 */
/** @typedef {{ resolve: Function, reject: Function, onProgress?: Function }} Call */

export class Remote {
  #module;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  #lastId = 0;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  #start() {
    if (this.#worker) return;
    this.#worker = new EngineWorker();
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(event.message ?? "the worker did not start");
    };
    this.#send({ module: this.#module });
  }

  /**
   * Ends the worker and fails its calls. The next call starts another.
   * @param {string} cause
   */
  stop(cause) {
    this.#worker?.terminate();
    this.#worker = undefined;
    const error = Object.assign(new Error(`the engine stopped: ${cause}`), {
      code: "crashed",
      cause,
    });
    for (const call of this.#calls.values()) call.reject(error);
    this.#calls.clear();
  }

  /**
   * Runs an operation in the worker. Once `signal` aborts, nothing more is heard of it.
   * @template {keyof Operations} Name
   * @param {Name} name
   * @param {Parameters<Operations[Name]>[0]} input
   * @param {Controls<ProgressOf<Name>>} [controls]
   * @returns {Promise<ResultOf<Name>>}
   */
  async call(name, input, { signal, onProgress } = {}) {
    signal?.throwIfAborted();
    this.#start();
    const id = ++this.#lastId;
    const cancel = () => {
      this.#calls.get(id)?.reject(signal?.reason);
      this.#calls.delete(id);
      this.#send({ cancel: id });
    };
    signal?.addEventListener("abort", cancel);
    try {
      const answer = new Promise((resolve, reject) => {
        this.#calls.set(id, { resolve, reject, onProgress });
      });
      this.#send({ id, name, input });
      return await answer;
    } finally {
      this.#calls.delete(id);
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** @param {Command} command */
  #send(command) {
    this.#worker?.postMessage(command);
  }

  /** @param {Answer} answer */
  #receive(answer) {
    if ("crash" in answer) return this.stop(answer.crash);
    const call = this.#calls.get(answer.id);
    if ("progress" in answer) call?.onProgress?.(answer.progress);
    else if ("result" in answer) call?.resolve(answer.result);
    else call?.reject(Object.assign(new Error(), answer.fault));
  }
}
