// What every view has around it: the header and the notice.

import { html, nothing } from "lit";
import logo from "../logo.svg?raw";
import { solveView } from "../solve/view.js";
import { iconButton } from "../widgets/controls.js";
import { icon, svgIcon } from "../widgets/icons.js";
import { shareButton } from "./share.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function shell(app) {
  const { text, theme } = app;
  const isDark = theme.name === "dark";
  return html`
    <header class="masthead">
      <h1 class="brand">${svgIcon(logo)}Slidelab</h1>
      <div class="masthead-actions">
        ${shareButton(app)}
        ${iconButton(isDark ? "sun" : "moon", isDark ? text.app.lightTheme : text.app.darkTheme, () => theme.toggle())}
      </div>
    </header>
    <main>${notice(app)}${solveView(app)}</main>
  `;
}

/** @param {App} app */
function notice(app) {
  const { notice, text } = app;
  // A fault in typed text is shown beside its field.
  if (!notice || notice.source === "text") return nothing;
  return html`<div class="notice" role="alert">
    ${icon("alert")}
    <p>${notice.source === "link" ? text.app.badLink : ""} ${text.problem(notice.problem)}</p>
    ${iconButton("close", text.app.dismiss, () => app.dismissNotice())}
  </div>`;
}
