/** The map: its layers, the rings round the places that are offered, and what a tap on it means. */

import { element, nameIn, say, signButton } from "./dom.js";
import { Viewer } from "./viewer.js";

const SVG = "http://www.w3.org/2000/svg";
/** A tap this near to an offered place, in pixels of the screen, is meant for it. */
const FINGER = 24;
/** The size in pixels at which names are easy to read. */
const LETTERS = 12;
const SWORDS = "m-6-6 12 12m0-12-12 12m0-5 5 5m2 0 5-5";

export class BoardMap {
  /** @type {(subject: string) => void} */
  onTap = () => {};
  /** @type {Map<string, {drawn: string, node: SVGElement}>} */
  #shown = new Map();
  /** @type {Map<string, string>} */
  #saved = new Map();
  /** @type {string[]} */
  #offered = [];
  /** @type {Record<string, Anchor>} */
  anchors = {};
  #svg = document.createElementNS(SVG, "svg");
  #layers = this.#svg.appendChild(document.createElementNS(SVG, "g"));
  /** Those round places lie under the names, and those round pieces over everything. */
  #rings = layerNode("rings", "");
  #outlines = this.#svg.appendChild(layerNode("rings", ""));

  constructor() {
    const picture = element("div", { class: "picture", "aria-hidden": "true" }, this.#svg);
    this.frame = element("div", { class: "viewer", tabindex: "0", role: "application" }, picture);
    this.viewer = new Viewer(this.frame, picture);
    this.viewer.onTap = (target, point) => this.onTap(this.#subjectAt(target, point));
  }

  zoomButtons() {
    this.frame.ariaLabel = say("The map. Arrow keys move it, and plus and minus zoom.");
    return [
      signButton("+", say("Zoom in"), () => this.viewer.zoom(1.4)),
      signButton("−", say("Zoom out"), () => this.viewer.zoom(1 / 1.4)),
    ];
  }

  /** @param {SavedMap} map */
  load(map) {
    this.anchors = map.anchors;
    this.viewer.readable = LETTERS / map.lettering;
    this.#saved = new Map(map.layers.map((layer) => [layer.key, layer.drawn ?? ""]));
  }

  /** Change only the layers that differ, and slide the pieces that have moved. @param {Drawing} drawing */
  draw({ width, height, layers }) {
    const [before, shown] = [this.#piecePositions(), new Map()];
    this.viewer.resize(width, height);
    this.#svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    for (const { key, kind, drawn = this.#saved.get(key) ?? "" } of layers) {
      const old = this.#shown.get(key);
      const node = old?.drawn === drawn ? old.node : layerNode(kind, drawn);
      shown.set(key, { drawn, node });
    }
    for (const [key, { node }] of this.#shown) if (shown.get(key)?.node !== node) node.remove();
    this.#rings.remove();
    let next = this.#layers.firstChild;
    for (const { node } of shown.values()) {
      if (node === next) next = next?.nextSibling ?? null;
      else this.#layers.insertBefore(node, next);
    }
    this.#layers.insertBefore(this.#rings, this.#layers.querySelector(".layer-place"));
    this.#shown = shown;
    this.#slide(before);
  }

  /**
   * Mark what can be tapped, and what has been.
   * @param {Map<string, {attack: boolean}>} offered @param {string[]} picked
   */
  light(offered, picked) {
    this.#offered = [...offered.keys()].filter((subject) => this.#anchor(subject));
    const outlines = this.#pieces().map(([subject, piece]) => {
      const kind = picked.includes(subject) ? "picked" : offered.has(subject) ? "offered" : "";
      piece.setAttribute("class", kind);
      return kind && outline(piece.firstElementChild, kind);
    });
    this.#outlines.innerHTML = outlines.sort().join("");
    const kinds = this.#offered.map((subject) => [
      subject,
      offered.get(subject)?.attack ? "attack" : "offered",
    ]);
    const rings = [...kinds, ...picked.map((subject) => [subject, "picked"])];
    this.#rings.innerHTML = rings.map(([subject, kind]) => ring(this.#anchor(subject), kind)).join("");
    this.#svg.classList.toggle("choosing", picked.length > 0 && offered.size > 0);
  }

  /** List where these places and pieces are. @param {string[]} subjects */
  points(subjects) {
    const pieces = this.#piecePositions();
    return subjects.flatMap((subject) => {
      const point = this.#anchor(subject) ?? pieces.get(subject);
      return point ? [[point[0], point[1]]] : [];
    });
  }

  /** @param {string} subject @returns {Anchor | undefined} */
  #anchor(subject) {
    return subject.startsWith("place:") ? this.anchors[nameIn(subject)] : undefined;
  }

  /** @returns {[string, Element][]} */
  #pieces() {
    const pieces = [...this.#layers.querySelectorAll("[data-piece]")];
    return pieces.map((piece) => [`piece:${piece.getAttribute("data-piece")}`, piece]);
  }

  #piecePositions() {
    const middle = (/** @type {Element | null} */ body) =>
      [
        ["x", "width"],
        ["y", "height"],
      ].map(([at, size]) => Number(body?.getAttribute(at)) + Number(body?.getAttribute(size)) / 2);
    return new Map(this.#pieces().map(([subject, piece]) => [subject, middle(piece.firstElementChild)]));
  }

  /** @param {Map<string, number[]>} before */
  #slide(before) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const after = this.#piecePositions();
    for (const [subject, piece] of this.#pieces()) {
      const [from, to] = [before.get(subject), after.get(subject)];
      if (!from || !to || String(from) === String(to)) continue;
      const start = `translate(${from[0] - to[0]}px, ${from[1] - to[1]}px)`;
      piece.animate({ transform: [start, "none"] }, { duration: 260, easing: "ease-out" });
    }
  }

  /** @param {Element} target @param {[number, number]} point */
  #subjectAt(target, [x, y]) {
    const piece = target.closest("[data-piece]")?.getAttribute("data-piece");
    if (piece) return `piece:${piece}`;
    const place = target.closest("[data-place]")?.getAttribute("data-place");
    if (target.closest("g[data-place]")) return `place:${place}`;
    const distance = (/** @type {string} */ subject) => {
      const [across, down] = this.anchors[nameIn(subject)];
      return Math.hypot(across - x, down - y) * this.viewer.scale;
    };
    const [nearest] = this.#offered.toSorted((one, other) => distance(one) - distance(other));
    if (nearest && distance(nearest) < FINGER) return nearest;
    return place ? `place:${place}` : "";
  }
}

/** @param {string} kind @param {string} drawn */
function layerNode(kind, drawn) {
  const node = document.createElementNS(SVG, "g");
  node.classList.add(`layer-${kind}`);
  node.innerHTML = drawn;
  return node;
}

/** @param {Anchor | undefined} anchor @param {string} kind */
function ring(anchor, kind) {
  if (!anchor) return "";
  const [x, y, radius] = anchor;
  const circle = `<circle cx="${x}" cy="${y}" r="${radius}"`;
  const [left, top] = [x + radius * 0.8, y - radius * 0.8];
  const swords = `<circle class="badge" cx="${left}" cy="${top}" r="11"/><path d="M${left} ${top}${SWORDS}"/>`;
  return `<g class="${kind}">${circle} class="casing"/>${circle}/>${kind === "attack" ? swords : ""}</g>`;
}

/** @param {Element | null} body A piece's rectangle. @param {string} kind */
function outline(body, kind) {
  const box = ["x", "y", "width", "height", "rx"].map(
    (name) => `${name}="${Number(body?.getAttribute(name))}"`,
  );
  return `<g class="${kind} piece"><rect class="casing" ${box.join(" ")}/><rect ${box.join(" ")}/></g>`;
}
