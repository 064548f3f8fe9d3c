/** @param {import("../app/app.js").App} app */
export function exportPanel(app) {
  return app.language;
}
