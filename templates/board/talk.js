/** Messages: those that have come, those in the draft, and advice to a partner. */

import { betweenPlayers } from "./between.js";
import { button, element, say, select, signButton } from "./dom.js";

/** Begins a message that holds orders, in every language, so that its reader's board can try them. */
const ADVICE = "Advice:";
const LONGEST = 560;

/** Write a partner's orders as messages to them. @param {string} seat @param {string[]} lines */
export function adviceLines(seat, lines) {
  const messages = [""];
  for (const line of lines) {
    if (messages[messages.length - 1].length + line.length > LONGEST) messages.push("");
    messages[messages.length - 1] += ` ${line};`;
  }
  return messages.map((orders) => `say to ${seat}: ${ADVICE}${orders}`);
}

export class TalkPanel {
  #input = element("input", {
    type: "text",
    maxlength: LONGEST,
    enterkeyhint: "done",
    "data-key": "message",
  });
  #to = "";

  /**
   * @param {Saved} saved @param {Drafted | null} shown
   * @param {(change: Change) => void} change @param {(seat: string) => void} advise
   */
  content(saved, shown, change, advise) {
    const come = saved.messages.map(({ sender, text }) => {
      const orders = text.startsWith(ADVICE)
        ? text
            .slice(ADVICE.length)
            .split(";")
            .map((line) => line.trim())
            .filter(Boolean)
        : [];
      // Only moves are taken from a message, so it cannot slip in a resignation.
      const attempt =
        shown && orders.length > 0 && button(say("Try it"), () => change({ add: orders, orders_only: true }));
      return element(
        "blockquote",
        {},
        element("b", {}, sender),
        element("p", {}, element("bdi", {}, text)),
        attempt,
      );
    });
    if (!shown)
      return come.length ? come : [element("p", { class: "faint" }, say("Nobody has said anything."))];
    const going = shown.said.map(({ line, to, text }) => {
      const name = saved.others.find((other) => other.seat === to)?.name ?? say("everybody");
      const words = element(
        "span",
        {},
        element("em", {}, `${say("To {player}", { player: name })}: `),
        element("bdi", {}, text),
      );
      return element(
        "li",
        {},
        words,
        signButton("✕", say("Take back: {order}", { order: text }), () => change({ remove: line })),
      );
    });
    const partners = saved.others.filter((other) => other.is_partner);
    return [
      come,
      element("ul", { class: "removable" }, going),
      this.#form(saved, change),
      element("p", { class: "faint" }, say("A message goes when you press Send, with orders or without.")),
      partners.length > 0 && element("h3", {}, say("Try out a partner's turn")),
      element(
        "div",
        { class: "row" },
        partners.map((other) => button(other.name, () => advise(other.seat))),
      ),
      betweenPlayers(saved, shown, change),
    ];
  }

  /** @param {Saved} saved @param {(change: Change) => void} change */
  #form(saved, change) {
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const message = this.#input.value.trim();
      this.#input.value = "";
      if (message) change({ note: [this.#to ? `say to ${this.#to}: ${message}` : `say: ${message}`] });
    };
    this.#input.ariaLabel = this.#input.placeholder = say("Your message");
    const readers = [{ seat: "", name: say("everybody") }, ...saved.others];
    const to = select(
      readers.map(({ seat, name }) => [seat, name]),
      this.#to,
      say("To whom"),
      (seat) => (this.#to = seat),
    );
    return element(
      "form",
      { class: "message", onsubmit: submit },
      this.#input,
      to,
      element("button", {}, say("Add")),
    );
  }
}
