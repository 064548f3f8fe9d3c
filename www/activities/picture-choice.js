// Choosing a picture for the tiles, and cropping it.

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { gridOf } from "../draw/board.js";
import { DRAWINGS } from "../picture/drawings.js";
import { MOST_ZOOM, WHOLE } from "../picture/picture.js";
import { sizePicker } from "../solve/stage.js";
import { enteredValue, fileButton } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import "./cropper.js";
import { activityLayout, activityText } from "./parts.js";

/** @import { App } from "../app/app.js" */
/** @typedef {keyof typeof DRAWINGS} Drawing */

export class PictureChoice {
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  render() {
    const app = this.#app;
    const { done, picture: text } = activityText(app);
    const { pictures, activities } = app;
    const remove = html`<button class="large" @click=${() => pictures.set(undefined)}>${text.remove}</button>`;
    return activityLayout(app, {
      name: app.text.solve.picture,
      kind: "picture-choice",
      bar: html`<h2>${app.text.solve.picture}</h2>${sizePicker(app)}`,
      board: pictures.current
        ? this.#cropper()
        : html`<p class="no-picture">${icon("picture")}${text.none}</p>`,
      panel: html`${this.#sources()}${this.#controls()}
        <p class="help">${text.stays}</p>
        <div class="actions">
          ${pictures.current ? remove : nothing}
          <button class="large primary" @click=${() => activities.leave()}>${done}</button>
        </div>`,
    });
  }

  #cropper() {
    const { pictures, overview, theme } = this.#app;
    return html`<slidelab-cropper
      tabindex="0"
      role="application"
      aria-label=${activityText(this.#app).picture.cropper}
      .theme=${theme.name}
      .picture=${pictures.current}
      .goal=${overview.goal}
      .cropped=${(/** @type {typeof pictures.current} */ picture) => pictures.set(picture)}
    ></slidelab-cropper>`;
  }

  #sources() {
    const { pictures, inbox } = this.#app;
    const text = activityText(this.#app).picture;
    const hasNumbers = pictures.record?.hasNumbers ?? false;
    const drawing = (/** @type {Drawing} */ source) =>
      html`<button class="drawing" aria-label=${text.drawings[source]} title=${text.drawings[source]} aria-pressed=${pictures.record?.source === source} @click=${() => pictures.show({ source, crop: WHOLE, hasNumbers })}>
        <slidelab-surface .paint=${guard(
          [],
          () =>
            (/** @type {import("../widgets/surface.js").Frame} */ { context, width }) =>
              DRAWINGS[source](context, width),
        )}></slidelab-surface>
      </button>`;
    return html`<div class="sources">
      ${fileButton(text.open, (files) => inbox.takeFiles(files), { accept: "image/*", isFirstFocus: true })}
      ${/** @type {Drawing[]} */ (Object.keys(DRAWINGS)).map(drawing)}
    </div>`;
  }

  #controls() {
    const { pictures, overview } = this.#app;
    const text = activityText(this.#app).picture;
    const picture = pictures.current;
    const { crop, hasNumbers } = picture?.record ?? { crop: WHOLE, hasNumbers: false };
    const zoom = (/** @type {Event} */ event) =>
      pictures.set(
        picture?.cropped({ ...crop, zoom: Number(enteredValue(event)) }, gridOf(overview.goal)),
      );
    const toggle = () => pictures.set(picture?.with({ hasNumbers: !hasNumbers }));
    return html`<div class="crop-controls">
      <label>${text.zoom}<input type="range" min="1" max=${MOST_ZOOM} step="0.02" ?disabled=${!picture} .value=${live(String(crop.zoom))} @input=${zoom} /></label>
      <label><input type="checkbox" ?disabled=${!picture} .checked=${live(hasNumbers)} @change=${toggle} />${text.numbers}</label>
    </div>`;
  }
}
