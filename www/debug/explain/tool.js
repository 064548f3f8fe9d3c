// "Why are my numbers different?": what a student's program printed, and what explains it.

import { html, nothing } from "lit";
import { readRace, writeContender } from "../../compare/contenders.js";
import { labEngine } from "../../engine/lab.js";
import { Task } from "../../engine/task.js";
import { COUNT_KEYS, NO_COUNTS, pick } from "../../state/state.js";
import { stored } from "../../state/storage.js";
import {
  enteredValue,
  fileButton,
  iconButton,
  menu,
  onEnter,
  problemAt,
  withoutSeparators,
} from "../../widgets/controls.js";
import { goalField, textOf } from "../parts.js";
import { debugText } from "../text.js";
import { diagnosis } from "./diagnosis.js";
import { EXAMPLE } from "./example.js";

/** @import { State } from "../../state/state.js" */

const ALGORITHMS = ["bfs", "dfs", "iddfs", "ucs", "greedy", "astar", "idastar"];
const HEURISTICS = ["manhattan", "misplaced", "euclidean", "conflict", "gaschnig", "nilsson"];
const USUAL_COUNTS = 3;
/** A browser takes seconds to lay out a text field with more than this. */
const LONGEST_SHOWN = 100_000;

export class ExplainTool {
  /** @type {import("#types").Diagnosis | undefined} */
  #diagnosis;
  /** What the program printed. A link has no room for it. */
  #output;
  #kept;
  /** @type {Task<number>} */
  #explaining;
  #app;

  /** @param {import("../../app/app.js").App} app */
  constructor(app) {
    this.#app = app;
    this.#explaining = new Task(app);
    this.#kept = stored(app.host, "sessionStorage", "output");
    this.#output = String(this.#kept.read() ?? "");
    this.#runIfAsked();
  }

