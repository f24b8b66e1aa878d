/** Downloading Pyodide and pbem, and starting them. */

import { parseTar } from "nanotar";
import { run } from "settled-primitives";
import build from "this-build";
import { openCache } from "./offline.js";

/** pbem's libraries are in its own archive, so Pyodide has no package to look for. */
const NO_PACKAGES = { info: { abi_version: "2026_0" }, packages: {} };
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/** @param {string} name @param {(bytes: number) => void} arrived @returns {Promise<ArrayBuffer>} */
async function download(name, arrived) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const copy = response.clone();
  const counter = new TransformStream({
    transform(chunk, next) {
      arrived(chunk.length);
      next.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  const whole = await new Response(unpacked).arrayBuffer();
  // Kept here and now, or going offline would have to download it again.
  await openCache(new URL("../../", location.href))
    .then(async (cache) => (await cache.match(name)) ?? cache.put(name, copy))
    .catch(console.warn);
  return whole;
}

/** @param {any} FS @param {ArrayBuffer} archive */
function unpack(FS, archive) {
  const folders = new Set();
  for (const { name, data } of parseTar(archive)) {
    const folder = `/${name.slice(0, name.lastIndexOf("/"))}`;
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(`/${name}`, data ?? new Uint8Array(), { canOwn: true });
  }
}

/** @param {(done: number) => void} progress Is told how much has been downloaded, up to 1. */
export async function startPython(progress) {
  const total = Object.values(build.sizes).reduce((sum, size) => sum + size);
  let count = 0;
  const arrived = (/** @type {number} */ bytes) => progress((count += bytes) / total);
  const [wasm, archive, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    download("runtime.bin", arrived),
    download("python.bin", arrived),
    // @ts-expect-error: the build puts it beside the worker.
    import("./pyodide.js"),
    // @ts-expect-error: likewise.
    import("./pyodide.asm.js"),
  ]);
  // Pyodide fetches its two files by address. It gets them from here, and from now on nothing gets anything else.
  /** @type {Record<string, Response>} */
  const held = {
    "pyodide.asm.wasm": new Response(wasm, { headers: { "Content-Type": "application/wasm" } }),
    "python_stdlib.zip": new Response(EMPTY_ZIP),
  };
  self.fetch = async (address) => held[String(address).replace(/.*\//, "")] ?? Response.error();
  const pyodide = await loadPyodide({
    indexURL: new URL(".", location.href).href,
    lockFileContents: NO_PACKAGES,
    env: { PYTHONPATH: "/lib/python3.14" },
    createPyodideModule,
    fsInit: async (/** @type {any} */ FS) => unpack(FS, archive),
  });
  pyodide.registerJsModule("pbem_primitives", { run });
  // Start-up makes many objects and no garbage. A fault's traceback goes to the console.
  pyodide.runPython("import gc, logging; gc.set_threshold(100_000); logging.basicConfig(level='ERROR')");
  return pyodide;
}
