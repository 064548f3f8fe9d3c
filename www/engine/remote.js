// The page's side of the worker: calls with ids, cancelling, and replacing a worker that dies.

import { buffersIn } from "./buffers.js";

/** @import { Controls } from "../package/api.js" */
/** @import { Answer, Command } from "./serve.js" */
/**
 * @template {(...inputs: never[]) => unknown} Operation
 * @typedef {Parameters<Operation>[1] extends Controls<infer Progress> ? Progress : never} ProgressOf
 */
/** @typedef {{ resolve: Function, reject: Function, onProgress?: Function }} Call */
/** @typedef {Pick<Worker, "onmessage" | "onerror" | "terminate"> & { postMessage(command: Command, transfer: ArrayBuffer[]): void }} Thread */

/** @template {Record<string, (...inputs: never[]) => unknown>} Operations */
export class Remote {
  #source;
  /** @type {Thread | undefined} */
  #worker;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  #lastId = 0;

  /** @param {{ Worker: new () => Thread, loadModule: () => Promise<WebAssembly.Module> }} source */
  constructor(source) {
    this.#source = source;
  }

  /** @param {WebAssembly.Module} module */
  #start(module) {
    this.#worker = new this.#source.Worker();
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#crash(event.message ?? "the worker did not start");
    };
    this.#send({ module });
  }

  /** @param {string} cause */
  #crash(cause) {
    this.stop(Object.assign(new Error(`the engine stopped: ${cause}`), { code: "crashed", cause }));
  }

  /**
   * Ends the worker, which is the only way to get its memory back. The next call starts another.
   * @param {Error} [error] what its calls fail with
   */
  stop(error = new DOMException("The engine was stopped", "AbortError")) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const call of this.#calls.values()) call.reject(error);
    this.#calls.clear();
  }

  /**
   * Runs an operation in the worker. Once `signal` aborts, nothing more is heard of it.
   * If the worker dies, the fault may be another call's, so this one gets a second try.
   * @template {keyof Operations & string} Name
   * @param {Name} name
   * @param {Parameters<Operations[Name]>[0]} input
   * @param {Controls<ProgressOf<Operations[Name]>>} [controls]
   * @returns {Promise<Awaited<ReturnType<Operations[Name]>>>}
   */
  async call(name, input, controls = {}) {
    try {
      return await this.#attempt(name, input, controls);
    } catch (error) {
      if (Object(error).code !== "crashed") throw error;
      return this.#attempt(name, input, controls);
    }
  }

  /**
   * Runs an operation that matters only to the present worker, and waits for no answer.
   * @template {keyof Operations & string} Name
   * @param {Name} name
   * @param {Parameters<Operations[Name]>[0]} input
   */
  tell(name, input) {
    this.#send({ id: ++this.#lastId, name, input });
  }

  /**
   * @template {keyof Operations & string} Name
   * @param {Name} name
   * @param {unknown} input
   * @param {Controls<ProgressOf<Operations[Name]>>} controls
   * @returns {Promise<Awaited<ReturnType<Operations[Name]>>>}
   */
  async #attempt(name, input, { signal, onProgress }) {
    const module = await this.#source.loadModule();
    signal?.throwIfAborted();
    if (!this.#worker) this.#start(module);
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
    this.#worker?.postMessage(command, buffersIn("input" in command && command.input));
  }

  /** @param {Answer} answer */
  #receive(answer) {
    if ("crash" in answer) return this.#crash(answer.crash);
    const call = this.#calls.get(answer.id);
    if ("progress" in answer) call?.onProgress?.(answer.progress);
    else if ("result" in answer) call?.resolve(answer.result);
    else call?.reject(Object.assign(new Error(), answer.fault));
  }
}
