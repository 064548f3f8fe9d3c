// One running lab: its state, the engine's reading of that state, and the views' controllers.

import * as wasm from "#wasm";
import { toFields } from "../engine/fields.js";
import { newFirstEngine } from "../engine/first.js";
import { loaded } from "../engine/module.js";
import { LANGUAGES, loadMessages, preferredLanguage } from "../messages/languages.js";
import { Activities } from "../solve/activities.js";
import { Editor } from "../solve/editor.js";
import { Inbox } from "../solve/inbox.js";
import { Pictures } from "../solve/pictures.js";
import { Solution } from "../solve/solution.js";
import { EXAMPLES } from "../state/examples.js";
import {
  FIRST_STATE,
  NO_OPTIONS,
  OPTION_KEYS,
  patched,
  pick,
  requestOf,
  requestsDiffer,
  toQuery,
} from "../state/state.js";
import { Presenter } from "./presenter.js";
import { Views } from "./views.js";

/** @import { LitElement } from "lit" */
/** @import { Language } from "../messages/languages.js" */
/** @import { Address } from "./address.js" */
/** @import { State } from "../state/state.js" */
/** @import { Theme } from "./theme.js" */
/** @typedef {Error & { code?: string }} Problem */
/**
 * @typedef {object} Notice
 * @property {string} source the control beside which it is shown. "link" and "page" are shown on top
 * @property {Problem} problem
 */

export class App {
  engine = newFirstEngine();
  /** @type {import("../engine/pool.js").Pool | undefined} */
  #solvers;
  /** @type {import("../engine/lab.js").LabEngine | undefined} */
  labEngine;
  /** @type {App["labEngine"]} it has a worker of its own, which outlasts a view */
  #markingEngine;
  /** @type {string | undefined} the page that links lead to; a guest may have none */
  site;
  presenter = new Presenter(this);
  state = FIRST_STATE;
  overview = wasm.overview(toFields(FIRST_STATE));
  /** @type {Notice | undefined} */
  notice;
  /** @type {Address | undefined} */
  address;
  /** @type {{ name: string, render: () => unknown } | undefined} */
  popup;
  /** @type {Set<(previous: State) => void>} */
  #listeners = new Set();
  /** @type {Language | undefined} which may still be loading */
  #wantedLanguage;
  #refreshFrame = 0;

