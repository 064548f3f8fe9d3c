// Measures contenders one after another, and shows the table.

import { html } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { labEngine } from "../engine/lab.js";
import { bytes, count, duration } from "../messages/format.js";
import { viewLink } from "../state/links.js";
import { NO_OPTIONS } from "../state/state.js";
import { nameOf } from "./contenders.js";

/** @import { Measurement } from "#types" */
/** @import { App } from "../app/app.js" */
/** @import { Contender } from "./contenders.js" */
/** @typedef {keyof App["text"]["compare"]["columns"]} Column */

/** @type {Partial<Record<Column, (number: number) => string>>} */
const FORMATS = { bytes, milliseconds: duration, branchingFactor: (number) => number.toFixed(2) };

/** Columns that are compared by eye have a bar. */
const BARRED = ["expanded", "probes", "bytes", "milliseconds"];

export class Results {
  /** @type {Measurement[]} */
  rows = [];
  #expanded = 0;
  #running = new AbortController();
  #app;
  #contenders;

  /**
   * @param {App} app
   * @param {Contender[]} contenders
   */
  constructor(app, contenders) {
    this.#app = app;
    this.#contenders = contenders;
    this.#measure();
  }

  get isDone() {
    return this.rows.length === this.#contenders.length;
  }

  async #measure() {
    const { signal } = this.#running;
    const onProgress = (/** @type {number} */ expanded) => {
      this.#expanded = expanded;
      this.#app.refresh();
    };
    try {
      for (const { request } of this.#contenders) {
        this.rows.push(await labEngine(this.#app).call("measure", request, { signal, onProgress }));
        onProgress(0);
      }
    } catch (error) {
      this.#app.report(error);
    }
  }

  close() {
    this.#running.abort();
  }

  /** @param {Column[]} columns */
  render(columns) {
    const { text } = this.#app;
    const row = (/** @type {Contender} */ contender, /** @type {number} */ index) => {
      const link = viewLink(
        this.#app,
        { ...NO_OPTIONS, ...contender.options, view: "search" },
        nameOf(text, contender),
      );
      const waiting = index === this.rows.length ? text.compare.measuring(this.#expanded) : "";
      return html`<tr>
        <th scope="row">${link}</th>
        ${this.rows[index] ? columns.map((column) => this.#cell(this.rows[index], column)) : html`<td class="help" colspan=${columns.length}>${waiting}</td>`}
      </tr>`;
    };
    return html`<div class="table-holder" tabindex="0" role="region" aria-label=${text.compare.results}>
      <table class="results measures" aria-busy=${!this.isDone}>
        <thead>
          <tr>
            <th scope="col">${text.compare.openInSearch}</th>
            ${columns.map((column) => html`<th scope="col">${text.compare.columns[column]}</th>`)}
          </tr>
        </thead>
        <tbody>${this.#contenders.map(row)}</tbody>
      </table>
    </div>`;
  }

  /**
   * @param {Measurement} row
   * @param {Column} column
   */
  #cell(row, column) {
    const name = this.#app.text.compare.columns[column];
    return html`<td data-name=${name}><div>${this.#content(row, column)}</div></td>`;
  }

  /**
   * @param {Measurement} row
   * @param {Column} column
   */
  #content(row, column) {
    const text = this.#app.text.compare;
    if (column === "length" && row.status !== "solved") return text.statuses[row.status];
    if (column === "optimal") {
      if (row.length === null) return "–";
      return row.optimal ? text.proven : text.unproven;
    }
    const value = row[column];
    if (value === null) return "–";
    const largest = Math.max(...this.rows.map((other) => other[column] ?? 0));
    const bar = html`<i style=${styleMap({ width: `${(100 * value) / largest || 0}%` })}></i>`;
    return html`${(FORMATS[column] ?? count)(value)}${BARRED.includes(column) ? bar : ""}`;
  }
}
