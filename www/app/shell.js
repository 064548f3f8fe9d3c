// What every view has around it: the header and the notice.

import { html, nothing } from "lit";
import logo from "../logo.svg?raw";
import { iconButton } from "../widgets/controls.js";
import { icon, svgIcon } from "../widgets/icons.js";
import { viewLink } from "./links.js";
import { exportButton, shareButton } from "./popups.js";
import { VIEW_NAMES } from "./views.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function shell(app) {
  const { text, theme } = app;
  const isDark = theme.name === "dark";
  return html`
    <header class="masthead">
      <h1 class="brand">${svgIcon(logo)}Slidelab</h1>
      <nav aria-label=${text.app.views}>
        ${VIEW_NAMES.map((view) => viewLink(app, { view }, text.views[view], view === app.views.name))}
      </nav>
      <div class="masthead-actions">
        ${shareButton(app)}${exportButton(app)}
        ${iconButton(isDark ? "sun" : "moon", isDark ? text.app.lightTheme : text.app.darkTheme, () => theme.toggle())}
      </div>
    </header>
    <main>${notice(app)}${app.views.current?.render()}</main>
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
