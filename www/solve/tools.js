// Other ways to set a puzzle. All but the two commonest are behind More.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { algorithmGroups, LOCAL_OPTIONS, optionFields } from "../settings/form.js";
import { EXAMPLES } from "../state/examples.js";
import { enteredValue, fileButton, menu, onEnter, problemAt } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";

/** @import { App } from "../app/app.js" */

/** The lines of "Your moves" that are shown before it scrolls. */
const MOST_ROWS = 6;

/** @param {App} app */
export function tools(app) {
  const { editor, activities } = app;
  const text = app.text.solve;
  const toggle = () => {
    editor.showsTools = !editor.showsTools;
    app.reveal(".tools");
  };
  return html`<section class="tools card" aria-label=${text.setUp}>
    <div class="tools-bar">
      <button class="quiet" @click=${() => activities.enter({ side: "start", method: "tap" })}>${icon("edit")}${text.enter}</button>
      <button class="quiet" @click=${() => activities.choosePicture()}>${icon("picture")}${text.picture}</button>
      <button class="quiet" aria-expanded=${editor.showsTools} @click=${toggle}>${text.more}${icon("more")}</button>
    </div>
    ${editor.showsTools ? fields(app) : nothing}
  </section>`;
}

/** @param {App} app */
function fields(app) {
  return html`<div class="tool-fields">
    <div class="board-texts">${boardField(app, "start")}${boardField(app, "goal")}</div>
    ${examples(app)}${distance(app)}${problemAt(app, "shuffle")}
    ${algorithm(app)}${options(app)}${ownMoves(app)}
    <div class="row spread">
      ${openButton(app)}
      <p class="help version">Slidelab ${import.meta.env.VITE_VERSION}</p>
    </div>
  </div>`;
}

/**
 * @param {App} app
 * @param {"start" | "goal"} side
 */
function boardField(app, side) {
  const { editor, notice, text } = app;
  const type = (/** @type {Event} */ event) => {
    editor.drafts[side] = enteredValue(event);
  };
  const submit = () => editor.submitDrafts();
  return html`<div class="board-text ${side}-text">
    <label class="field">
      <span>${text.solve.asText[side]}</span>
      <input
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="done"
        aria-invalid=${notice?.source === side}
        .value=${live(editor.drafts[side] ?? app.overview[side])}
        @input=${type}
        @change=${submit}
        @keydown=${onEnter(submit)}
      />
    </label>
    ${problemAt(app, side)}
  </div>`;
}

/** @param {App} app */
function algorithm(app) {
  const { text, overview } = app;
  const choices = { auto: text.settings.fastest, ...text.optionValues.algorithm };
  const effort = html`<label class="field">
    <span>${text.solve.effort}</span>
    ${menu(text.solve.effort, text.solve.efforts, overview.settings.effort, (effort) => app.change({ effort }))}
  </label>`;
  const hasEffort = overview.algorithm === "auto" && !overview.isSmall;
  return html`<div class="method"><label class="field">
    <span>${text.optionNames.algorithm}</span>
    ${menu(text.optionNames.algorithm, choices, overview.algorithm, (algorithm) => app.change({ algorithm }), { groups: algorithmGroups(text) })}
  </label>${hasEffort ? effort : nothing}</div>`;
}

/** @param {App} app */
function options(app) {
  const { text, state, overview } = app;
  const change = (/** @type {App["state"]} */ patch) => app.change(patch, { source: "options" });
  const form = { text, state, overview, change };
  return html`${optionFields(form, ["cost"])}
    <div class="options">${optionFields(form, LOCAL_OPTIONS)}</div>
    ${problemAt(app, "options")}`;
}

/** @param {App} app */
function examples({ editor, state, text }) {
  const entries = Object.entries(EXAMPLES);
  const shown = entries.find(([, { start, goal }]) => start === state.start && goal === state.goal);
  const choose = (/** @type {string} */ name) => editor.load(Object.fromEntries(entries)[name]);
  return html`<label class="field examples">
    <span>${text.solve.examples}</span>
    ${menu(text.solve.examples, text.examples, shown?.[0], choose, { placeholder: text.solve.chooseExample })}
  </label>`;
}

/** @param {App} app */
function distance({ editor, notice, text }) {
  const type = (/** @type {Event} */ event) => {
    editor.distance = enteredValue(event);
  };
  return html`<label class="field distance" title=${text.solve.distanceHelp}>
    <span>${text.solve.distance}</span>
    <input
      inputmode="numeric"
      autocomplete="off"
      placeholder=${text.solve.anyDistance}
      aria-invalid=${notice?.source === "shuffle"}
      .value=${editor.distance}
      @input=${type}
      @keydown=${onEnter(() => editor.shuffle())}
    />
  </label>`;
}

/** @param {App} app */
function openButton({ inbox, text: { inbox: text } }) {
  return fileButton(text.open, (files) => inbox.takeFiles(files), {
    title: text.openHelp,
    multiple: true,
  });
}

/** @param {App} app */
function ownMoves(app) {
  const { inbox, text } = app;
  const type = (/** @type {Event} */ event) => {
    inbox.moves = enteredValue(event);
    app.refresh();
  };
  const submit = () => app.solution.check(inbox.moves);
  return html`<div class="own-moves">
    <textarea
      name="moves"
      rows=${inbox.moves.split("\n", MOST_ROWS).length}
      wrap="off"
      autocomplete="off"
      spellcheck="false"
      aria-label=${text.inbox.ownMoves}
      aria-invalid=${app.notice?.source === "moves"}
      placeholder=${text.inbox.ownMovesExample}
      .value=${live(inbox.moves)}
      @input=${type}
      @keydown=${onEnter(submit)}
    ></textarea>
    <button @click=${submit}>${text.inbox.check}</button>
    ${problemAt(app, "moves")}
  </div>`;
}
