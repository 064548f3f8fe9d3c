// What a reload must not lose, and a link does not hold: moves, undo, the answer, a list, a picture.

import { stored } from "../state/storage.js";

/** @import { App } from "./app.js" */
/**
 * The record `slidelab-work`. Later releases must read it.
 * @typedef {object} Work
 * @property {1} version
 * @property {string} query of the page that wrote it
 * @property {string[]} [earlierQueries] that it had just before
 * @property {import("../state/state.js").State} state which the address may not have caught up with
 * @property {import("../solve/editor.js").History} history
 * @property {string} ownMoves
 * @property {boolean} [showsTools]
 * @property {import("../activities/entry.js").EntryRecord} [entry] a board that is being entered
 */

/**
 * Takes up the work that was left at this address, and keeps it whenever the page is left.
 * @param {App} app
 * @param {AbortSignal} signal
 */
export function keepWork(app, signal) {
  const work = stored(app.host, "sessionStorage", "work");
  // These two may not fit, and must not take the rest with them.
  const picture = stored(app.host, "sessionStorage", "picture");
  const list = stored(app.host, "sessionStorage", "list");

  const left = /** @type {Work | undefined} */ (work.read());
  if (
    left &&
    [left.query, ...(left.earlierQueries ?? [])].includes(location.search) &&
    isReturn()
  ) {
    app.open(left.state, left.history.versions[left.history.cursor]);
    app.address?.update(app.state);
    app.inbox.moves = left.ownMoves;
    app.editor.showsTools = Boolean(left.showsTools);
    app.editor.resume(left.history);
    if (left.entry) app.activities.enter(left.entry);
    const record = /** @type {App["pictures"]["record"]} */ (picture.read());
    if (record) app.pictures.show(record);
    app.inbox.resume(/** @type {App["inbox"]["contents"]} */ (list.read()));
  }

  /** Tells whether all that the visitor brought is kept. */
  const keep = () => {
    const { state, editor, inbox, pictures, activities } = app;
    picture.write(null);
    list.write(null);
    work.write({
      version: 1,
      query: location.search,
      earlierQueries: app.address?.earlierQueries,
      state,
      history: editor.history,
      ownMoves: inbox.moves,
      showsTools: editor.showsTools,
      entry: activities.current?.record,
    });
    const hasPicture = !pictures.record || picture.write(pictures.record);
    return (!inbox.contents || list.write(inbox.contents)) && hasPicture;
  };
  // A phone may drop a hidden tab with no further event.
  document.addEventListener("visibilitychange", () => document.hidden && keep(), { signal });
  addEventListener("pagehide", keep, { signal });
  addEventListener("beforeunload", (event) => keep() || event.preventDefault(), { signal });
}

/** Whether the page was reloaded or gone back to. A link that is followed again opens afresh. */
function isReturn() {
  const [entry] = performance.getEntriesByType("navigation");
  return /** @type {PerformanceNavigationTiming | undefined} */ (entry)?.type !== "navigate";
}
