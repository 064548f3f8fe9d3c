// The Share button, and the panel that shows what it copied.

import { html, nothing } from "lit";
import { copyText } from "../widgets/copy.js";
import { icon } from "../widgets/icons.js";
import { toQuery } from "./state.js";

/** @import { App } from "./app.js" */

/** @param {App} app */
export function shareButton(app) {
  const text = app.text.app;
  const link = new URL(toQuery(app.state), location.href).href;

  const share = async (/** @type {Event} */ event) => {
    // Safari does not focus a button on a click, and the panel closes when the focus leaves.
    /** @type {HTMLElement} */ (event.currentTarget).focus();
    app.sharing = (await copyText(link)) ? "copied" : "shown";
    app.refresh();
  };
  const closeOnLeaving = (/** @type {FocusEvent} */ event) => {
    const holder = /** @type {Node} */ (event.currentTarget);
    if (holder.contains(/** @type {Node | null} */ (event.relatedTarget))) return;
    app.sharing = undefined;
    app.refresh();
  };
  const selectAll = (/** @type {Event} */ event) =>
    /** @type {HTMLInputElement} */ (event.target).select();

  const panel = html`<div class="popup card" tabindex="-1">
    <label class="field">
      <span>${app.sharing === "copied" ? html`${icon("check")}${text.linkCopied}` : text.copyThisLink}</span>
      <input readonly .value=${link} @focus=${selectAll} />
    </label>
  </div>`;
  return html`<div class="share" @focusout=${closeOnLeaving}>
    <button class="quiet" aria-expanded=${Boolean(app.sharing)} @click=${share}>
      ${icon("link")}<span class="roomy">${text.share}</span>
    </button>
    <div aria-live="polite">${app.sharing ? panel : nothing}</div>
  </div>`;
}
