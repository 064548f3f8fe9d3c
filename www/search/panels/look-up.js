// One look-up in each kind of detector, step by step.

import { html, nothing } from "lit";
import { count } from "../../messages/format.js";

/** @import { Probe, Settings } from "#types" */
/** @import { Messages } from "../../messages/en/index.js" */

/**
 * @param {Messages} messages
 * @param {Probe} probe
 * @param {Settings} settings
 */
export function lookUp({ seen: text }, probe, settings) {
  if (probe.kind === "rank") return cantorSum(text, probe);
  return probe.kind === "hash"
    ? chainWalk(text, probe, settings.modulus)
    : binarySearch(text, probe);
}

/**
 * @param {Messages["seen"]} text
 * @param {Extract<Probe, { kind: "rank" }>} probe
 */
function cantorSum(text, { terms, rank, word, firstRank, found }) {
  const row = (
    /** @type {string} */ name,
    /** @type {(term: import("#types").CantorTerm) => unknown} */ value,
  ) =>
    html`<tr><th scope="row">${name}</th>${terms.map((term) => html`<td>${value(term)}</td>`)}</tr>`;
  const products = terms.map(({ smaller, weight }) => smaller * weight).filter(Boolean);
  const bit = (/** @type {unknown} */ _, /** @type {number} */ place) =>
    html`<span class=${firstRank + place === rank ? `addressed ${found ? "found" : ""}` : ""}>${(word >>> place) & 1}</span>`;
  return html`
    <table class="cantor">
      ${row(text.tile, ({ tile }) => html`<b>${tile}</b>`)}
      ${row(text.smaller, ({ smaller }) => smaller)}
      ${row(text.times, ({ places }) => `${places}!`)}
    </table>
    <p class="sum">${products.map(count).join(" + ") || 0} = <b>${count(rank)}</b></p>
    <p class="bits" role="img" aria-label=${text.bitsFrom(firstRank)} title=${text.bitsFrom(firstRank)}>${Array.from({ length: 32 }, bit)}</p>
    <p>${text.bit(rank, found)}</p>
  `;
}

/**
 * @param {string} key
 * @param {number} base
 */
const number = (key, base) =>
  html`<code>${key}${base === 10 ? nothing : html`<sub>${base}</sub>`}</code>`;

/**
 * @param {Messages["seen"]} text
 * @param {Extract<Probe, { kind: "hash" }>} probe
 * @param {number} modulus
 */
function chainWalk(text, { key, base, bucket, chain, chainLength, compared, found }, modulus) {
  const gap = (/** @type {number} */ skipped) =>
    skipped > 0 ? html`<li class="gap">${text.more(skipped)}</li>` : nothing;
  const link = (
    /** @type {import("#types").ChainLink} */ { place, key },
    /** @type {number} */ shown,
  ) => {
    const look = place >= compared ? "unread" : found && place === compared - 1 ? "found" : "";
    return html`${gap(place - (chain[shown - 1]?.place ?? -1) - 1)}<li class=${look}><code>${key}</code></li>`;
  };
  return html`
    <p class="sum">${number(key, base)} mod ${count(modulus)} = <b>${count(bucket)}</b></p>
    <ol class="chain">
      <li class="bucket">${text.bucket(bucket)}</li>
      ${chain.map(link)}${gap(chainLength - (chain.at(-1)?.place ?? -1) - 1)}
      <li class="gap">∅</li>
    </ol>
    <p>${text.walk(compared, found)}</p>
  `;
}

/**
 * @param {Messages["seen"]} text
 * @param {Extract<Probe, { kind: "set" }>} probe
 */
function binarySearch(text, { key, base, comparisons, below, above, found }) {
  const comparison = (/** @type {import("#types").Comparison} */ { key, sign }) =>
    html`<li class=${sign === 0 ? "found" : ""}>${"<=>"[sign + 1]} <code>${key}</code></li>`;
  return html`
    <p class="sum">
      ${below ? html`<code>${below}</code> &lt;` : nothing} <b>${number(key, base)}</b>
      ${above ? html`&lt; <code>${above}</code>` : nothing}
    </p>
    <p>${text.search(comparisons.length, found)}</p>
    <ol class="chain comparisons">${comparisons.map(comparison)}</ol>
  `;
}
