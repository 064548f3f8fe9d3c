// How each kind of question is put and explained.

import { html } from "lit";
import { lookUp } from "../../search/panels/look-up.js";
import { namedBoard, nodeFace } from "../parts.js";
import { learnText } from "../text.js";
import { choice, numberField } from "./answers.js";

/** @import { Question, QuizNode } from "#types" */
/** @import { Asking } from "./answers.js" */
/** @typedef {{ title: string, rule: string, body: unknown, explanation: string, working?: unknown }} Presented */

/**
 * @param {Asking} asking
 * @param {Question} question
 * @returns {Presented}
 */
export function present(asking, question) {
  if (question.kind === "next") return next(asking, question);
  if (question.kind === "duplicate") return duplicate(asking, question);
  return question.kind === "rank" ? rank(asking, question) : estimate(asking, question);
}

/**
 * Wider boards need wider cards, or their numbers could not be read.
 * @param {Asking} asking
 */
const columnsOf = ({ app }) => `--cols: ${app.overview.size.split("x")[1]}`;

/**
 * @param {Asking} asking
 * @param {Extract<Question, { kind: "next" }>} question
 */
function next(asking, { step, frontier, answer, isTied }) {
  const { app, quiz, given } = asking;
  const text = learnText(app).practice.next;
  const option = (/** @type {QuizNode} */ node) => {
    const { depth, estimate, priority } = node;
    const total = given === undefined ? "" : html`<br />f = ${priority}`;
    const detail =
      estimate === null ? text.depth(depth) : html`g = ${depth}, h = ${estimate}${total}`;
    return choice(asking, node.index, answer, nodeFace(app, node, detail), "node-card");
  };
  const priority = frontier.find((node) => node.index === answer)?.priority ?? null;
  return {
    title: text.title,
    rule: text.rule(step, quiz.settings),
    body: html`<div class="node-cards" style=${columnsOf(asking)} role="group" aria-label=${app.text.roles.frontier}>${frontier.map(option)}</div>`,
    explanation: text.explanation(answer, priority, isTied, quiz.settings),
  };
}

/**
 * @param {Asking} asking
 * @param {Extract<Question, { kind: "duplicate" }>} question
 */
function duplicate(asking, { stored, parent, child, answer, index }) {
  const { app, given } = asking;
  const text = learnText(app).practice.duplicate;
  const card = (/** @type {QuizNode} */ node) => {
    const isTwin = given !== undefined && node.index === index;
    const [look, note] = isTwin
      ? ["duplicate", text.twin]
      : node.index === parent
        ? ["current", text.parent]
        : ["", ""];
    return html`<li class="node-card ${look}">${nodeFace(app, node, note)}</li>`;
  };
  return {
    title: text.title,
    rule: text.rule(parent),
    body: html`<div class="beside" style=${columnsOf(asking)}>
        ${namedBoard(app, learnText(app).child, child)}
        <ol class="node-cards" aria-label=${app.text.queue.description}>${stored.map(card)}</ol>
      </div>
      <div class="row">${choice(asking, true, answer, text.yes)}${choice(asking, false, answer, text.no)}</div>`,
    explanation: answer ? text.seen(index) : text.fresh(index),
  };
}

/**
 * @param {Asking} asking
 * @param {Extract<Question, { kind: "rank" }>} question
 */
function rank(asking, { board, answer, working }) {
  const { app, quiz } = asking;
  const text = learnText(app);
  const terms = working.kind === "rank" ? working.terms : [];
  return {
    title: text.practice.rank.title,
    rule: text.practice.rank.rule,
    body: html`<div class="beside">
        ${namedBoard(app, text.board, board)}
        <ul class="weights" aria-label=${text.practice.rank.weights}>
          ${terms.map((term) => html`<li>${text.practice.rank.weight(term)}</li>`)}
        </ul>
      </div>
      ${numberField(asking)}`,
    explanation: text.practice.rank.explanation(answer),
    working: html`<div class="working rank-working">${lookUp(app.text, working, quiz.settings)}</div>`,
  };
}

/**
 * @param {Asking} asking
 * @param {Extract<Question, { kind: "estimate" }>} question
 */
function estimate(asking, { board, answer, terms }) {
  const { app, quiz, given } = asking;
  const text = learnText(app);
  const { goal } = app.overview;
  const { title, misplaced, manhattan } = text.practice.estimate;
  return {
    title,
    rule: quiz.heuristic === "misplaced" ? misplaced : manhattan,
    body: html`<div class="board-pair" style=${columnsOf(asking)}>
        ${namedBoard(app, text.board, board, given === undefined ? {} : { goal, terms })}
        ${namedBoard(app, text.goal, goal)}
      </div>
      ${numberField(asking)}`,
    explanation: text.estimateSum(terms, answer),
  };
}
