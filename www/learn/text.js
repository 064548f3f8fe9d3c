// The Learn view has its own catalogues, so that they load only with it.

import { messages as en } from "../messages/en/learn.js";
import { messages as zh } from "../messages/zh/learn.js";

/** @typedef {typeof en} LearnText */

/** @param {import("../app/app.js").App} app */
export const learnText = (app) => ({ en, zh })[app.language];
