// The three duplicate detectors on one BFS, timed on the visitor's machine.

import { html } from "lit";
import * as wasm from "#wasm";
import { EXAMPLES } from "../state/examples.js";
import { readContender } from "./contenders.js";
import { Results } from "./results.js";

/** @import { App } from "../app/app.js" */

/** Below this many boards, setting up a detector takes longer than using it. */
const TELLING = 10_000;

const KINDS = /** @type {const} */ (["set", "rank", "hash"]);

export class DetectorExperiment {
  #app;
  #contenders;
  /** @type {import("../app/app.js").Problem | undefined} why a detector is left out */
  #refusal;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#contenders = wasm.race("detectors").flatMap((text) => {
      try {
        return [readContender(app, text)];
      } catch (error) {
        this.#refusal = /** @type {Error} */ (error);
        return [];
      }
    });
    this.results = new Results(app, this.#contenders);
  }

  render() {
    const app = this.#app;
    const text = app.text.detectors;
    const isTooEasy = this.results.rows[0]?.stored < TELLING;
    const again = () => {
      this.close();
      this.results = new Results(app, this.#contenders);
      app.refresh();
    };
    return html`<section class="card experiment" aria-label=${text.title}>
      <h2>${text.title}</h2>
      <p class="prose">${text.introduction}</p>
      ${this.results.render(["generated", "probes", "bytes", "milliseconds"])}
      ${this.#refusal ? html`<p class="help">${app.text.problem(this.#refusal)}</p>` : ""}
      <div class="row">
        <button @click=${again}>${text.again}</button>
        ${isTooEasy ? html`<button class="primary" @click=${() => app.editor.load(EXAMPLES.liuRujia)}>${text.harder}</button><span class="help">${text.tooEasy}</span>` : ""}
      </div>
      <dl class="remarks">
        ${KINDS.map((kind) => html`<div><dt>${app.text.optionValues.seen[kind]}</dt><dd>${text.remarks[kind]}</dd></div>`)}
      </dl>
    </section>`;
  }

  close() {
    this.results.close();
  }
}
