/** Orders for a save under other rules, which can be typed and sent but not checked. */

import { call } from "./calls.js";
import { button, dialog, element, say } from "./dom.js";
import { offerOrders } from "./sending.js";
import { storage } from "./storage.js";

/**
 * @param {Where & {language: string}} about @param {Pick<Taking, "attempt" | "go">} page
 * @param {(Node | string)[]} above
 */
export function typeUnchecked(about, { attempt, go }, ...above) {
  const [label, key] = [
    say("Your orders, one to a line"),
    `unchecked ${about.game} ${about.number} ${about.seat}`,
  ];
  const field = element(
    "textarea",
    { rows: 6, spellcheck: "false", autocapitalize: "off", "aria-label": label, placeholder: label },
    storage.getItem(key),
  );
  field.addEventListener("input", () => storage.setItem(key, field.value));
  const send = (/** @type {string} */ address) =>
    attempt(async () => {
      const answer = await call("send", { ...about, text: field.value, address, unchecked: true });
      if (answer.open) await go(answer.open, true).then(() => shown.close());
      else offerOrders(answer, { warnings: [], summary: [] }, send);
    });
  const shown = dialog(
    say("Unchecked orders"),
    above,
    element(
      "p",
      {},
      say("Write exact lines, as your report lists them. The referee's receipt will say if they are legal."),
    ),
    field,
    element(
      "div",
      { class: "bar" },
      button(say("Send unchecked"), () => send(""), { class: "primary" }),
    ),
  );
}
