// The worker's side: runs the operations that the page asks for, and answers by their ids.

import { initSync } from "#wasm";
import * as operations from "./operations.js";

/**
 * @typedef {{ module: WebAssembly.Module }
 *   | { id: number, name: keyof typeof operations, input: unknown }
 *   | { cancel: number }} Command
 * @typedef {{ id: number, progress: unknown }
 *   | { id: number, result: unknown }
 *   | { id: number, fault: object }
 *   | { crash: string }} Answer
 */

/** @type {Map<number, AbortController>} */
const running = new Map();

/** @param {Answer} answer */
const send = (answer) => postMessage(answer);

addEventListener("message", (/** @type {MessageEvent<Command>} */ { data }) => {
  if ("module" in data) initSync({ module: data.module });
  else if ("cancel" in data) running.get(data.cancel)?.abort();
  else perform(data.id, data.name, data.input);
});

/**
 * @param {number} id
 * @param {keyof typeof operations} name
 * @param {unknown} input
 */
async function perform(id, name, input) {
  const controller = new AbortController();
  const { signal } = controller;
  running.set(id, controller);
  try {
    const operation = /** @type {Function} */ ({ ...operations }[name]);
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
