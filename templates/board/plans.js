/** Standing orders and orders ahead: shown in words, taken back, and added. Nothing is added unasked. */

import { buildLine } from "./builder.js";
import { button, element, say, signButton } from "./dom.js";

/**
 * @typedef {object} Planning
 * @property {Samples} samples
 * @property {Drafted} shown
 * @property {string[][]} names The names of places and of the player's pieces.
 * @property {(line: string) => Promise<Tried>} attempt
 * @property {(change: Change) => void} change
 */

/** @param {Planning} planning */
export function plansPanel(planning) {
  const { samples, shown, change } = planning;
  const standing = shown.standing.map((order) => {
    const drop = () => change(order.number ? { remove: order.number } : { note: [`forget ${order.line}`] });
    const words = element(
      "span",
      {},
      order.says,
      order.is_new && element("em", {}, ` ${say("(in this draft)")}`),
    );
    return element(
      "li",
      { title: order.line },
      words,
      signButton("✕", say("Take back: {order}", { order: order.says }), drop),
    );
  });
  const named = samples.named.map((plan) =>
    element(
      "details",
      {},
      element("summary", {}, plan.name),
      element(
        "ul",
        {},
        plan.orders.map((order) => element("li", {}, order.says)),
      ),
      button(say("Use this plan"), () => change({ note: [plan.line] })),
    ),
  );
  const ahead = shown.ahead.map((order) =>
    element("li", {}, element("span", {}, `${order.when} ${order.guard}: `, element("code", {}, order.line))),
  );
  return [
    element("h3", {}, say("Your standing orders")),
    standing.length
      ? element("ul", { class: "removable" }, standing)
      : element("p", { class: "faint" }, say("You have none, so you are asked about everything.")),
    element(
      "div",
      { class: "row" },
      samples.orders.length > 0 && button(say("Add a standing order…"), () => addStanding(planning)),
      standing.length > 1 && button(say("Take back all"), () => change({ note: ["forget all"] })),
    ),
    named.length > 0 && [
      element("h3", {}, say("Named plans")),
      element("p", { class: "faint" }, say("A named plan replaces all your standing orders.")),
    ],
    named,
    ahead.length > 0 && [
      element("h3", {}, say("Orders ahead that you have sent")),
      element("ul", { class: "removable" }, ahead),
      button(say("Cancel them"), () => change({ note: ["cancel ahead"] })),
    ],
  ];
}

/** @param {string} none @param {Worded[]} samples @returns {[string, string][]} */
function optional(none, samples) {
  return [["", none], ...inWords(samples)];
}

/** @param {Worded[]} samples @returns {[string, string][]} */
function inWords(samples) {
  return samples.map(({ line, says }) => [line, says]);
}

/** @param {Planning} planning */
function addStanding({ samples, names, attempt, change }) {
  const parts = [
    ...samples.scopes.map((scope) => ({
      name: `${say("Limit")}: ${scope.name}`,
      options: optional(say("No limit"), [scope]),
    })),
    { name: say("What to do"), isMain: true, options: inWords(samples.orders) },
    { name: say("When"), isCondition: true, options: optional(say("Always"), samples.conditions) },
    { name: say("And when"), isCondition: true, options: optional(say("Always"), samples.conditions) },
  ];
  const useful = parts.filter((part) => part.options.length > 1 || part.options[0][0]);
  buildLine(say("A standing order"), useful, names, attempt, (line) => change({ note: [line] }));
}

/** @param {Planning} planning */
export function addHeading({ samples, names, attempt, change }) {
  const parts = [{ name: say("Condition"), isMain: true, options: inWords(samples.headings) }];
  buildLine(say("Orders ahead, on a condition"), parts, names, attempt, (line) => change({ add: [line] }));
}
