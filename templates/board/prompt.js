/** What stands above the map: what is wanted, what is left to spend, and what the player must know. */

import { button, element, faultText, say } from "./dom.js";
import { passage } from "./story.js";

/** @param {Saved} saved @param {Drafted | null} shown */
function wanted(saved, shown) {
  if (saved.outcome) return saved.outcome;
  if (saved.later !== null) return say("This is an earlier save.");
  if (shown?.errors.length) return `✗ ${faultText(shown.errors[0])}`;
  if (shown?.prompt) return shown.prompt;
  if (shown?.ready && saved.is_sealed)
    return say("You have sealed orders for this save. If you send again, these replace them.");
  if (shown?.ready)
    return saved.is_local ? say("Your move is ready to play.") : say("Your orders are ready to send.");
  if (!saved.waiting_for.length) return "";
  return say("The game waits for {players}.", { players: saved.waiting_for.join(", ") });
}

/**
 * @param {Saved} saved @param {Drafted | null} shown @param {string} partner The name of one who is advised.
 * @param {() => void} replay
 */
export function promptContent(saved, shown, partner, replay) {
  const isFresh = !shown?.text.trim() && !partner;
  const tags = [
    partner && say("Trying out the turn of {player}", { player: partner }),
    shown?.is_ahead && say("Orders ahead: they may lapse"),
    ...(shown?.left ?? []),
  ];
  const facts = [saved.date, saved.reader, saved.deadline].filter(Boolean).join(" · ");
  const last = saved.steps.at(-1);
  const recap = last && [
    element("b", {}, `▶ ${saved.steps.length}`),
    element("span", {}, last.passages.map(passage)),
  ];
  return [
    element("small", { class: "facts" }, facts),
    element(
      "p",
      { class: "wanted" },
      wanted(saved, shown),
      tags.filter(Boolean).map((tag) => element("span", { class: "tag" }, tag)),
    ),
    isFresh &&
      [...saved.warnings, ...saved.notices].map((notice) => element("p", { class: "notice" }, notice)),
    isFresh &&
      recap &&
      button(recap, replay, { class: "recap", "aria-label": say("Step through what has happened") }),
  ];
}
