// Long work, cut into slices so that it can report progress and be cancelled.

/** @import { Controls } from "../package/api.js" */

/**
 * @template Result, Progress
 * @typedef {{ advance(milliseconds: number): Result | null | false | undefined, progress(): Progress, free(): void }} Work
 */

export const SLICE_MILLISECONDS = 12;

/** Node has it. There the first message event would take 40 ms, for it loads all of `fetch`. */
const { setImmediate } = /** @type {{ setImmediate?: (callback: () => void) => void }} */ (
  globalThis
);

/**
 * Lets waiting messages in. A timer would too, but browsers delay nested timers by 4 ms.
 * @returns {Promise<void>}
 */
export function breathe() {
  if (setImmediate) return new Promise((resolve) => setImmediate(resolve));
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/**
 * Advances a piece of work until it has a result.
 * @template Result, Progress
 * @param {Work<Result, Progress>} work
 * @param {Controls<Progress>} controls
 * @returns {Promise<Result>}
 */
export async function runInSlices(work, { signal, onProgress }) {
  for (;;) {
    signal?.throwIfAborted();
    const result = work.advance(SLICE_MILLISECONDS);
    if (result) return result;
    onProgress?.(work.progress());
    await breathe();
  }
}

/**
 * Runs work that is needed only once, and gives its memory back.
 * @template Result, Progress
 * @param {Work<Result, Progress>} work
 * @param {Controls<Progress>} controls
 */
export async function runAndFree(work, controls) {
  try {
    return await runInSlices(work, controls);
  } finally {
    work.free();
  }
}

/**
 * A report, with the time that its search took.
 * @param {() => Promise<import("#types").Report>} solve
 */
export async function timed(solve) {
  const began = performance.now();
  const report = await solve();
  return { report, milliseconds: performance.now() - began };
}
