/** A key in a browser. It gets there only from its backup, so there always is one. */

import { call, Refusal } from "../calls.js";
import { button, copyButton, dialog, download, element, fileButton, say } from "../dom.js";
import { takeFile } from "../games.js";
import { forgetDrafts } from "../storage.js";

/** @param {{name: string, file: string}} backup */
function waysToKeep({ name, file }) {
  const shown = element("textarea", { readonly: true, rows: 3, "aria-label": say("Your key") }, file);
  return [
    element(
      "div",
      { class: "ways" },
      download(say("Save the backup"), name, file, "text/plain"),
      copyButton(say("Copy it, for a password manager"), file, shown),
    ),
    element("details", {}, element("summary", {}, say("Show it")), shown),
  ];
}

/** @param {Taking} taking @param {() => Promise<unknown>} then */
function waysToOpen(taking, then) {
  const take = (/** @type {File} */ file) =>
    taking.attempt(async () => {
      const { key } = await takeFile(file, taking);
      if (!key) throw new Refusal(say("That is not the backup of a key. Open the invitation again."));
      await then();
    });
  const label = say("Or paste it here");
  const field = element("textarea", {
    rows: 1,
    "aria-label": label,
    placeholder: label,
    "data-key": "backup",
  });
  field.addEventListener("input", () => field.value.length >= 80 && take(new File([field.value], "")));
  return element("div", { class: "ways" }, fileButton(say("Choose the backup…"), take), field);
}

/** @type {Host["needKey"]} */
export function needKey(taking, then) {
  const make = async () => {
    dialog(
      say("Keep a backup"),
      element("p", {}, say("A browser can lose what it keeps, and without your key you cannot play on.")),
      element("h4", {}, say("1. Keep it somewhere safe and secret")),
      waysToKeep(await call("key", { language: taking.language })),
      element("h4", {}, say("2. Open it again, to be sure that you have it")),
      waysToOpen(taking, then),
    );
  };
  dialog(
    say("You need a key"),
    element("p", {}, say("It signs your orders and opens your hand. One key serves for all your games.")),
    element(
      "div",
      { class: "ways" },
      button(say("Make a new key"), () => taking.attempt(make), { class: "primary" }),
    ),
    element("h4", {}, say("If you have one already")),
    waysToOpen(taking, then),
  );
}

/** @param {string | null} key Its fingerprint. @param {Taking} taking */
export function keySection(key, { language, attempt, refresh }) {
  const offer = async () =>
    dialog(
      say("Keep a backup"),
      element(
        "p",
        {},
        say(
          "It holds your key and what it remembers of your games. Open it on the board elsewhere, or run: pbem key import FILE",
        ),
      ),
      waysToKeep(await call("key", { language })),
    );
  const forget = () =>
    confirm(say("Delete the key and your games from this browser? Only a backup can bring the key back.")) &&
    attempt(() => call("key", { language, forget: true }).then(forgetDrafts).then(refresh));
  return element(
    "section",
    {},
    element("h3", {}, say("Your key")),
    element(
      "p",
      {},
      key
        ? element("code", {}, key)
        : say(
            "This browser has none. If you have a backup, choose it above. You need no key to play by plain reply.",
          ),
    ),
    element(
      "div",
      { class: "row" },
      key && button(say("Back it up…"), () => attempt(offer)),
      button(say("Forget everything…"), forget),
    ),
  );
}
