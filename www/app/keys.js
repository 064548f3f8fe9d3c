// Shortcuts that work wherever the focus is, unless a control there has its own use for the key.

import { html } from "lit";

/** @import { App } from "./app.js" */

/**
 * @param {App} app
 * @param {Document | HTMLElement} area
 * @param {AbortSignal} signal
 */
export function listenToKeys(app, area, signal) {
  /** @type {WeakRef<EventTarget> | undefined} the control last used with a pointer, whose view may have closed */
  let pointed;
  const point = (/** @type {Event} */ event) => {
    pointed = new WeakRef(event.composedPath()[0]);
  };
  const listener = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Tab") pointed = undefined;
    // A slide show around the lab must not act on a key that was used here, and gets all others.
    if (useKey(app, event, pointed?.deref())) event.stopPropagation();
  };
  area.addEventListener("pointerdown", point, { signal, capture: true });
  /** @type {HTMLElement} */ (area).addEventListener("keydown", listener, { signal });
}

/**
 * Tells whether the lab, or a control in it, has a use for the key.
 * @param {App} app
 * @param {KeyboardEvent} event
 * @param {EventTarget | undefined} pointed
 */
function useKey(app, event, pointed) {
  if (event.key === "Escape" && app.popup) {
    app.setPopup(undefined);
    return true;
  }
  if (event.defaultPrevented || belongsToControl(app, event, pointed)) return true;

  const action = event.altKey ? undefined : actionFor(app, event);
  if (!action) return false;
  event.preventDefault();
  action();
  app.refresh();
  return true;
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 * @param {EventTarget | undefined} pointed
 */
function belongsToControl({ presenter, popup }, event, pointed) {
  const { key } = event;
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (key === "F5") return false;
  if (target.closest("dialog")) return true;
  if (presenter.isOn && ["PageUp", "PageDown", "Escape"].includes(key)) return false;
  // A menu or a scrubber keeps the keys only for someone who came to it by keyboard.
  if (target.matches("select, [type=range]"))
    return !presenter.isOn && (target !== pointed || Boolean(popup));
  if (target.matches("button, a, summary"))
    return key === "Enter" || (key === " " && !presenter.isOn);
  return target.matches("input, textarea");
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function actionFor(app, { key, ctrlKey, metaKey, shiftKey }) {
  if (key === "?") return () => app.host.renderRoot.querySelector("dialog")?.showModal();
  const name = ctrlKey || metaKey ? `Control+${shiftKey ? "Shift+" : ""}${key.toLowerCase()}` : key;
  if (app.presenter.isOn) return app.presenter.shortcut(name);
  // A clicker's one button sends F5 and Escape in turn.
  return name === "F5" ? () => app.presenter.set(true) : app.views.current?.shortcut?.(name);
}

/** @param {App} app */
export function shortcutList({ text }) {
  const row = (/** @type {string[]} */ [keys, meaning]) =>
    html`<div><dt><kbd>${keys}</kbd></dt><dd>${meaning}</dd></div>`;
  const close = (/** @type {Event} */ event) =>
    /** @type {Element} */ (event.target).closest("dialog")?.close();
  return html`<dialog class="card shortcuts" aria-label=${text.shortcuts.title}>
    <div class="row spread">
      <h2>${text.shortcuts.title}</h2>
      <button @click=${close}>${text.app.close}</button>
    </div>
    <dl>${text.shortcuts.list.map(row)}</dl>
  </dialog>`;
}
