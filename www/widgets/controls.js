// Small form controls, as templates.

import { html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */

/** @param {Event} event from an input or a select */
export function enteredValue(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/**
 * A listener for `keydown` that acts on Enter. The lab has no forms, because a frame may forbid them.
 * @param {(event: KeyboardEvent) => void} action
 */
export function onEnter(action) {
  return (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    action(event);
  };
}

/**
 * The message about a control, to stand beside it.
 * @param {import("../app/app.js").App} app
 * @param {string} source
 */
export function problemAt({ notice, text }, source) {
  if (notice?.source !== source) return nothing;
  return html`<p class="problem" role="alert">${text.problem(notice.problem)}</p>`;
}

/**
 * A disabled button would drop the keyboard's focus, so it is only marked as disabled.
 * @param {IconName} name
 * @param {string} label
 * @param {() => void} action
 * @param {{ disabled?: boolean, style?: string }} [look]
 */
export function iconButton(name, label, action, { disabled = false, style = "quiet" } = {}) {
  return html`<button
    class="square ${style}"
    aria-label=${label}
    title=${label}
    aria-disabled=${disabled}
    @click=${() => disabled || action()}
  >${icon(name)}</button>`;
}

/**
 * A row of buttons, of which one is down.
 * @template {string} Value
 * @param {string} label
 * @param {Record<Value, string>} choices
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 * @param {readonly Value[]} [values] those that are on offer, if not all
 */
export function segmented(
  label,
  choices,
  chosen,
  choose,
  values = /** @type {Value[]} */ (Object.keys(choices)),
) {
  const button = (/** @type {Value} */ value) =>
    html`<button aria-pressed=${value === chosen} @click=${() => choose(value)}>${choices[value]}</button>`;
  return html`<div class="segmented" role="group" aria-label=${label}>${values.map(button)}</div>`;
}

/**
 * A menu. If `chosen` is none of the choices, it shows the placeholder.
 * @param {string} label
 * @param {Record<string, string> | [string, string][]} choices values and their names
 * @param {string | undefined} chosen
 * @param {(value: string) => void} choose
 * @param {{ placeholder?: string, groups?: [name: string, values: string[]][] }} [look]
 */
export function menu(label, choices, chosen, choose, { placeholder = label, groups = [] } = {}) {
  const pairs = Array.isArray(choices) ? choices : Object.entries(choices);
  const isListed = pairs.some(([value]) => value === chosen);
  const option = (/** @type {[string, string]} */ [value, name]) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`;
  const loose = pairs.filter(([value]) => !groups.some(([, values]) => values.includes(value)));
  const group = (/** @type {[string, string[]]} */ [name, values]) =>
    html`<optgroup label=${name}>${pairs.filter(([value]) => values.includes(value)).map(option)}</optgroup>`;
  return html`<select aria-label=${label} @change=${(/** @type {Event} */ event) => choose(enteredValue(event))}>
    ${isListed ? "" : html`<option value="" disabled hidden .selected=${live(true)}>${placeholder}</option>`}
    ${loose.map(option)}${groups.map(group)}
  </select>`;
}

/**
 * A typed number without the separators that people write in it, as in 2,000,000.
 * @param {string} text
 */
export const withoutSeparators = (text) => text.replace(/[\s_]|,(?=\d{3})/g, "");

/**
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 * @param {{ title?: string, accept?: string, multiple?: boolean, isFirstFocus?: boolean }} [details]
 */
export function fileButton(label, take, { title, accept, multiple, isFirstFocus } = {}) {
  const chosen = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    if (input.files?.length) take([...input.files]);
    // Choosing the same file again should read it again.
    input.value = "";
  };
  return html`<label class="file-button" title=${title ?? nothing}>
    <input class="unseen ${isFirstFocus ? "first-focus" : ""}" type="file" accept=${accept ?? nothing} ?multiple=${multiple} @change=${chosen} />${icon("open")}${label}
  </label>`;
}
