/** The battle board: both sides' pieces, and the latest dice. */

import { button, drawn, element, say } from "./dom.js";
import { passage, tableRows } from "./story.js";

const LATEST_STEPS = 3;

/**
 * @param {Position} position @param {Step[]} steps
 * @param {import("./picking.js").Picking} picking @param {(subject: string) => void} tap
 */
export function battleBoard({ battle, tables }, steps, picking, tap) {
  if (!battle) return [];
  const acts = (/** @type {string} */ subject) =>
    subject === picking.implied || picking.choices.some((choice) => choice.touches.includes(subject));
  const stacks = battle.stacks.map(({ caption, pieces }) => {
    const shown = pieces.map(({ drawn: markup, subject, label }) => {
      if (!subject || !acts(subject))
        return element("span", { role: "img", "aria-label": label || say("face down") }, drawn(markup));
      const attributes = {
        class: "offered",
        "aria-label": label,
        "aria-pressed": String(picking.selected.includes(subject)),
      };
      return button(drawn(markup), () => tap(subject), { ...attributes, "data-key": subject });
    });
    return element("div", { class: "stack" }, element("small", {}, caption), element("div", {}, shown));
  });
  const since = steps.findLastIndex((step) => !step.in_battle) + 1;
  const latest = steps.slice(since).slice(-LATEST_STEPS);
  // With several battles to come, each has a table, and its title names the place.
  const battles = tables.filter((one) => one.key === "battle");
  const table = battles.find((one) => one.title.includes(battle.place)) ?? battles[0];
  return [
    element("summary", {}, say("Battle at {place}", { place: battle.place })),
    element("div", { class: "stacks" }, stacks),
    element(
      "div",
      { class: "latest" },
      latest.flatMap((step) => step.passages.map(passage)),
    ),
    table && tableRows(table, tap, acts),
  ];
}
