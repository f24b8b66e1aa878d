/** The one way from the page to Python. */

import { say } from "./dom.js";

/** Python has said no, in words for the player. */
export class Refusal extends Error {}
export class Unreachable extends Error {}

/**
 * @param {"games" | "take" | "open" | "edit" | "try" | "send"} name
 * @param {object} values
 * @returns {Promise<any>}
 */
export async function call(name, values) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" } };
  const response = await fetch("call", { ...request, body: JSON.stringify({ call: name, ...values }) }).catch(
    () => null,
  );
  if (!response || response.status === 403) {
    throw new Unreachable(say("pbem has stopped. Your draft is kept: start the board again to go on."));
  }
  if (!response.ok) throw new Refusal(await response.text());
  const answer = await response.json();
  if (answer.refusal) throw new Refusal(answer.refusal);
  return answer;
}
