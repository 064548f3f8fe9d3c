import { html } from "lit";
import { count } from "../messages/format.js";

/**
 * A large number, and what it means.
 * @param {number} number
 * @param {string} meaning
 * @param {string} [badge]
 */
export function figure(number, meaning, badge) {
  return html`<div class="figure">
    <p><strong>${count(number)}</strong> ${badge ? html`<span class="badge plain">${badge}</span>` : ""}</p>
    <p>${meaning}</p>
  </div>`;
}
