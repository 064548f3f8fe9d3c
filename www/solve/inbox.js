// Whatever is pasted, dropped or opened: a board, a list of boards, or moves.

import * as wasm from "#wasm";
import { toText } from "../engine/fields.js";
import { bytes } from "../messages/format.js";
import { BoardList } from "./list.js";

/** @import { App } from "../app/app.js" */

const MOST_BYTES = 5_000_000;
const MOST_BOARDS = 20_000;

export class Inbox {
  /** @type {BoardList | undefined} */
  list;
  /** The text in the field for the visitor's moves. */
  moves = "";
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    app.onChange((previous) => previous.goal === app.state.goal || this.list?.solve());
  }

  /**
   * @param {Document | HTMLElement} area
   * @param {AbortSignal} signal
   */
  listen(area, signal) {
    const target = /** @type {HTMLElement} */ (area);
    target.addEventListener("paste", (event) => this.#pasted(event), { signal });
    target.addEventListener("dragover", (event) => event.preventDefault(), { signal });
    target.addEventListener("drop", (event) => this.#transferred(event, event.dataTransfer), {
      signal,
    });
  }

  /** @param {ClipboardEvent} event */
  #pasted(event) {
    const field = /** @type {Element} */ (event.composedPath()[0]).closest?.(
      "input:not([readonly], [type=range], [type=file])",
    );
    // A field would run several lines together, and so lose the rows.
    const hasLines = /\S\s*[\r\n]\s*\S/.test(event.clipboardData?.getData("text") ?? "");
    if (!field || (hasLines && field.closest(".board-text")))
      this.#transferred(event, event.clipboardData);
  }

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #transferred(event, data) {
    event.preventDefault();
    // Cells that are copied from a spreadsheet come both as text and as a picture.
    const [text, file] = [data?.getData("text"), data?.files[0]];
    if (file && (event.type === "drop" || !text)) this.takeFile(file);
    else if (text) this.take(text);
  }

  /** @param {File} file */
  takeFile(file) {
    if (this.#refuses(file.size)) return;
    // Unlike `file.text()`, this heeds a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => this.take(String(reader.result));
    reader.onerror = () => this.#app.report(reader.error);
    reader.readAsText(file);
  }

  /** @param {number} size */
  #refuses(size) {
    if (size > MOST_BYTES)
      this.#app.report(new Error(this.#app.text.inbox.tooLarge(bytes(MOST_BYTES))));
    return size > MOST_BYTES;
  }

  /** @param {string} given */
  take(given) {
    if (this.#refuses(given.length)) return;
    const app = this.#app;
    const text = toText(given);
    if (wasm.isMoves(text, app.overview.start)) {
      this.moves = text.trim().replace(/\s+/g, " ");
      this.#showSolveView();
      app.solution.check(text);
      return;
    }
    const entries = wasm.readBoards(text, app.overview.size, MOST_BOARDS + 1);
    const [first] = entries;
    if (entries.length > MOST_BOARDS) {
      app.report(new Error(app.text.inbox.tooMany(MOST_BOARDS)));
    } else if (entries.length > 1 && entries.some((entry) => "board" in entry)) {
      this.#showSolveView();
      this.closeList();
      this.list = new BoardList(app, entries);
    } else if ("board" in first) {
      app.editor.load(app.editor.puzzleFor(first.board));
    } else {
      app.report(first);
    }
  }

  #showSolveView() {
    if (this.#app.views.name !== "solve") this.#app.change({ view: undefined }, { newEntry: true });
    this.#app.dismissNotice();
  }

  closeList() {
    this.list?.close();
    this.list = undefined;
    this.#app.refresh();
  }
}
