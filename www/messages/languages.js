// Which language to speak. English is always there, and Chinese is loaded on demand.

import { english } from "./en/index.js";

/** @typedef {"en" | "zh"} Language */

/** The `lang` attribute of each, and its name in itself. */
export const LANGUAGES = {
  en: { tag: "en", name: "English" },
  zh: { tag: "zh-Hans", name: "中文" },
};

/**
 * The one that was asked for, or else the browser's first that we have.
 * @param {string | undefined} asked
 * @returns {Language}
 */
export function preferredLanguage(asked) {
  const tags = [asked ?? "", ...navigator.languages];
  return /^zh/i.test(tags.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "") ? "zh" : "en";
}

/** @param {Language} language */
export async function loadMessages(language) {
  return language === "zh" ? (await import("./zh/index.js")).chinese : english;
}
