// Keeps the address bar and the state equal, so that links, Back and Forward work.

import { fromQuery, toQuery } from "../state/state.js";

/** @import { App } from "./app.js" */
/** @import { State } from "../state/state.js" */

// Safari 16 throws after 100 calls to `history` in 30 seconds. The pause lets 67 rewrite the
// address, and new entries may use 32.
const WINDOW_MILLISECONDS = 30_000;
const PAUSE_MILLISECONDS = 450;
const MOST_CALLS_FOR_ENTRIES = 32;

/** Enough for a reload that takes ten seconds during a playback. */
const MOST_EARLIER_QUERIES = 24;

/** Whether the page has an address to keep its state in. One from `srcdoc` or a blob has none. */
export const HAS_ADDRESS = !["about:", "blob:", "data:"].includes(location.protocol);

export class Address {
  /** @type {string[]} what this entry had lately. A reload opens the one that it had when it began */
  earlierQueries = [];
  #app;
  /** @type {{ query: string, chosenGoal?: string } | undefined} what waits for the pause to end */
  #unwritten;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;
  /** @type {number[]} when calls were made for new entries */
  #callTimes = [];

  /**
   * @param {App} app
   * @param {AbortSignal} signal
   */
  constructor(app, signal) {
    this.#app = app;
    const open = () => {
      this.#unwritten = undefined;
      this.earlierQueries = [];
      app.open(fromQuery(location.search), history.state);
      this.#scrollTo(history.state?.scrolled);
    };
    addEventListener("popstate", open, { signal });
    open();
  }

  /**
   * Writes a state at once, or at the end of the pause if another was just written.
   * @param {State} state
   * @param {boolean} [isNewEntry] leaves the last state behind as a stop for the Back button
   */
  update(state, isNewEntry = false) {
    // A link's goal counts as chosen, so a reload must know if this one only came with an example.
    const entry = { query: toQuery(state), chosenGoal: this.#app.editor.chosenGoal };
    if (isNewEntry && this.#canAddEntry()) {
      const left = this.#unwritten ?? { query: location.search, ...history.state };
      this.#unwritten = undefined;
      this.earlierQueries = [];
      history.replaceState({ chosenGoal: left.chosenGoal, scrolled: scrollY }, "", left.query);
      history.pushState({ chosenGoal: entry.chosenGoal }, "", entry.query);
      this.#callTimes.push(performance.now(), performance.now());
    } else {
      this.#unwritten = entry;
      this.#replaceAndPause();
    }
  }

  /**
   * The browser would do this itself, but before the view is there to be scrolled.
   * @param {number | undefined} top
   */
  async #scrollTo(top) {
    if (top === undefined) return;
    await this.#app.views.loading;
    await this.#app.host.updateComplete;
    requestAnimationFrame(() => scrollTo({ top }));
  }

  #canAddEntry() {
    const since = performance.now() - WINDOW_MILLISECONDS;
    this.#callTimes = this.#callTimes.filter((time) => time > since);
    // A frame shares the Back button with the page around it.
    return !this.#app.isFramed && this.#callTimes.length + 2 <= MOST_CALLS_FOR_ENTRIES;
  }

  #replaceAndPause() {
    if (this.#pause || !this.#replace()) return;
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.#replaceAndPause();
    }, PAUSE_MILLISECONDS);
  }

  /** Tells whether there was anything to write. */
  #replace() {
    if (!this.#unwritten) return false;
    const { query, chosenGoal } = this.#unwritten;
    this.#unwritten = undefined;
    const differs = query !== location.search || chosenGoal !== history.state?.chosenGoal;
    if (!differs) return false;
    this.earlierQueries = [...this.earlierQueries, location.search].slice(-MOST_EARLIER_QUERIES);
    history.replaceState({ chosenGoal }, "", query);
    return true;
  }
}
