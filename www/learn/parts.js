// Pictures that figures and questions share.

import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import "../widgets/board.js";
import { thumbnail } from "../widgets/thumbnail.js";

/** @import { App } from "../app/app.js" */

/**
 * A large board with its name under it.
 * @param {App} app
 * @param {string} name
 * @param {string} board
 * @param {{ goal?: string, terms?: number[] | null }} [look] `terms` has a number for each tile
 */
export function namedBoard({ text, theme }, name, board, { goal = "", terms } = {}) {
  const notes = () => terms?.map((term) => (term ? String(term) : "")) ?? [];
  return html`<div class="named-board">
    <slidelab-board
      role="img"
      aria-label=${text.board.describe(name, board)}
      .theme=${theme.name}
      .board=${board}
      .goal=${goal}
      .notes=${guard([terms], notes)}
    ></slidelab-board>
    <span class="help" aria-hidden="true">${name}</span>
  </div>`;
}

/**
 * The inside of a node's card.
 * @param {App} app
 * @param {{ index: number, board: string }} node
 * @param {unknown} detail
 */
export function nodeFace(app, { index, board }, detail) {
  return html`<b>#${index}</b> ${thumbnail(board, app.theme.name)} <small>${detail}</small>`;
}

/** @param {[name: string, value: unknown][]} pairs */
export function readings(pairs) {
  return html`<dl class="readings">${pairs.map(([name, value]) => html`<div><dt>${name}</dt> <dd>${value}</dd></div>`)}</dl>`;
}

/**
 * @param {App} app
 * @param {(keyof App["text"]["roles"])[]} roles
 */
export function legend({ text }, roles) {
  return html`<ul class="legend">${roles.map((role) => html`<li class=${role}>${text.roles[role]}</li>`)}</ul>`;
}
