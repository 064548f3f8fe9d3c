// Making the files of the Export panel, and what the panel remembers.

import * as wasm from "#wasm";
import { toFields } from "../engine/fields.js";
import { Task } from "../engine/task.js";
import { compact } from "../messages/format.js";
import { makeFile } from "./engine.js";
import { PNG, SVG, saveFile } from "./files.js";
import { toPng } from "./png.js";

/** @import { App } from "../app/app.js" */
/** @import { Offer, SearchOffer, SolutionOffer } from "./files.js" */

/**
 * What became of the latest request. Each code has its words in the messages.
 * @typedef {object} Outcome
 * @property {"working" | "saved" | "sent" | Refusal} code
 * @property {string} [name] of the file
 * @property {number} [most] the limit that was passed
 * @property {import("#types").Report["limit"]} [limit] that stopped the search
 * @property {number} [moves] in the solution
 */
/** @typedef {(typeof REFUSALS)[number]} Refusal */

const REFUSALS = /** @type {const} */ ([
  "solution-too-long",
  "search-too-long",
  "picture-too-large",
  "unsolvable",
  "limit",
  "stuck",
]);

/** Far past every limit, and within the engine's 32 bits. */
const MOST_STEPS = 1_000_000_000;
/** The tiles of a larger board would make too long a name for a file. */
const LONGEST_NAMED_BOARD = 10;

export class Exporter {
  /** @type {Outcome | undefined} */
  outcome;
  withLists = false;
  /** How many moves to export, as typed. Empty means all. */
  moves = "";
  /** @type {{ text: string, moment: string } | undefined} */
  #typedExpansions;
  /** Which of the view's searches to export. */
  chosen = 0;
  #making;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#making = new Task(app);
    app.onChange((previous) => {
      const keys = /** @type {const} */ (["view", "experiment", "race", "lesson"]);
      const isSamePage = keys.every((key) => previous[key] === app.state[key]);
      if (isSamePage && !app.requestDiffersFrom(previous)) return;
      this.#making.cancel();
      this.chosen = 0;
      this.outcome = this.#typedExpansions = undefined;
      this.moves = "";
    });
  }

  /** @returns {import("../app/views.js").ShownSearch[]} */
  get searches() {
    return this.#app.views.current?.searches?.() ?? [{ request: this.#app.request }];
  }

  get #search() {
    return this.searches.at(this.chosen) ?? { request: this.#app.request };
  }

  /** The pictures of all boards that the chosen search has. */
  get spaces() {
    return wasm.overview(toFields(this.#search.request)).spaces;
  }

  /** How many expansions to export: as typed, until the search moves to another moment. */
  get expansions() {
    const typed = this.#typedExpansions;
    return typed?.moment === this.#moment ? typed.text : this.#moment;
  }

  set expansions(text) {
    this.#typedExpansions = { text, moment: this.#moment };
  }

  /** The expansions that have begun on screen. Before the first, all are meant. */
  get #moment() {
    const { step = 0, child = 0 } = this.#search.position ?? {};
    return step || child ? String(step + Math.sign(child)) : "";
  }

  /** Unless another number was typed, the export ends at the very child that is on screen. */
  get #extent() {
    const { position } = this.#search;
    const isMidway = position?.child && this.expansions === this.#moment;
    if (isMidway) return { steps: position.step, children: position.child };
    return { steps: stepsOf(this.expansions), children: 0 };
  }

  /** @param {Offer} offer takes the place of any that is still being made */
  save(offer) {
    const name = this.#nameOf(offer);
    this.outcome = { code: "working", name };
    return this.#making.run(async ({ signal }) => {
      try {
        const file = await this.#make(offer, signal);
        signal.throwIfAborted();
        saveFile(file, name);
        // A frame may forbid downloads, and nothing tells the page so.
        this.outcome = { code: this.#app.isFramed ? "sent" : "saved", name };
      } catch (error) {
        signal.throwIfAborted();
        const isRefusal = REFUSALS.some((code) => code === Object(error).code);
        this.outcome = isRefusal ? /** @type {Outcome} */ (error) : undefined;
        if (!isRefusal) throw error;
      }
    });
  }

  /**
   * @param {Offer} offer
   * @param {AbortSignal} signal
   */
  async #make(offer, signal) {
    const bytes = await (offer.subject === "solution"
      ? this.#drawSolution(offer, signal)
      : this.#writeSearch(offer, signal));
    const parts = [/** @type {Uint8Array<ArrayBuffer>} */ (bytes)];
    if (offer.type !== PNG.type) return new Blob(parts, { type: offer.type });
    const png = await toPng(new Blob(parts, { type: SVG.type }));
    if (!png) throw refusal("picture-too-large");
    return png;
  }

  /**
   * @param {SolutionOffer} offer
   * @param {AbortSignal} signal
   */
  async #drawSolution({ kind }, signal) {
    const { solution, views } = this.#app;
    const { request } = this.#search;
    const played = views.name === "solve" ? solution.path?.moves : undefined;
    const moves = played ?? (await this.#solve(request, signal));
    const input = { request, kind, moves, steps: stepsOf(this.moves) };
    return makeFile("exportSolution", input, signal);
  }

  /**
   * @param {object} request
   * @param {AbortSignal} signal
   */
  async #solve(request, signal) {
    const { status, moves, limit } = (await this.#app.timedSolve(request, { signal })).report;
    if (status !== "solved") throw Object.assign(refusal(status), { limit });
    return moves ?? "";
  }

  /**
   * @param {SearchOffer} offer
   * @param {AbortSignal} signal
   */
  #writeSearch({ kind }, signal) {
    const { request } = this.#search;
    const input = {
      request,
      kind,
      language: this.#app.language,
      withLists: this.withLists,
      ...this.#extent,
    };
    return makeFile("exportSearch", input, signal);
  }

  /** @param {Offer} offer */
  #nameOf({ subject, extension }) {
    const { start, settings } = wasm.overview(toFields(this.#search.request));
    const board = compact(start);
    const parts = [
      "slidelab",
      board.length <= LONGEST_NAMED_BOARD && board,
      subject !== "solution" && settings.algorithm,
      subject,
    ];
    return `${parts.filter(Boolean).join("-")}.${extension}`;
  }
}

/** @param {Refusal} code */
function refusal(code) {
  return Object.assign(new Error(code), { code });
}

/** @param {string} text of a number field */
function stepsOf(text) {
  if (text === "") return undefined;
  return Math.min(Math.max(Math.floor(Number(text)), 0), MOST_STEPS);
}
