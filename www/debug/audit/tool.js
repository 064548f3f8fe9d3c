// The heuristic lab: a formula or a program's values, audited as it is typed.

import { html, nothing } from "lit";
import { labEngine } from "../../engine/lab.js";
import { Task } from "../../engine/task.js";
import { saveFile } from "../../export/files.js";
import { enteredValue, fileButton, iconButton, menu, problemAt } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { goalField, textOf } from "../parts.js";
import { debugText } from "../text.js";
import { findings } from "./findings.js";

/** @import { State } from "../../state/state.js" */

const EXAMPLES = [
  "sum(dr*dr + dc*dc)",
  "sum((dr > 0) + (dc > 0))",
  "manhattan + blank_dr + blank_dc",
  "max(manhattan, gaschnig)",
  "manhattan * (blank_dr != 1)",
];

/** Half a word is always a fault, and nobody needs to be told while typing it. */
const TYPING_MILLISECONDS = 250;

export class AuditTool {
  /** @type {import("#types").Audit | undefined} */
  #audit;
  /** As typed. The link takes it up once the engine has. */
  #formula;
  /** @type {{ name: string, text: string } | undefined} a program's values, in place of the formula */
  #values;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #typing;
  #auditing;
  #saving;
  #app;

  /** @param {import("../../app/app.js").App} app */
  constructor(app) {
    this.#app = app;
    this.#auditing = new Task(app);
    this.#saving = new Task(app);
    this.#formula = app.state.heuristic ?? EXAMPLES[0];
    this.#run();
  }

  /** @param {State} previous */
  stateChanged(previous) {
    const { state } = this.#app;
    const keys = /** @type {const} */ (["goal", "start", "cost", "against", "heuristic"]);
    if (previous.heuristic !== state.heuristic) this.#formula = state.heuristic ?? EXAMPLES[0];
    if (keys.some((key) => previous[key] !== state[key])) this.#run();
  }

  /** @param {{ file?: File, isChosen?: boolean }} [cause] only a formula that was chosen goes in the link */
  #run({ file, isChosen } = {}) {
    const app = this.#app;
    clearTimeout(this.#typing);
    if (app.notice?.source === "audit") app.dismissNotice();
    this.#auditing.run(async ({ signal }) => {
      if (file) this.#values = { name: file.name, text: await textOf(app, file) };
      const subject = this.#values ? { values: this.#values.text } : { heuristic: this.#formula };
      const { goal, size, settings } = app.overview;
      const request = { goal, size, cost: settings.cost, against: app.state.against, ...subject };
      const show = (/** @type {import("#types").Audit} */ audit) => {
        this.#audit = audit;
        app.refresh();
      };
      show(await labEngine(app).call("audit", request, { signal, onProgress: show }));
      if (isChosen) app.change({ heuristic: this.#formula });
    }, "audit");
  }

  /** @param {string} formula */
  #choose(formula) {
    [this.#formula, this.#values] = [formula, undefined];
    this.#run({ isChosen: true });
  }

  /** @param {Event} event */
  #type(event) {
    this.#formula = enteredValue(event);
    clearTimeout(this.#typing);
    this.#auditing.cancel();
    if (this.#formula.trim())
      this.#typing = setTimeout(() => this.#choose(this.#formula), TYPING_MILLISECONDS);
  }

  /** @param {File} file */
  takeFile(file) {
    this.#run({ file });
  }

  #saveBoards() {
    this.#saving.run(async ({ signal }) => {
      const lines = await labEngine(this.#app).call("allBoards", this.#app.overview.goal, {
        signal,
      });
      saveFile(new Blob([lines], { type: "text/plain" }), "boards.txt");
    }, "audit");
  }

  render() {
    const app = this.#app;
    const text = debugText(app).audit;
    const isRefused = app.notice?.source === "audit";
    const example = (/** @type {string} */ formula) =>
      html`<button class="example" @click=${() => this.#choose(formula)}><code>${formula}</code></button>`;
    return html`<section class="card experiment" aria-label=${text.title}>
        <h2>${text.title}</h2>
        <p class="prose">${text.introduction}</p>
        <div class="subject">${this.#subject(isRefused)}<div class="options">${this.#standard()}</div></div>
        ${isRefused ? html`<div>${this.#placeOfFault()}${problemAt(app, "audit")}</div>` : nothing}
        <div class="row examples" role="group" aria-label=${text.examples}>${EXAMPLES.map(example)}</div>
        <div class="asides">
          <details>
            <summary>${text.vocabulary.title}</summary>
            <dl class="vocabulary">${text.vocabulary.entries.map(([code, meaning]) => html`<dt><code>${code}</code></dt><dd>${meaning}</dd>`)}</dl>
          </details>
          ${app.overview.isSmall ? this.#ownProgram() : nothing}
        </div>
      </section>
      ${this.#audit ? findings(app, this.#audit, { isStale: isRefused, isBusy: this.#auditing.isRunning }) : nothing}`;
  }

  /** @param {boolean} isRefused */
  #subject(isRefused) {
    const text = debugText(this.#app).audit;
    if (this.#values) {
      return html`<p class="row values">${text.valuesOf} <b>${this.#values.name}</b>
        ${iconButton("close", text.backToFormula, () => this.#choose(this.#formula))}</p>`;
    }
    return html`<label class="field formula">
      <span>${text.formula}</span>
      <input autocomplete="off" autocapitalize="off" spellcheck="false" aria-invalid=${isRefused} .value=${this.#formula} @input=${(/** @type {Event} */ event) => this.#type(event)} />
    </label>`;
  }

  #standard() {
    const app = this.#app;
    const { optionNames, optionValues } = app.text;
    const { against = "manhattan" } = app.state;
    const { formula: _, ...named } = optionValues.heuristic;
    const label = debugText(app).audit.against;
    return html`${goalField(app)}<label class="field"><span>${label}</span>
        ${menu(label, named, against, (against) => app.change({ against }), { placeholder: against })}
      </label>
      <label class="field"><span>${optionNames.cost}</span>
        ${menu(optionNames.cost, optionValues.cost, app.overview.settings.cost, (cost) => app.change({ cost }))}
      </label>`;
  }

  #placeOfFault() {
    const { code, formula, column, token } = Object(this.#app.notice?.problem);
    if (code !== "bad-formula") return nothing;
    const symbols = [...formula];
    const [before, after] = [
      symbols.slice(0, column - 1),
      symbols.slice(column - 1 + [...token].length),
    ];
    return html`<p class="fault-place" aria-hidden="true"><code>${before.join("")}<mark>${token || " "}</mark>${after.join("")}</code></p>`;
  }

  #ownProgram() {
    const text = debugText(this.#app).audit.own;
    return html`<details>
      <summary>${text.title}</summary>
      <p class="prose">${text.steps} <code>1 2 3/4 5 6/7 0 8, 1</code></p>
      <div class="row">
        <button @click=${() => this.#saveBoards()}>${icon("download")}${text.download}</button>
        ${fileButton(text.open, ([file]) => this.takeFile(file))}
      </div>
    </details>`;
  }

  close() {
    clearTimeout(this.#typing);
    this.#auditing.cancel();
    this.#saving.cancel();
  }
}
