// Shortcuts that work wherever the focus is, unless a control there has its own use for the key.

import { ARROWS } from "../widgets/board.js";

/** @import { App } from "./app.js" */

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
export function handleKey(app, event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (event.key === "Escape" && app.sharing) {
    app.sharing = undefined;
    app.refresh();
  }
  if (event.defaultPrevented || event.altKey || target.matches("input, select, textarea")) return;
  const action =
    event.ctrlKey || event.metaKey ? command(app, event) : plainKey(app, event, target);
  if (!action) return;
  event.preventDefault();
  action();
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 */
function command({ editor }, event) {
  const key = event.key.toLowerCase();
  if (key === "z") return () => editor.undo(event.shiftKey ? 1 : -1);
  if (key === "y") return () => editor.undo(1);
  return undefined;
}

/**
 * @param {App} app
 * @param {KeyboardEvent} event
 * @param {Element} target
 */
function plainKey({ editor, solution }, event, target) {
  const direction = ARROWS[event.key];
  const { playback } = solution;
  if (playback && event.key === " " && !target.matches("button, a, summary"))
    return () => playback.toggle();
  if (playback && direction === "L") return () => playback.seek(playback.position - 1);
  if (playback && direction === "R") return () => playback.seek(playback.position + 1);
  if (!playback && direction && editor.mode === "slide")
    return () => editor.push("start", direction);
  return undefined;
}
