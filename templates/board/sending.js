/** The dialogs that offer a sealed file, or a plain reply, in the ways in which it can be sent. */

import { copyButton, dialog, download, element, say } from "./dom.js";

/**
 * Offer what Python has made of the orders.
 * @param {{sealed: Sealed} | {reply: Reply}} answer @param {Outcome} outcome
 * @param {(address: string) => void} readdress
 */
export function offerOrders(answer, outcome, readdress) {
  if ("reply" in answer) offerReply(answer.reply, outcome);
  else offerSealed(say("Your orders"), answer.sealed, outcome, readdress);
}

/** @param {Reply} reply @param {Outcome} outcome */
function offerReply({ address, text, fits, mailto }, { warnings, summary }) {
  const shown = element("textarea", { readonly: true, rows: 4, "aria-label": say("Your orders") }, text);
  const label = fits
    ? say("Mail it to {address}", { address })
    : say("Start an empty mail to {address}", { address });
  const mail = element("a", { class: fits ? "button primary" : "button", href: mailto }, label);
  const copy = copyButton(say("Copy the orders"), text, shown);
  copy.classList.toggle("primary", !fits);
  dialog(
    say("Your orders"),
    warnings,
    element(
      "p",
      {},
      fits
        ? say(
            "They count once you have sent the mail. If no mail opens, copy them into a reply to your report.",
          )
        : say("They are too long for a link. Copy them, and paste them into a mail to the referee."),
    ),
    element("div", { class: "ways" }, fits ? [mail, copy] : [copy, mail]),
    shown,
    summary,
  );
  // A warning is to be read first.
  if (fits && !warnings.length) mail.click();
}

/**
 * @param {string} title @param {Sealed} sealed
 * @param {Outcome} about
 * @param {((address: string) => void) | null} readdress Seals again, for another address.
 */
export function offerSealed(title, sealed, { warnings, summary }, readdress) {
  const shown = element(
    "textarea",
    { readonly: true, rows: 3, "aria-label": say("The sealed text") },
    sealed.post,
  );
  const address = element("input", {
    type: "email",
    value: sealed.address,
    required: true,
    "aria-label": say("The referee's address"),
  });
  address.placeholder = say("The referee's address");
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    readdress?.(address.value);
  };
  dialog(
    title,
    warnings,
    element("p", {}, say("It is sealed, but not yet sent. Send it to the referee in one of these ways.")),
    element(
      "div",
      { class: "ways" },
      element(
        "a",
        { class: "button primary", href: sealed.mailto },
        sealed.address ? say("Mail it to {address}", { address: sealed.address }) : say("Mail it"),
      ),
      copyButton(say("Copy for a mail"), sealed.file, shown),
      copyButton(say("Copy for a forum"), sealed.post, shown),
      copyButton(say("Copy for BoardGameGeek"), sealed.bgg, shown),
      download(say("Save the file"), sealed.name, sealed.file, "application/octet-stream"),
      download(say("Save as a mail to open"), `${sealed.name}.eml`, sealed.mail, "message/rfc822"),
    ),
    !sealed.fits &&
      element(
        "p",
        {},
        say(
          "Some mail programs cut a long link. If the mail has no END line, copy the text or attach the file.",
        ),
      ),
    readdress &&
      element(
        "form",
        { class: "message", onsubmit: submit },
        address,
        element("button", {}, say("Remember")),
      ),
    summary,
    element("details", {}, element("summary", {}, say("The sealed text")), shown),
  );
}
