// Work that the page waits for. Newer work takes its place, a fault is shown, and the page is redrawn.

/** Most answers come before a word about the wait could be read. Progress is shown as often. */
const PATIENCE_MILLISECONDS = 120;

/** @template [Progress=never] */
export class Task {
  /** @type {Progress | undefined} the latest that the work has told */
  progress;
  /** Whether the work has lasted long enough for its progress to be shown. */
  isSlow = false;
  /** @type {AbortController | undefined} */
  #running;
  #app;
  #refresh;

  /**
   * @param {import("../app/app.js").App} app
   * @param {() => void} [refresh]
   */
  constructor(app, refresh = () => app.refresh()) {
    this.#app = app;
    this.#refresh = refresh;
  }

  get isRunning() {
    return this.#running !== undefined;
  }

  /**
   * Tells whether the work came to its end, with or without a fault, and was not cancelled.
   * @param {(controls: { signal: AbortSignal, onProgress: (progress: Progress) => void }) => Promise<unknown>} work
   * @param {string} [source] the control beside which a fault is shown
   */
  async run(work, source) {
    this.cancel();
    this.#running = new AbortController();
    const { signal } = this.#running;
    // Progress comes with every slice. Drawing all of it would take a core from the work.
    const showing = setInterval(() => {
      if (signal.aborted) return;
      this.isSlow = true;
      this.#refresh();
    }, PATIENCE_MILLISECONDS);
    const onProgress = (/** @type {Progress} */ progress) => {
      if (!signal.aborted) this.progress = progress;
    };
    try {
      await work({ signal, onProgress });
    } catch (error) {
      if (!signal.aborted) this.#app.report(error, source);
    }
    clearInterval(showing);
    if (signal.aborted) return false;
    this.#end();
    return true;
  }

  cancel() {
    this.#running?.abort();
    if (this.#running) this.#end();
  }

  #end() {
    this.#running = this.progress = undefined;
    this.isSlow = false;
    this.#refresh();
  }
}
