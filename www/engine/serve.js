// The worker's side: runs the operations that the page asks for, and answers by their ids.

/**
 * @typedef {{ module: WebAssembly.Module }
 *   | { id: number, name: string, input: unknown }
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

/**
 * @param {Record<string, Function>} operations
 * @param {(source: { module: WebAssembly.Module }) => unknown} initSync
 */
export function serve(operations, initSync) {
  addEventListener("message", (/** @type {MessageEvent<Command>} */ { data }) => {
    if ("module" in data) initSync({ module: data.module });
    else if ("cancel" in data) running.get(data.cancel)?.abort();
    else perform(data.id, operations[data.name], data.input);
  });
}

/**
 * @param {number} id
 * @param {Function} operation
 * @param {unknown} input
 */
async function perform(id, operation, input) {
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
