// The Solve view: the boards, the result beside them, and the tools below.

import { html } from "lit";
import { result } from "./result.js";
import { stage } from "./stage.js";
import { tools } from "./tools.js";

/** @param {import("../app/app.js").App} app */
export function solveView(app) {
  return html`<div class="solve">${stage(app)}${result(app)}${tools(app)}</div>`;
}
