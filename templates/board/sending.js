/** The dialog that offers a sealed file as a mail, as text for a forum, or as a file. */

import { button, dialog, element, say, toast } from "./dom.js";

/** @param {string} label @param {string} name @param {string} content @param {string} type */
function download(label, name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  return element("a", { class: "button", href, download: name }, label);
}

/**
 * @param {string} title @param {Sealed} sealed
 * @param {{warnings: (Node | string)[], summary: (Node | string)[]}} about
 * @param {((address: string) => void) | null} readdress Seals again, for another address.
 */
export function offerSealed(title, sealed, { warnings, summary }, readdress) {
  const post = element(
    "textarea",
    { readonly: true, rows: 3, "aria-label": say("The sealed text") },
    sealed.post,
  );
  const copy = async () => {
    post.select();
    await navigator.clipboard.writeText(sealed.post);
    copier.textContent = say("Copied");
  };
  const copier = button(say("Copy for a forum"), () =>
    copy().catch(() => toast(say("Copy the selected text yourself."))),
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
      copier,
      download(say("Save the file"), sealed.name, sealed.file, "application/octet-stream"),
      download(say("Save as a mail to open"), `${sealed.name}.eml`, sealed.mail, "message/rfc822"),
    ),
    readdress &&
      element(
        "form",
        { class: "message", onsubmit: submit },
        address,
        element("button", {}, say("Remember")),
      ),
    summary,
    element("details", {}, element("summary", {}, say("The sealed text")), post),
  );
}
