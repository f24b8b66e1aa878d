/** Runs Python beside the page, and answers its calls one at a time. */

import build from "this-build";
import { Mirror } from "./mirror.js";
import { startPython } from "./runtime.js";

const ROOT = "/kept";

const started = startPython((done) => postMessage({ progress: done })).then((pyodide) => ({
  HostedBoard: pyodide.pyimport("pbem.table.hosted_board").HostedBoard,
  mirror: new Mirror(pyodide.FS, ROOT),
}));
/** @type {any} */
let board = null;

/** With no storage the board goes on in memory, and says so. @param {unknown} error */
function unkept(error) {
  console.warn(error);
  postMessage({ unkept: true });
  return null;
}

/** @param {{id: number, call: string, builds: string, isUrgent: boolean}} message */
async function answer({ id, call, builds, isUrgent }) {
  const { HostedBoard, mirror } = await started;
  const work = async () => {
    const isChanged = await mirror.pull().catch(unkept);
    if (isChanged || !board) {
      board?.destroy();
      board = HostedBoard(ROOT, builds, build.name);
    }
    const answered = { id, answer: board.answer_text(call) };
    // A tap need not wait for the disk. A key, or the memory of a sealed file, must.
    if (isUrgent) postMessage(answered);
    // What could not be read must not be overwritten.
    if (isChanged !== null) await mirror.push().catch(unkept);
    if (!isUrgent) postMessage(answered);
  };
  // A page that is served without https has no locks, and one that may keep nothing is refused them.
  let isBegun = false;
  const alone = navigator.locks?.request("pbem", () => ((isBegun = true), work()));
  await (alone?.catch((error) => (isBegun ? Promise.reject(error) : work())) ?? work());
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
const fail = (/** @type {any} */ error) => postMessage({ failure: String(error?.message ?? error) });
started.catch(fail);
addEventListener("message", ({ data }) => {
  queue = queue.then(() => answer(data)).catch(fail);
});
