// Ways to set a puzzle other than by its tiles.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { EXAMPLES } from "../state/examples.js";
import { enteredValue, menu } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";

/** @import { App } from "../app/app.js" */

/** @param {App} app */
export function tools(app) {
  return html`<section class="tools card" aria-label=${app.text.solve.setUp}>
    ${boardField(app)}${algorithm(app)}${examples(app)}${shuffle(app)}${imports(app)}
  </section>`;
}

/** @param {App} app */
function boardField(app) {
  const { editor, notice, text } = app;
  const problem = notice?.source === "text" ? notice.problem : undefined;
  const type = (/** @type {Event} */ event) => {
    editor.draft = enteredValue(event);
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    editor.submitDraft();
  };
  return html`<form class="board-text" @submit=${submit}>
    <label class="field">
      <span>${text.solve.boardText}</span>
      <input
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="done"
        aria-invalid=${Boolean(problem)}
        .value=${live(editor.draft ?? app.overview.start)}
        @input=${type}
        @change=${submit}
      />
    </label>
    ${problem ? html`<p class="problem" role="alert">${text.problem(problem)}</p>` : nothing}
  </form>`;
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
    ${menu(text.optionNames.algorithm, choices, overview.algorithm, (algorithm) => app.change({ algorithm }))}
  </label>${hasEffort ? effort : nothing}</div>`;
}

/** @param {App} app */
function examples({ editor, state, text }) {
  const entries = Object.entries(EXAMPLES);
  const shown = entries.find(([, { start, goal }]) => start === state.start && goal === state.goal);
  const choose = (/** @type {string} */ name) => editor.load(Object.fromEntries(entries)[name]);
  return html`<label class="field examples">
    <span>${text.solve.examples}</span>
    ${menu(text.solve.examples, text.examples, shown?.[0], choose, text.solve.chooseExample)}
  </label>`;
}

/** @param {App} app */
function shuffle({ editor, text }) {
  const setDistance = (/** @type {Event} */ event) => {
    editor.distance = enteredValue(event);
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    editor.shuffle();
  };
  return html`<form class="shuffle" @submit=${submit}>
    <label class="field">
      <span>${text.solve.distance}</span>
      <input type="number" min="0" placeholder=${text.solve.anyDistance} .value=${editor.distance} @input=${setDistance} />
    </label>
    <button>${icon("shuffle")}${text.solve.shuffle}</button>
  </form>`;
}

/** @param {App} app */
function imports(app) {
  const { inbox, text } = app;
  const open = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.[0]) inbox.takeFile(input.files[0]);
    // Choosing the same file again should read it again.
    input.value = "";
  };
  const type = (/** @type {Event} */ event) => {
    inbox.moves = enteredValue(event);
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    app.solution.check(inbox.moves);
  };
  return html`
    <form class="own-moves" @submit=${submit}>
      <input name="moves" autocomplete="off" spellcheck="false" aria-label=${text.inbox.ownMoves} placeholder=${text.inbox.ownMovesExample} .value=${live(inbox.moves)} @input=${type} />
      <button>${text.inbox.check}</button>
    </form>
    <label class="file-button" title=${text.inbox.openHelp}>
      <input class="unseen" type="file" @change=${open} />${icon("open")}${text.inbox.open}
    </label>
  `;
}
