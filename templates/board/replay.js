/** Stepping through what has happened since the player last moved. */

import { button, element, say, signButton } from "./dom.js";
import { passage } from "./story.js";

/**
 * Return the map after so many steps. A save holds no position between the two ends, so each place
 * stays as it was until the last step that names it, and each arrow comes with the step that names its end.
 * @param {Saved} saved @param {SavedMap} map @param {number} count
 * @returns {Drawing}
 */
export function mapAfter({ steps, map_before: before }, map, count) {
  const settlesAt = (/** @type {string | undefined} */ place) =>
    steps.findLastIndex((step) => step.places.includes(place ?? "")) + 1 || steps.length;
  const isDone = (/** @type {Layer} */ { kind, places }) => {
    if (kind !== "arrow") return count >= settlesAt(places[0]);
    const naming = (/** @type {string[]} */ ends) =>
      steps.findIndex((step) => ends.every((end) => step.places.includes(end))) + 1;
    return count >= (naming(places) || naming(places.slice(1)) || steps.length);
  };
  const old = new Map(
    (before ?? map).layers.filter((layer) => layer.kind !== "arrow").map((layer) => [layer.key, layer]),
  );
  const kept = map.layers.flatMap((layer) => (isDone(layer) ? [layer] : (old.get(layer.key) ?? [])));
  const gone = [...old.values()].filter((layer) => !isDone(layer) && !kept.includes(layer));
  return { width: map.width, height: Math.max(map.height, before?.height ?? 0), layers: [...kept, ...gone] };
}

/**
 * @param {Saved} saved @param {number} count
 * @param {(count: number | null) => void} go @param {(number: number, toEnd: boolean) => void} open
 */
export function replayBar(saved, count, go, open) {
  const { steps, earlier, later } = saved;
  const step = steps[count - 1];
  const back = () => (count > 0 ? go(count - 1) : earlier !== null && open(earlier, true));
  const on = () => (count < steps.length ? go(count + 1) : later === null ? go(null) : open(later, false));
  const where = `${say("save {n}", { n: saved.number })} · ${count}/${steps.length}`;
  return [
    element(
      "div",
      { class: "step", "aria-live": "polite" },
      element("small", {}, step ? `${step.title} · ${where}` : where),
      step
        ? step.passages.map(passage)
        : element(
            "p",
            {},
            saved.map_before
              ? say("As it stood before.")
              : say("The save before this is not at hand, so the pieces stand as they do now."),
          ),
    ),
    element(
      "div",
      { class: "bar" },
      signButton("‹", say("Step back"), back, count === 0 && earlier === null),
      signButton("›", say("Next step"), on),
      button(say("Back to the game"), () => go(null), { class: "primary" }),
    ),
  ];
}
