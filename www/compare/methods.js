// Local search beside the rest, on many seeded boards.

import { html } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import * as wasm from "#wasm";
import { labEngine } from "../engine/lab.js";
import { count } from "../messages/format.js";
import { EXAMPLES } from "../state/examples.js";
import { contenderOf, nameOf, readRace } from "./contenders.js";
import { SampledExperiment } from "./sampled.js";

/** @import { MethodRow } from "#types" */

const tenths = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const mean = (/** @type {number | null | undefined} */ number) =>
  number == null ? "–" : tenths.format(number);

/** @extends {SampledExperiment<MethodRow>} */
export class MethodExperiment extends SampledExperiment {
  #contenders;

  /** @param {import("../app/app.js").App} app */
  constructor(app) {
    const race = wasm.race("methods");
    super(app, "1000", (sample, controls) =>
      labEngine(app).call("survey", { ...sample, race }, controls),
    );
    this.#contenders = race
      .split(";")
      .flatMap(readRace)
      .map((options) => contenderOf({ state: EXAMPLES.hardest }, options));
  }

  render() {
    const { text: messages } = this.app;
    const text = messages.methods;
    const row = (
      /** @type {import("./contenders.js").Contender} */ contender,
      /** @type {number} */ place,
    ) => {
      const { solved = 0, length, optimum, generated = 0 } = this.rows.at(place) ?? {};
      const cells = [
        html`${mean(100 * solved)}%<i style=${styleMap({ width: `${100 * solved}%` })}></i>`,
        mean(length),
        mean(optimum),
        length && optimum ? `${(length / optimum).toFixed(2)}×` : "–",
        count(Math.round(generated)),
      ];
      return html`<tr>
        <th scope="row">${nameOf(messages, contender)}</th>
        ${cells.map((cell, column) => html`<td data-name=${text.columns[column]}><div>${cell}</div></td>`)}
      </tr>`;
    };
    return html`<section class="card experiment" aria-label=${text.title}>
      <h2>${text.title}</h2>
      <p class="prose">${text.introduction}</p>
      ${this.controls(text.boards)}
      <div class="table-holder" tabindex="0" role="region" aria-label=${messages.compare.results}>
        <table class="results measures methods" aria-busy=${this.isRunning}>
          <thead><tr>${[text.method, ...text.columns].map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
          <tbody>${this.#contenders.map(row)}</tbody>
        </table>
      </div>
    </section>`;
  }
}
