/** Shows a chronicle one save at a time, with every map in one viewer, so that it keeps its zoom and place. */

/** @param {typeof import("./board/viewer.js").Viewer} MapViewer */
export function showChronicle(MapViewer) {
  const find = (/** @type {string} */ selector) =>
    /** @type {HTMLInputElement} */ (document.querySelector(selector));
  const [where, picture] = [find("#where"), find(".picture")];
  const steps = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".step")]);
  const maps = steps.map((step) => /** @type {SVGSVGElement | null} */ (step.querySelector(".map > svg")));
  const viewer = new MapViewer(find(".viewer"), picture);

  /** @param {number} by */
  function go(by) {
    where.valueAsNumber += by;
    steps.forEach((step, index) => (step.hidden = index !== where.valueAsNumber));
    history.replaceState(null, "", `#save-${where.value}`);
    const map = maps[where.valueAsNumber];
    if (!map) return;
    picture.replaceChildren(map);
    viewer.resize(map.viewBox.baseVal.width, map.viewBox.baseVal.height);
  }

  for (const map of maps) map?.closest(".wide")?.remove();
  where.value = /^#save-(\d+)$/.exec(location.hash)?.[1] ?? "0";
  where.oninput = () => go(0);
  find("#back").onclick = () => go(-1);
  find("#on").onclick = () => go(1);
  find("#closer").onclick = () => viewer.zoom(1.4);
  find("#further").onclick = () => viewer.zoom(1 / 1.4);
  document.onkeydown = (event) => {
    if (event.target !== where && ["ArrowLeft", "ArrowRight"].includes(event.key))
      go(event.key === "ArrowLeft" ? -1 : 1);
  };
  find("#stage").hidden = false;
  find(".frame").hidden = !maps.some(Boolean);
  go(0);
  viewer.openOn([]);
}
