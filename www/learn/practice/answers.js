// The controls that take an answer.

import { html } from "lit";
import { learnText } from "../text.js";

/** @import { Answer } from "./practice.js" */
/**
 * @typedef {object} Asking
 * @property {import("../../app/app.js").App} app
 * @property {import("#types").Quiz} quiz
 * @property {Answer | undefined} given
 * @property {(answer: Answer) => void} give
 */

/**
 * One of several answers. Once one is given, the right one and a wrong pick are marked.
 * @param {Asking} asking
 * @param {Answer} value
 * @param {Answer} right
 * @param {unknown} content
 * @param {string} [style]
 */
export function choice({ given, give }, value, right, content, style = "") {
  const isOpen = given === undefined;
  const mark = value === right ? "right" : value === given ? "wrong" : "";
  return html`<button class="choice ${style} ${isOpen ? "" : mark}" aria-disabled=${!isOpen} @click=${() => give(value)}>${content}</button>`;
}

/** @param {Asking} asking */
export function numberField({ app, given, give }) {
  const text = learnText(app).practice;
  const isOpen = given === undefined;
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const field = /** @type {HTMLInputElement} */ (form.elements[0]);
    // People group digits, and Chinese keyboards type them full-width.
    const digits = field.value.normalize("NFKC").replace(/[\s,]/g, "");
    const isNumber = /^\d+$/.test(digits);
    field.setCustomValidity(isNumber ? "" : text.notNumber);
    if (field.reportValidity()) give(Number(digits));
  };
  const edited = (/** @type {Event} */ event) =>
    /** @type {HTMLInputElement} */ (event.target).setCustomValidity("");
  return html`<form class="row quiz-form" @submit=${submit}>
    <label class="field">
      <span>${text.answer}</span>
      <input inputmode="numeric" autocomplete="off" ?readonly=${!isOpen} .value=${String(given ?? "")} @input=${edited} />
    </label>
    ${isOpen ? html`<button class="primary">${text.check}</button>` : ""}
  </form>`;
}
