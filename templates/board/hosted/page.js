/** The board on a static host: the same page, with Python in a worker. */

import build from "this-build";
import { call } from "../calls.js";
import { button, element, say, usePhrases } from "../dom.js";
import { host } from "../host.js";
import { ownLanguage } from "../storage.js";
import { follow } from "./addresses.js";
import { keySection, needKey } from "./keys.js";
import { keepForOffline } from "./offline.js";
import { Python, showWhileLoading } from "./python.js";

/** @param {string[]} begun @param {Taking} taking */
function practiceSection(begun, { language, attempt, go }) {
  const play = (/** @type {string} */ title, /** @type {boolean} */ afresh) =>
    attempt(async () => go((await call("play", { title, afresh, language })).open));
  const rows = build.titles.map(({ name, heading }) =>
    element(
      "li",
      {},
      button(heading, () => play(name, false)),
      begun.includes(name) &&
        button(
          say("Begin again"),
          () => confirm(say("Give up that game, and begin a new one?")) && play(name, true),
        ),
    ),
  );
  return element(
    "section",
    {},
    element("h3", {}, say("Play the bot")),
    element("ul", { class: "titles" }, rows),
  );
}

async function start() {
  const builds = fetch("builds.json", { cache: "no-cache" }).then(
    (response) => response.text(),
    () => "{}",
  );
  const python = new Python(builds);
  const goOffline = async () => {
    await keepForOffline(new URL(".", location.href), build.name, JSON.parse(await builds).builds ?? []);
    await navigator.serviceWorker.ready;
    document.documentElement.dataset.offline = "ready";
  };
  let isRunning = false;
  host.carry = async (request) => {
    const answer = await python.carry(request);
    if (!isRunning && !answer.elsewhere) goOffline().catch(console.warn);
    isRunning = true;
    if (request.call === "take" && answer.key) navigator.storage?.persist?.().catch(console.warn);
    return answer;
  };
  host.follow = follow;
  host.needKey = needKey;
  host.sections = ({ begun, key }, taking) => [practiceSection(begun, taking), keySection(key, taking)];
  await import("../main.js");
}

usePhrases(build.phrases[ownLanguage()] ?? {});
// All files on a computer share one storage, so any other could read a key that was kept here.
if (location.protocol === "file:")
  showWhileLoading(
    element(
      "p",
      {},
      say(
        "The board does not run from a file, where it could not keep a key safe. Put its folder on a web host, or run this in it and open the address that it prints:",
      ),
    ),
    element("code", {}, "python3 -m http.server --bind 127.0.0.1"),
  );
else start();
