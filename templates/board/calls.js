/** The one way from the page to Python. */

import { say } from "./dom.js";
import { host } from "./host.js";

/** Python has said no, in words for the player. */
export class Refusal extends Error {
  isFork = false;
}
export class Unreachable extends Error {}

/** @type {Host["carry"]} */
async function overLoopback(request) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" } };
  const response = await fetch("call", { ...post, body: JSON.stringify(request) }).catch(() => null);
  if (!response || response.status === 403) {
    throw new Unreachable(say("pbem has stopped. Your draft is kept: start the board again to go on."));
  }
  if (!response.ok) throw new Refusal(await response.text());
  return response.json();
}

/**
 * @param {"games" | "take" | "follow" | "skipped" | "play" | "key" | "open" | "edit" | "try" | "send"} name
 * @param {object} values
 * @returns {Promise<any>}
 */
export async function call(name, values) {
  const answer = await (host.carry ?? overLoopback)({ call: name, ...values });
  if (answer.refusal) throw Object.assign(new Refusal(answer.refusal), { isFork: answer.is_fork });
  if (!answer.elsewhere) return answer;
  // Another build has the rules of this save. This page is left, so the call never ends.
  location.replace(answer.elsewhere);
  return new Promise(() => {});
}
