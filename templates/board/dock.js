/** The buttons under the map: all that the map offers, for a keyboard too, and all that it cannot. */

import { button, element, say, select, signButton } from "./dom.js";
import { isPiece } from "./picking.js";

/** Up to so many choices are each spelled out on a button of their own. */
export const FEW = 5;

/**
 * @typedef {import("./picking.js").Picking} Picking
 * @typedef {object} Dock
 * @property {Picking} picking
 * @property {Drafted} shown
 * @property {Map<string, string>} says What a line does, for those that have a button of their own.
 * @property {(subject: string) => string} name
 * @property {(subject: string) => void} tap
 * @property {(choice: Choice) => void} take
 * @property {() => void} redraw
 */

/** List the choices that get a button of their own. @param {Picking} picking */
export function spelledOut(picking) {
  const candidates = picking.candidates;
  if (candidates.length <= FEW) return candidates.filter((one) => picking.isBegun || !isInHand(one));
  if (picking.isBegun) return candidates.filter((one) => !picking.remaining(one).length);
  return [];
}

/** @param {Choice} choice */
function isInHand(choice) {
  return choice.touches.length === 1 && choice.touches[0].startsWith("card:") && choice.in_hand;
}

/** @param {Dock} dock */
export function choiceRows(dock) {
  const { picking } = dock;
  const full = spelledOut(picking);
  const rest = picking.candidates.filter((choice) => !full.includes(choice));
  const row = picking.isBegun
    ? [...picked(dock), ...companions(dock), ...verbs(dock, rest, false)]
    : verbs(dock, rest, true);
  const next = picking.isBegun ? subjects(dock, rest) : [];
  return [
    row.length > 0 && element("div", { class: "row" }, row),
    full.length + next.length > 0 &&
      element(
        "div",
        { class: "row" },
        full.map((one) => fullButton(dock, one)),
        next,
      ),
  ];
}

/** @param {Dock} dock @param {Choice} choice */
function fullButton({ says, take, picking, name }, choice) {
  // What is known of one piece's move does not hold for a group's.
  const isPlain = picking.companions.length > 0 || choice.is_heading;
  const said = says.get(choice.line);
  // A game with no sentence for an order can only repeat its line, which then is the caption.
  const isUnworded = !choice.touches.length && said?.endsWith(`: ${choice.line}`);
  const caption = isUnworded ? choice.line : choice.caption;
  const known = isPlain ? [] : [!isUnworded && said, choice.outlook];
  const notes = [...new Set(known)].filter((note) => note && note !== caption);
  const where = picking
    .remaining(choice)
    .filter((one) => !one.startsWith("card:"))
    .map(name)
    .join(", ");
  const label = [
    element("b", {}, where ? `${caption}: ${where}` : caption),
    ...notes.map((note) => element("small", {}, note)),
  ];
  const classes = choice.attack ? "choice attack" : "choice";
  return button(label, () => take(choice), { class: classes, title: choice.line, "data-key": choice.line });
}

/** @param {Dock} dock */
function picked({ picking, name, tap, redraw }) {
  const verb = picking.verb && picking.candidates[0].caption;
  const forget = () => {
    picking.verb = "";
    redraw();
  };
  const chosen = { class: "chosen", "aria-pressed": "true" };
  return [
    ...(verb ? [button(verb, forget, chosen)] : []),
    ...[...picking.picked, ...picking.companions].map((one) =>
      button(name(one), () => tap(one), { ...chosen, "data-key": one }),
    ),
  ];
}

/** Offer the pieces that stand with the picked one, and could go with it. @param {Dock} dock */
function companions({ picking, shown, name, tap, redraw }) {
  const place = shown.pieces[picking.picked.find(isPiece) ?? ""]?.place;
  const able = Object.keys(shown.pieces).filter(
    (one) => shown.pieces[one].place === place && picking.canJoin(one),
  );
  const all = () => {
    for (const piece of able) if (picking.canJoin(piece)) picking.companions.push(piece);
    redraw();
  };
  const each = able.map((piece) => button(`+ ${name(piece)}`, () => tap(piece), { "data-key": piece }));
  return able.length > 1 ? [button(say("+ All here"), all), ...each] : each;
}

/**
 * Offer each kind of order. One that is the only one of its kind is taken at once.
 * @param {Dock} dock @param {Choice[]} choices @param {boolean} evenAlone
 */
