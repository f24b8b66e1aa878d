/** Building a line by taps: from a sample, whose places, pieces and numbers can be changed. */

import { button, dialog, element, faultText, fill, say, select } from "./dom.js";

const NUMBERS = Array.from({ length: 13 }, (_, number) => String(number));

/**
 * @typedef {object} Part One piece of the line.
 * @property {string} name
 * @property {[string, string][]} options Each sample, with what is shown for it.
 * @property {boolean} [isCondition]
 * @property {boolean} [isMain] It is asked for first, wherever it stands in the line.
 */

/**
 * Split a sample into its fixed words and its blanks. Each blank has the list that its value is from.
 * @param {string} sample @param {string[][]} lists
 */
function blanks(sample, lists) {
  const names = lists.flat().sort((one, other) => other.length - one.length);
  const escaped = names.map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(`(?<![\\p{L}\\d/])(${escaped.join("|")})(?![\\p{L}\\d/])`, "u");
  return sample.split(pattern).map((value, at) => ({
    value,
    list: at % 2 ? lists.find((list) => list.includes(value)) : undefined,
  }));
}

/**
 * Open a dialog that builds a line, and says in words what it would do.
 * @param {string} title @param {Part[]} parts @param {string[][]} lists The names of places and of pieces.
 * @param {(line: string) => Promise<Tried>} attempt @param {(line: string) => void} accept
 */
export function buildLine(title, parts, lists, attempt, accept) {
  const chosen = parts.map((part) => blanks(part.options[0][0], [...lists, NUMBERS]));
  const line = () => {
    const words = chosen.map((pieces) => pieces.map((piece) => piece.value).join(""));
    const joined = (/** @type {string} */ start, /** @type {string} */ said, /** @type {number} */ at) => {
      const joiner = parts[at].isCondition ? (start.includes(" when ") ? " and " : " when ") : " ";
      return said ? start + joiner + said : start;
    };
    return words.reduce(joined, "").trim();
  };
  const verdict = element("p", { class: "verdict", "aria-live": "polite" });
  const finish = () => {
    box.close();
    accept(line());
  };
  const add = button(say("Add"), finish, { class: "primary", disabled: true });

  async function check() {
    add.disabled = true;
    const tried = await attempt(line());
    if (tried.line !== line()) return;
    fill(
      verdict,
      tried.objection ? `⚠ ${faultText(tried.objection)}` : tried.says,
      element("code", {}, tried.line),
    );
    add.disabled = tried.objection !== null;
  }

  const fields = parts.map((part, at) => {
    const words = element("div", { class: "blanks" });
    const show = () => {
      const control = (/** @type {typeof chosen[0][0]} */ piece, /** @type {number} */ index) => {
        const set = (/** @type {string} */ value) => Object.assign(piece, { value }) && check();
        return piece.list
          ? select(
              piece.list.map((one) => [one, one]),
              piece.value,
              `${part.name} ${(index + 1) / 2}`,
              set,
            )
          : piece.value;
      };
      fill(words, chosen[at].length > 1 ? chosen[at].map(control) : []);
    };
    const pick = (/** @type {string} */ sample) => {
      chosen[at] = blanks(sample, [...lists, NUMBERS]);
      show();
      return check();
    };
    show();
    return element(
      "div",
      { class: part.isMain ? "field main" : "field" },
      element("label", {}, part.name, select(part.options, part.options[0][0], part.name, pick)),
      words,
    );
  });
  const box = dialog(
    title,
    element("div", { class: "fields" }, fields),
    element("footer", {}, verdict, element("div", { class: "bar" }, add)),
  );
  return check();
}
