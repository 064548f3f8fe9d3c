// The worker's side: runs the operations that the page asks for, and answers by their ids.

import { buffersIn } from "./buffers.js";

/**
 * @typedef {{ module: WebAssembly.Module }
 *   | { id: number, name: string, input: unknown }
 *   | { cancel: number }} Command
 * @typedef {{ id: number, progress: unknown }
 *   | { id: number, result: unknown }
 *   | { id: number, fault: object }
 *   | { crash: string }} Answer
 * @typedef {{ postMessage(answer: Answer, transfer: ArrayBuffer[]): void,
 *   addEventListener(type: "message", listener: (event: MessageEvent) => void): void }} Port
 */

/** The types take it for a window. */
const WORKER_SCOPE = /** @type {Port} */ (/** @type {unknown} */ (globalThis));

/** @type {Map<number, AbortController>} */
const running = new Map();

/**
 * @param {Record<string, Function>} operations
 * @param {(source: { module: WebAssembly.Module }) => unknown} initSync
 * @param {Port} [port] in Node, the way to the parent thread
 */
export function serve(operations, initSync, port = WORKER_SCOPE) {
  port.addEventListener("message", (/** @type {MessageEvent<Command>} */ { data }) => {
    if ("module" in data) initSync({ module: data.module });
    else if ("cancel" in data) running.get(data.cancel)?.abort();
    else perform(port, data.id, operations[data.name], data.input);
  });
}

/**
 * @param {Port} port
 * @param {number} id
 * @param {Function} operation
 * @param {unknown} input
 */
async function perform(port, id, operation, input) {
  const send = (/** @type {Answer} */ answer) =>
    port.postMessage(answer, buffersIn("result" in answer && answer.result));
  const controller = new AbortController();
  const { signal } = controller;
  running.set(id, controller);
  try {
    const onProgress = (/** @type {unknown} */ progress) => send({ id, progress });
    send({ id, result: await operation(input, { signal, onProgress }) });
  } catch (thrown) {
    const error = /** @type {Error & { code?: unknown }} */ (thrown);
    if (error === signal.reason) return;
    // Cloning an Error would lose its fields. Anything without a code leaves the wasm in doubt.
    if (typeof error.code === "string") send({ id, fault: { ...error, message: error.message } });
    else send({ crash: String(error) });
  } finally {
    running.delete(id);
  }
}