function verbs({ picking, take, redraw }, choices, evenAlone) {
  const groups = [...Map.groupBy(choices, (choice) => choice.verb)];
  if (groups.length === 1 && (!evenAlone || choices.every(isInHand))) return [];
  // What ends a turn is easiest to find at the front, since the row may be longer than the screen.
  const isBare = (/** @type {Choice[]} */ group) => group.length === 1 && !group[0].touches.length;
  groups.sort(([, one], [, other]) => Number(isBare(other)) - Number(isBare(one)));
  return groups.map(([verb, group]) => {
    const narrow = () => {
      picking.verb = verb;
      redraw();
    };
    const [first] = group;
    const attributes = {
      "data-key": verb,
      title: isBare(group) ? first.line : undefined,
      class: isBare(group) ? "choice" : "",
    };
    return isBare(group)
      ? button(first.caption, () => take(first), attributes)
      : button(`${first.caption}…`, narrow, attributes);
  });
}

/** @param {Dock} dock @param {Choice[]} choices */
function subjects({ picking, name, tap }, choices) {
  const offered = [...picking.offered].filter(([, entry]) =>
    entry.choices.some((one) => choices.includes(one)),
  );
  return offered.map(([subject, entry]) => {
    const [only, ...others] = entry.choices;
    const outlook = others.length || picking.companions.length ? "" : only.outlook;
    const label = [
      element("b", {}, entry.attack && "⚔ ", name(subject)),
      outlook && element("small", {}, outlook),
    ];
    const spoken = entry.attack ? say("Attack {place}", { place: name(subject) }) : undefined;
    return button(label, () => tap(subject), {
      class: entry.attack ? "attack" : "",
      "data-key": subject,
      title: spoken,
    });
  });
}

/**
 * Offer to change one thing about the last order, such as how many troops go.
 * @param {Variant[]} variants @param {string} last @param {(line: string) => void} choose
 */
export function adjusters(variants, last, choose) {
  const now = variants.find((variant) => variant.line === last);
  if (!now) return null;
  const controls = Object.entries(now.details).flatMap(([name, value]) => {
    const values = [...new Set(variants.map((variant) => variant.details[name]))];
    const set = (/** @type {string | number} */ wanted) => choose(nearest(variants, now, name, wanted).line);
    if (values.length < 2) return [];
    if (typeof value === "number" && values.every((one) => typeof one === "number"))
      return [stepper(name, value, values, set)];
    const options = values.map((one) => /** @type {[string, string]} */ ([String(one), String(one) || "—"]));
    return [element("label", { class: "adjuster" }, name, select(options, String(value), name, set))];
  });
  return element(
    "div",
    { class: "row adjusters", role: "group", "aria-label": say("Change the last order") },
    controls,
  );
}

/** @param {string} name @param {number} value @param {number[]} values @param {(value: number) => void} set */
function stepper(name, value, values, set) {
  const [fewer, more] = [values.filter((one) => one < value), values.filter((one) => one > value)];
  return element(
    "span",
    { class: "adjuster" },
    name,
    signButton("−", say("{what}: fewer", { what: name }), () => set(Math.max(...fewer)), !fewer.length),
    element("output", {}, String(value)),
    signButton("+", say("{what}: more", { what: name }), () => set(Math.min(...more)), !more.length),
  );
}

/**
 * Find the variant with this one value that is otherwise most like the present one.
 * @param {Variant[]} variants @param {Variant} now @param {string} name @param {string | number} value
 */
function nearest(variants, now, name, value) {
  const distance = (/** @type {Variant} */ variant) =>
    Object.entries(now.details).reduce((sum, [key, old]) => {
      const other = variant.details[key];
      return (
        sum +
        (typeof old === "number" && typeof other === "number"
          ? Math.abs(old - other)
          : Number(old !== other) * 3)
      );
    }, 0);
  const fitting = variants.filter((variant) => String(variant.details[name]) === String(value));
  return fitting.reduce((best, variant) => (distance(variant) < distance(best) ? variant : best));
}

/**
 * @param {Table[]} tables @param {Picking} picking @param {(subject: string) => void} tap
 */
export function hand(tables, picking, tap) {
  const rows = tables.filter((table) => table.key === "hand").flatMap((table) => table.rows);
  const cards = rows.filter((row) => row.label.subject);
  const playable = new Set(picking.choices.map((choice) => choice.touches[0]));
  return cards.map(({ label, cells }) => {
    const effect = cells.map((cell) => cell.text).join(" ");
    const isOffered = picking.offered.has(label.subject) || playable.has(label.subject);
    return button([element("b", {}, label.text), element("small", {}, effect)], () => tap(label.subject), {
      class: ["card", isOffered && "offered", effect.length > 30 && "long"].filter(Boolean).join(" "),
      "aria-pressed": String(picking.picked.includes(label.subject)),
      "data-key": label.subject,
      title: effect,
    });
  });
}
