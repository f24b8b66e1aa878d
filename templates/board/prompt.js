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

/** @param {Saved} saved @param {Drafted | null} shown @param {string} partner The name of one who is advised. */
export function promptContent(saved, shown, partner) {
  const tags = [
    partner && say("Trying out the turn of {player}", { player: partner }),
    shown?.is_ahead && say("Orders ahead: they may lapse"),
    ...(shown?.left ?? []),
  ];
  const notices = shown?.text.trim() || partner ? [] : [...saved.warnings, ...saved.notices];
  return [
    element(
      "small",
      { class: "facts" },
      [saved.date, saved.reader, saved.deadline].filter(Boolean).join(" · "),
    ),
    saved.dangers.map((danger) => element("p", { class: "notice danger" }, danger)),
    element(
      "p",
      { class: "wanted" },
      wanted(saved, shown),
      tags.filter(Boolean).map((tag) => element("span", { class: "tag" }, tag)),
    ),
    notices.map((notice) => element("p", { class: "notice" }, notice)),
  ];
}

/** Offer to step through the story, with how it ends. @param {Step[]} steps @param {() => void} replay */
export function recap(steps, replay) {
  const last = steps.at(-1);
  const label = last && [
    element("b", {}, `▶ ${steps.length}`),
    element("span", {}, last.passages.map(passage)),
  ];
  return (
    label && button(label, replay, { class: "recap", "aria-label": say("Step through what has happened") })
  );
}
