// Puzzles to try, shown while there is no result.

import { html } from "lit";
import { EXAMPLES } from "../state/examples.js";
import { thumbnail } from "../widgets/thumbnail.js";

/** @param {import("../app/app.js").App} app */
export function suggestions({ editor, text, theme }) {
  const { suggested } = text.result;
  const names = /** @type {(keyof typeof suggested)[]} */ (Object.keys(suggested));
  const button = (/** @type {keyof typeof suggested} */ name) =>
    html`<button @click=${() => editor.load(EXAMPLES[name])}>
      <span aria-hidden="true">${thumbnail(EXAMPLES[name].start, theme.name)}</span>${suggested[name]}
    </button>`;
  return html`<div class="suggestions">
    <h2 class="eyebrow">${text.result.suggestions}</h2>
    <div class="row">${names.map(button)}</div>
  </div>`;
}
