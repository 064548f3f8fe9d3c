// Keeps the address bar and the state equal, so that links, Back and Forward work.

import { fromQuery, toQuery } from "../state/state.js";

/** @import { App } from "./app.js" */

/** Safari throws if a page rewrites its address more than 100 times in 10 seconds. */
const PAUSE_MILLISECONDS = 150;

export class Address {
  #app;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.#app = app;
    const open = () => {
      clearTimeout(this.#pause);
      this.#pause = undefined;
      app.open(fromQuery(location.search));
    };
    addEventListener("popstate", open, { signal });
    open();
  }

  /** Leaves the present state behind as a stop for the Back button. */
  push() {
    this.#write();
    history.pushState(null, "");
  }

  /** Writes the state at once, or at the end of the pause if it was just written. */
  update() {
    if (this.#pause || !this.#write()) return;
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.update();
    }, PAUSE_MILLISECONDS);
  }

  #write() {
    const query = toQuery(this.#app.state);
    const differs = query !== location.search;
    if (differs) history.replaceState(null, "", query);
    return differs;
  }
}
