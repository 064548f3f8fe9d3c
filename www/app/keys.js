// Shortcuts that work wherever the focus is, unless a control there has its own use for the key.

/**
 * @param {import("./app.js").App} app
 * @param {KeyboardEvent} event
 */
export function handleKey(app, event) {
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (event.key === "Escape" && app.popup) app.setPopup(undefined);
  const pressesTarget = event.key === " " && target.matches("button, a, summary");
  if (
    event.defaultPrevented ||
    event.altKey ||
    pressesTarget ||
    target.matches("input, select, textarea")
  )
    return;

  const isCommand = event.ctrlKey || event.metaKey;
  const key = isCommand
    ? `Control+${event.shiftKey ? "Shift+" : ""}${event.key.toLowerCase()}`
    : event.key;
  const action = app.views.current?.shortcut?.(key);
  if (!action) return;
  event.preventDefault();
  action();
}