  /**
   * @param {LitElement} host
   * @param {Theme} theme
   * @param {Language} language
   * @param {import("../messages/en/index.js").Messages} text
   */
  constructor(host, theme, language, text) {
    this.host = host;
    this.theme = theme;
    this.language = language;
    this.text = text;
    this.#speak(language);
    this.onChange(() => this.state.lang && this.#speak(preferredLanguage(this.state.lang)));
    this.solution = new Solution(this);
    this.editor = new Editor(this);
    this.inbox = new Inbox(this);
    this.pictures = new Pictures(this);
    this.activities = new Activities(this);
    this.views = new Views(this);
  }

  /** What to ask the engine for. */
  get request() {
    return { ...requestOf(this.state), algorithm: this.overview.algorithm };
  }

  /** Whether the lab is the whole page, and not a guest in someone else's. */
  get isPage() {
    return this.host.hasAttribute("page");
  }

  get isFramed() {
    return window.top !== window;
  }

  /** The address that opens the present state. */
  get link() {
    return this.linkTo(this.state);
  }

  /** @param {State} state */
  linkTo(state) {
    const query = toQuery(state);
    return this.site ? new URL(query, new URL(this.site, document.baseURI)).href : query;
  }

  /** The workers that have every search. */
  async solvers() {
    const { newSolvers } = await loaded(import("../engine/solver.js"));
    this.#solvers ??= newSolvers();
    return this.#solvers;
  }

  /**
   * Asks the engine that has the request's search.
   * @param {object} request
   * @param {import("../package/api.js").Controls<import("#types").SolveProgress>} controls
   */
  async timedSolve(request, controls) {
    if (wasm.canSolve(toFields(request))) return this.engine.call("timedSolve", request, controls);
    return (await this.solvers()).timedSolve(request, controls);
  }

  async markingEngine() {
    const { newLabEngine } = await loaded(import("../engine/lab.js"));
    this.#markingEngine ??= newLabEngine();
    return this.#markingEngine;
  }

  /** @param {Language} lang */
  chooseLanguage(lang) {
    this.note({ lang });
    this.#speak(lang);
  }

  /** @param {Language} language */
  async #speak(language) {
    if (this.isPage) document.documentElement.lang = LANGUAGES[language].tag;
    this.#wantedLanguage = language;
    if (language === this.language) return;
    try {
      const text = await loaded(loadMessages(language));
      if (language !== this.#wantedLanguage) return;
      this.text = text;
      this.language = language;
      this.refresh();
    } catch (error) {
      this.report(error);
    }
  }

  /** @param {App["popup"]} popup */
  setPopup(popup) {
    this.popup = popup;
    this.refresh();
  }

  refresh() {
    cancelAnimationFrame(this.#refreshFrame);
    this.#refreshFrame = 0;
    this.host.requestUpdate();
  }

  /** For news that comes several times in a frame. */
  refreshInNextFrame() {
    this.#refreshFrame ||= requestAnimationFrame(() => this.refresh());
  }

  /**
   * @param {(previous: State) => void} listener is called after each change of the state
   * @returns {() => void} a way to stop listening
   */
  onChange(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /**
   * Changes part of the state. If the engine refuses the result, a notice says why and all stays.
   * @param {State} patch
   * @param {{ newEntry?: boolean, source?: Notice["source"] }} [how] `newEntry` lets Back undo it
   */
  change(patch, { newEntry = false, source = "page" } = {}) {
    const state = patched(this.state, patch);
    this.notice = undefined;
    let accepted = this.#read(state, source);
    // These two suit only some puzzles, and must not stand in the way of an edit.
    if (!accepted && (patch.start || patch.goal)) {
      this.notice = undefined;
      accepted = this.#read({ ...state, seen: undefined, heuristic: undefined }, source);
    }
    if (!accepted) return false;
    this.address?.update(accepted.state, newEntry && !this.presenter.isOn);
    this.#adopt(accepted);
    return true;
  }

  /**
   * Keeps the link up to date with something that a view has done itself.
   * @param {State} patch
   */
  note(patch) {
    this.state = { ...this.state, ...patch };
    this.address?.update(this.state);
  }

  /**
   * Takes the state of a link. Of a bad link, it takes the part that is good.
   * @param {State} link
   * @param {{ chosenGoal?: string } | null} [visit] what the page kept, if it has been here before
   */
  open(link, visit) {
    this.notice = undefined;
    this.editor.drafts = {};
    const slide = link.deck === undefined ? undefined : "1";
    const state = link.start === undefined ? { ...startFor(link), slide, ...link } : link;
    const accepted = this.#read(state, "link") ?? this.#read(withGoodOptions(state), "link");
    if (!accepted) return;
    const linkedGoal = link.goal === undefined ? undefined : accepted.state.goal;
    this.editor.chosenGoal = visit ? visit.chosenGoal : linkedGoal;
    if (accepted.overview.goalOverridden) this.report(new Error(this.text.app.goalOverridden));
    this.#adopt(accepted);
  }

  /**
   * @param {State} state
   * @param {Notice["source"]} source
   */
  #read(state, source) {
    try {
      const overview = wasm.overview(toFields(requestOf(state)));
      const goal = overview.goalName ?? overview.goal;
      return {
        overview,
        state: { ...state, start: overview.start, goal, size: undefined, extra: undefined },
      };
    } catch (problem) {
      this.report(problem, source);
      return undefined;
    }
  }

  /** @param {{ state: State, overview: import("#types").Overview }} accepted */
  #adopt({ state, overview }) {
    const previous = this.state;
    this.state = state;
    this.overview = overview;
    for (const listener of this.#listeners) listener(previous);
    this.refresh();
  }

  /**
   * Whether the puzzle or the way to solve it differs from an earlier state's.
   * @param {State} previous
   */
  requestDiffersFrom(previous) {
    return requestsDiffer(previous, this.state);
  }

  /**
   * Shows what went wrong. Work that was cancelled is not wrong.
   * @param {unknown} thrown
   * @param {Notice["source"]} [source]
   */
  report(thrown, source = "page") {
    const problem = /** @type {Problem} */ (thrown);
    if (problem.name === "AbortError") return;
    this.notice = { source, problem };
    if (source === "shuffle") this.editor.showsTools = true;
    this.reveal(".problem[role=alert]");
  }

  /**
   * Scrolls no further than it must to show a part of the lab, once that is drawn.
   * @param {string} selector
   */
  async reveal(selector) {
    this.refresh();
    await this.host.updateComplete;
    this.host.renderRoot.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} selector a control to give the focus to, once it is drawn */
  async focus(selector) {
    this.refresh();
    await this.host.updateComplete;
    const control = this.host.renderRoot.querySelector(selector);
    /** @type {HTMLElement | null} */ (control)?.focus({ preventScroll: true });
  }

  dismissNotice() {
    this.notice = undefined;
    this.refresh();
  }

  close() {
    this.solution.clear();
    this.activities.close();
    this.views.close();
    this.inbox.close();
    this.#markingEngine?.stop();
    this.#solvers?.stop();
    this.engine.stop();
  }
}

/**
 * A state without the options that the engine refuses.
 * @param {State} state
 */
function withGoodOptions(state) {
  let good = { ...state, ...NO_OPTIONS };
  for (const key of OPTION_KEYS) {
    const wider = { ...good, [key]: state[key] };
    try {
      wasm.overview(toFields(requestOf(wider)));
      good = wider;
    } catch {
      // Reading the whole link has reported its fault already.
    }
  }
  return good;
}

/**
 * The puzzle of a link that has no start: its goal, solved, or else the opening board. The views
 * that show a search open on the classic example, which the guide and the lessons speak of.
 * @param {State} link
 * @returns {State}
 */
function startFor(link) {
  if (link.goal === undefined && link.size === undefined) {
    const showsSearch = ![undefined, "solve", "debug"].includes(link.view);
    return showsSearch ? EXAMPLES.wikioi : FIRST_STATE;
  }
  try {
    return { start: wasm.goalBoard(link.goal ?? "", link.size) };
  } catch {
    // Reading the link will meet the same fault, and report it.
    return pick(FIRST_STATE, ["start"]);
  }
}
