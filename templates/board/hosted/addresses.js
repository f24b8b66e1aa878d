/** What an address can ask of a hosted board: `#report=`, `#play=` and `#save=`. */

import { call, Refusal } from "../calls.js";
import { say } from "../dom.js";
import { inBase64, takeFile } from "../games.js";

/** @param {URL} address */
async function fetchSave(address) {
  const response = await fetch(address, { cache: "no-cache", mode: "same-origin" }).catch(() => null);
  return response?.ok ? new File([await response.blob()], address.pathname.replace(/.*\//, "")) : null;
}

/**
 * Open a save on this site, after those that the player has skipped, so that the chain is checked.
 * @param {string} path @param {Taking} taking
 */
async function openPublished(path, taking) {
  const address = URL.canParse(path, location.href) ? new URL(path, location.href) : null;
  if (address?.origin !== location.origin)
    throw new Refusal(
      say("The board opens saves only from its own site. Download that one, and choose the file."),
    );
  const save = await fetchSave(address);
  if (!save)
    throw new Refusal(
      say("{file} cannot be fetched. Check the link and the network.", { file: address.pathname }),
    );
  // This also refuses any file but a save, so that no link can plant a key.
  const { skipped } = await call("skipped", {
    data: await inBase64(save),
    name: save.name,
    language: taking.language,
  });
  for (const number of skipped) {
    const earlier = await fetchSave(new URL(`${String(number).padStart(4, "0")}.yaml`, address));
    if (earlier && !(await takeFile(earlier, taking)).open) return null;
  }
  return (await takeFile(save, taking)).open ?? null;
}

/** @type {Host["follow"]} */
export async function follow(query, taking) {
  const [report, title, save] = ["report", "play", "save"].map((key) => query.get(key));
  const { language } = taking;
  if (report !== null) return (await call("follow", { report, language })).open;
  if (title !== null) return (await call("play", { title, seat: query.get("seat"), language })).open;
  return save !== null && !query.has("game") ? openPublished(save, taking) : undefined;
}
