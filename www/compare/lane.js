// One search in a race: its settings, its picture and how far it has come.

import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { styleMap } from "lit/directives/style-map.js";
import { count } from "../messages/format.js";
import { MAP_COLOURS, map } from "../search/panels/map.js";
import { space } from "../search/panels/space.js";
import { TreeCamera } from "../search/tree/camera.js";
import "../search/tree/element.js";
import { Watcher } from "../search/watcher.js";
import { FINER_OPTIONS, LOCAL_OPTIONS, optionFields } from "../settings/form.js";
import { formulaField } from "../settings/formula.js";
import { limitFields } from "../settings/limit.js";
import { nameOf } from "./contenders.js";

/** @import { App } from "../app/app.js" */
/** @import { State } from "../state/state.js" */

/** A picture cannot show more, and four searches of two million nodes would take a gigabyte. */
const MOST_NODES_DRAWN = 300_000;

export class Lane {
  #app;
  #picture;
  #results;
  #camera = new TreeCamera(() => this.watcher.look(), "whole");
  #step;

  /**
   * @param {App} app
   * @param {import("./contenders.js").Contender} contender
   * @param {() => import("./race.js").Race["picture"]} picture
   * @param {import("./results.js").Results} results
   * @param {number} step
   */
  constructor(app, contender, picture, results, step) {
    this.#step = Math.min(step, Number.MAX_SAFE_INTEGER);
    this.#results = results;
    this.#app = app;
    this.#picture = picture;
    this.contender = contender;
    this.watcher = this.#watch();
  }

  #watch() {
    const { contender } = this;
    const watcher = new Watcher(
      this.#app,
      () => this.#view(),
      (frame) => this.#camera.adopt(frame.tree?.camera),
      () => this.#app.refreshInNextFrame(),
    );
    const request = this.#isCutShort
      ? { ...contender.request, maxNodes: String(MOST_NODES_DRAWN) }
      : contender.request;
    watcher.open(request, { step: this.#step, child: 0 });
    return watcher;
  }

  /** @returns {import("#types").View} */
  #view() {
    const picture = this.#picture();
    const hops = 2 ** 31;
    if (picture === "tree") return { hops, tree: this.#camera.viewport(false) };
    return picture === "map" ? { hops, map: MAP_COLOURS } : { hops, space: picture };
  }

  #stop() {
    if (!this.watcher.frame) this.watcher.close();
    this.#results.stop(this.contender);
  }

  #resume() {
    if (!this.watcher.frame) this.watcher = this.#watch();
    this.#results.resume(this.contender);
  }

  /** Whether the picture has a lower node limit than the search in the table. */
  get #isCutShort() {
    const { traits, settings } = this.contender.overview;
    return traits.keepsNodes && settings.maxNodes > MOST_NODES_DRAWN;
  }

  /** @param {number} allowed */
  seek(allowed) {
    const step = Math.min(allowed, Number.MAX_SAFE_INTEGER);
    const last = this.watcher.frame?.lastStep ?? Infinity;
    if (Math.min(step, last) !== Math.min(this.#step, last)) this.watcher.seek({ step, child: 0 });
    this.#step = step;
  }

  /**
   * @param {(patch: State) => boolean} change
   * @param {unknown} problem with a setting that was refused
   * @param {unknown} removeButton
   * @param {number} most the nodes that the largest of the searches has generated
   * @param {number[]} bounds of the part of a space that all lanes show
   */
  render(change, problem, removeButton, most, bounds) {
    const app = this.#app;
    const { text, theme } = app;
    const { frame } = this.watcher;
    const form = { text, state: this.contender.options, overview: this.contender.overview, change };
    const name = nameOf(text, this.contender);
    // Each tree fills its canvas, so it is the canvases' widths that compare them.
    const width = `calc(100px + (100% - 100px) * ${Math.sqrt((frame?.counters.generated ?? 0) / most)})`;
    const tree = html`<slidelab-tree class="fill" style=${styleMap({ width })} role="img" aria-label=${name} .theme=${theme.name} .camera=${this.#camera} .frame=${frame} inert></slidelab-tree>`;
    const spread = () => space(app, this.watcher, "bare", bounds);
    const pictures = {
      tree: () => keyed(this, tree),
      map: () => map({ app, frame }),
      contours: spread,
      graph: spread,
    };
    return html`<div class="lane card" role="group" aria-label=${name}>
      <div class="lane-head"><div class="options">${optionFields(form, ["algorithm", "heuristic"])}</div>${removeButton}</div>
      ${formulaField(app, form)}
      <details>
        <summary>${text.settings.title}</summary>
        <div class="options">${optionFields(form, [...LOCAL_OPTIONS, "seen", "modulus", ...FINER_OPTIONS])}</div>
      </details>
      ${problem}
      <div class="lane-picture">${pictures[this.#picture()]()}</div>
      <p class="row spread">
        <span><b>${count(frame?.counters.expanded ?? 0)}</b> ${text.compare.expanded}</span><span class="row">${this.#badge()}${this.#stopButton()}</span>
      </p>
      ${limitFields(form, this.#results.rowOf(this.contender)?.limit)}
    </div>`;
  }

  #stopButton() {
    const { result, compare } = this.#app.text;
    if (this.#results.isStopped(this.contender))
      return html`<button class="link" @click=${() => this.#resume()}>${compare.resume}</button>`;
    if (this.watcher.frame && this.#results.rowOf(this.contender)) return nothing;
    return html`<button class="link" @click=${() => this.#stop()}>${result.stop}</button>`;
  }

  #badge() {
    const { text } = this.#app;
    if (!this.watcher.frame && this.#results.isStopped(this.contender))
      return html`<span class="help">${text.compare.stopped}</span>`;
    const event = this.watcher.frame?.event;
    if (event?.kind !== "end") return html`<span class="help">${text.search.preparing}</span>`;
    const { length, status, limit } = event.report;
    if (limit === "maxNodes" && this.#isCutShort)
      return html`<span class="help">${text.compare.cutShort(MOST_NODES_DRAWN)}</span>`;
    if (length === null) return html`<span class="badge plain">${text.statuses[status]}</span>`;
    const hasCosts = this.contender.overview.settings.cost !== "unit";
    return html`<span class="badge">${hasCosts ? text.result.costed(event.report) : text.result.length(length)}</span>`;
  }
}
