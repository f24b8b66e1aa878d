/** The draft as text, and what it will do in words. */

import { button, element, faultText, fill, say } from "./dom.js";

/** @param {Drafted} shown */
export function faults({ errors, warnings }) {
  const item = (/** @type {Fault} */ fault, /** @type {string} */ kind) =>
    element(
      "p",
      { class: `fault ${kind}` },
      fault.text && element("code", {}, `${fault.line}: ${fault.text}`),
      `${kind === "error" ? "✗" : "⚠"} ${faultText(fault)} `,
      fault.hint && element("small", {}, fault.hint),
    );
  return [...errors.map((fault) => item(fault, "error")), ...warnings.map((fault) => item(fault, "warning"))];
}

/** @param {Drafted} shown */
export function effects(shown) {
  return shown.effects.flatMap(({ title, lines }) => [
    element("h4", {}, title),
    element(
      "ul",
      {},
      lines.map((line) => element("li", {}, line)),
    ),
  ]);
}

export class OrdersPanel {
  #text = element("textarea", { rows: 7, spellcheck: "false", autocapitalize: "off", "data-key": "draft" });
  #verdict = element("div", { "aria-live": "polite" });
  #more = element("div", { class: "row" });
  /** It stays in the page while the player types, so that the caret and the keyboard stay too. */
  node = element("div", {}, this.#text, this.#verdict, this.#more);

  /** @param {(text: string) => void} rewrite */
  constructor(rewrite) {
    this.#text.addEventListener("input", () => rewrite(this.#text.value));
  }

  /** @param {string} text @param {Drafted} shown @param {string} language @param {(change: Change) => void} change */
  show(text, shown, language, change) {
    this.#text.ariaLabel = this.#text.placeholder = say("Your orders, one to a line");
    if (this.#text.value !== text) this.#text.value = text;
    fill(this.#verdict, faults(shown), effects(shown));
    fill(
      this.#more,
      button(say("Have my reports in English"), () => change({ note: [`language ${language}`] })),
      button(
        say("Resign"),
        () => confirm(say("Add your resignation to the draft?")) && change({ note: ["resign"] }),
      ),
    );
  }
}
