export class LearnView {
  /** @param {import("../app/app.js").App} app */
  constructor(app) {
    this.app = app;
  }

  render() {
    return "";
  }
}
