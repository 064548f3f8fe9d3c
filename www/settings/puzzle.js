import { html } from "lit";
import { viewLink } from "../state/links.js";
import { icon } from "../widgets/icons.js";
import { thumbnail } from "../widgets/thumbnail.js";

/**
 * The start and the goal, small, with a link to where they are edited.
 * @param {import("../app/app.js").App} app
 */
export function puzzleChip(app) {
  const { overview, theme, text } = app;
  return html`<div class="puzzle-chip">
    ${thumbnail(overview.start, theme.name)}${icon("arrow")}${thumbnail(overview.goal, theme.name)}
    ${viewLink(app, { view: "solve" }, text.settings.editPuzzle)}
  </div>`;
}