  /** @param {State} previous */
  stateChanged(previous) {
    const keys = /** @type {const} */ (["start", "goal", "known", ...COUNT_KEYS]);
    if (keys.some((key) => previous[key] !== this.#app.state[key])) this.#runIfAsked();
  }

  #runIfAsked() {
    this.#explaining.cancel();
    this.#diagnosis = undefined;
    if (this.#output.trim() || COUNT_KEYS.some((key) => this.#app.state[key])) this.#run();
  }

  /** @param {File} [file] */
  async #run(file) {
    const app = this.#app;
    this.#diagnosis = undefined;
    if (app.notice?.source === "explain") app.dismissNotice();
    return this.#explaining.run(async (controls) => {
      if (file) this.#keep(await textOf(app, file));
      const { start, goal } = app.overview;
      const request = {
        start,
        goal,
        ...this.#known(),
        ...pick(app.state, COUNT_KEYS),
        output: this.#output,
      };
      this.#diagnosis = await labEngine(app).call("explain", request, controls);
    }, "explain");
  }

  /** @param {File} [file] */
  async #runAndShow(file) {
    if (await this.#run(file)) this.#app.reveal(".diagnosis .finding");
  }

  /** Throws if the link's are misspelt. */
  #known() {
    const { known } = this.#app.state;
    return known ? readRace(known)[0] : {};
  }

  /** @param {string} output */
  #keep(output) {
    this.#output = output;
    this.#kept.write(output);
  }

  /** @param {File} file */
  takeFile(file) {
    this.#runAndShow(file);
  }

  #tryExample() {
    this.#keep(EXAMPLE.output);
    this.#app.change({ ...NO_COUNTS, known: undefined, ...EXAMPLE.puzzle }, { newEntry: true });
    this.#runAndShow();
  }

  /** @param {ClipboardEvent} event */
  #pasted(event) {
    const output = event.clipboardData?.getData("text") ?? "";
    if (output.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    this.#keep(output);
    this.#runAndShow();
  }

  render() {
    const app = this.#app;
    const text = debugText(app).explain;
    const { isRunning, isSlow, progress = 0 } = this.#explaining;
    const enterStart = (/** @type {Event} */ event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      app.change({ start: input.value }, { source: "explained-start" });
      input.value = app.overview.start;
    };
    const counts = COUNT_KEYS.map((key) => this.#countField(key));
    const hasRareCounts = COUNT_KEYS.slice(USUAL_COUNTS).some((key) => app.state[key]);
    return html`<div class="explaining">
      <section class="card experiment" aria-label=${text.title}>
        <h2>${text.title}</h2>
        <p class="prose">${text.introduction}</p>
        <div class="options">
          <label class="field start"><span>${text.start}</span>
            <input autocomplete="off" spellcheck="false" .value=${app.overview.start} @change=${enterStart} />
          </label>
          ${goalField(app)}
        </div>
        ${problemAt(app, "explained-start")}
        ${this.#outputField()}
        <div class="options" role="group" aria-label=${text.counts}>${counts.slice(0, USUAL_COUNTS)}</div>
        <details ?open=${hasRareCounts || Boolean(app.state.known)}>
          <summary>${text.more}</summary>
          <div class="options">${counts.slice(USUAL_COUNTS)}${this.#knownFields()}</div>
        </details>
        <div class="row">
          <button class=${isSlow ? "" : "primary"} @click=${() => (isSlow ? this.#explaining.cancel() : this.#runAndShow())}>${isSlow ? app.text.depths.cancel : text.explain}</button>
          ${isSlow ? html`<progress aria-label=${app.text.depths.progress} value=${progress}></progress>` : fileButton(text.open, ([file]) => this.takeFile(file))}
        </div>
        ${problemAt(app, "explain")}
      </section>
      <section class="card diagnosis" aria-label=${text.answer} aria-live="polite" aria-busy=${isRunning}>
        ${this.#diagnosis ? diagnosis(app, this.#diagnosis) : this.#invitation(isRunning)}
      </section>
    </div>`;
  }

  /** @param {boolean} isRunning */
  #invitation(isRunning) {
    const text = debugText(this.#app).explain;
    if (isRunning) return html`<p class="invitation help">${text.working}</p>`;
    return html`<div class="invitation">
      <p class="help">${text.invitation}</p>
      ${this.#output.trim() ? nothing : html`<button @click=${() => this.#tryExample()}>${text.example}</button>`}
    </div>`;
  }

  #outputField() {
    const text = debugText(this.#app).explain;
    const clear = () => {
      this.#keep("");
      this.#runIfAsked();
    };
    if (this.#output.length > LONGEST_SHOWN) {
      return html`<p class="row values">${text.longOutput(this.#output.length)} ${iconButton("close", text.clear, clear)}</p>`;
    }
    return html`<label class="field">
      <span>${text.output}</span>
      <textarea rows="7" spellcheck="false" placeholder=${text.placeholder} .value=${this.#output}
        @input=${(/** @type {Event} */ event) => this.#keep(enteredValue(event))}
        @paste=${(/** @type {ClipboardEvent} */ event) => this.#pasted(event)}></textarea>
    </label>`;
  }

  /** @param {(typeof COUNT_KEYS)[number]} key */
  #countField(key) {
    const app = this.#app;
    // People copy numbers with their separators.
    const enter = (/** @type {Event} */ event) =>
      app.note({ [key]: withoutSeparators(enteredValue(event)) || undefined });
    return html`<label class="field"><span>${debugText(app).explain.countNames[key]}</span>
      <input inputmode="numeric" autocomplete="off" .value=${app.state[key] ?? ""} @input=${enter} @keydown=${onEnter(() => this.#runAndShow())} />
    </label>`;
  }

  #knownFields() {
    const app = this.#app;
    const { optionNames, optionValues } = app.text;
    /** @type {State} */
    let known = {};
    try {
      known = this.#known();
    } catch {
      // The explanation has reported it.
    }
    const field = (
      /** @type {"algorithm" | "heuristic"} */ name,
      /** @type {string[]} */ values,
    ) => {
      /** @type {[string, string][]} */
      const choices = values.map((value) => [value, Object(optionValues[name])[value]]);
      const choose = (/** @type {string} */ value) =>
        app.change({
          known: writeContender({ ...known, [name]: value || undefined }) || undefined,
        });
      const chosen = known[name] ?? "";
      return html`<label class="field"><span>${optionNames[name]}</span>
        ${menu(optionNames[name], [["", debugText(app).explain.notSure], ...choices], chosen, choose, { placeholder: chosen })}
      </label>`;
    };
    return [field("algorithm", ALGORITHMS), field("heuristic", HEURISTICS)];
  }

  close() {
    this.#explaining.cancel();
  }
}
