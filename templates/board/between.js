/** What the players settle between them: a draw, a take-back, and days away. Each is a line of the draft. */

import { button, element, say, signButton } from "./dom.js";

/** @param {string} line */
function caption(line) {
  /** @type {Record<string, string>} */
  const captions = {
    "offer draw": say("Offer a draw"),
    "accept draw": say("Accept the draw"),
    "decline draw": say("Decline the draw"),
    "withdraw draw": say("Withdraw from the draw"),
    "ask take-back": say("Ask for a take-back"),
    "grant take-back": say("Grant the take-back"),
    "decline take-back": say("Decline the take-back"),
    "withdraw take-back": say("Withdraw from the take-back"),
  };
  return captions[line] ?? line;
}

/**
 * Make a button for each line, unless the draft already says something of its subject.
 * @param {string[]} lines @param {Drafted} shown @param {(change: Change) => void} change
 */
function consentButtons(lines, shown, change) {
  const subject = (/** @type {string} */ line) => line.split(" ")[1];
  const open = lines.filter((line) => shown.consents.every(({ order }) => subject(order) !== subject(line)));
  const buttons = open.map((line) => button(caption(line), () => change({ note: [line] })));
  return buttons.length > 0 && element("div", { class: "row" }, buttons);
}

/** @param {number} left @param {(change: Change) => void} change */
function awayForm(left, change) {
  const name = say("Days away (you have {n} left)", { n: left });
  const days = element("input", { type: "number", min: 1, max: left, required: true, "aria-label": name });
  days.placeholder = name;
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    change({ note: [`away ${days.valueAsNumber} days`] });
  };
  return element(
    "form",
    { class: "message", onsubmit: submit },
    days,
    element("button", {}, say("I will be away")),
  );
}

/** @param {Saved} saved @param {Drafted} shown @param {(change: Change) => void} change */
export function betweenPlayers(saved, shown, change) {
  const lines = [...saved.answers, ...saved.proposals];
  if (!lines.length && !saved.days_away) return [];
  const going = shown.consents.map(({ line, order, text }) =>
    element(
      "li",
      {},
      element("span", {}, text),
      signButton("✕", say("Take back: {order}", { order }), () => change({ remove: line })),
    ),
  );
  const isGoing = shown.consents.some(({ order }) => order.startsWith("away"));
  return [
    element("h3", {}, say("Between the players")),
    element("ul", { class: "removable" }, going),
    consentButtons(lines, shown, change),
    saved.days_away > 0 && !isGoing && awayForm(saved.days_away, change),
  ];
}
