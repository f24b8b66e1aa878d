/** Makes `out/` from the sources that `building.py` has laid out around this file. */

import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

const HOSTED = "pbem/templates/board/hosted";
const COMMON = { bundle: true, minify: true, target: "es2022", logLevel: "error" };

async function packPython() {
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/work", process.cwd());
  pyodide.runPython(readFileSync("pack.py", "utf8"));
}

/**
 * Python cannot wait for a promise in every browser, and the HPKE library gives promises. With noble's
 * primitives it never really waits. So its `await`s are compiled to `then`s, on promises that settle at once.
 */
async function bundlePrimitives() {
  await build({
    ...COMMON,
    entryPoints: [`${HOSTED}/primitives.js`],
    outfile: "primitives.js",
    format: "esm",
    minify: false,
    supported: { "async-await": false },
    banner: { js: 'import { SynchronousPromise as Promise } from "synchronous-promise";' },
  });
}

async function bundlePage() {
  const sizes = Object.fromEntries(readdirSync("out").map((name) => [name, statSync(`out/${name}`).size]));
  const facts = { ...JSON.parse(readFileSync("facts.json", "utf8")), sizes };
  writeFileSync("this-build.json", JSON.stringify(facts));
  const alias = { "this-build": "./this-build.json", "settled-primitives": "./primitives.js" };
  // A classic script runs on file:// too, where it has to say why the board does not.
  await build({ ...COMMON, alias, entryPoints: [`${HOSTED}/page.js`, `${HOSTED}/page.css`], outdir: "out" });
  await build({
    ...COMMON,
    alias,
    entryPoints: [`${HOSTED}/worker.js`],
    outdir: "out",
    format: "esm",
    external: ["./pyodide.js", "./pyodide.asm.js"],
  });
  // Some hosts do not know that .mjs is JavaScript.
  for (const name of ["pyodide", "pyodide.asm"])
    copyFileSync(`node_modules/pyodide/${name}.mjs`, `out/${name}.js`);
}

function listLicences() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const used = Object.entries(packages).filter(([folder, { dev }]) => folder && !dev);
  const notices = used.map(([folder, { version, license }]) => {
    const files = readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    const heading = `== ${folder.split("node_modules/").at(-1)} ${version}, from npm (${license})`;
    return [heading, ...files.sort().map((name) => readFileSync(`${folder}/${name}`, "utf8"))].join("\n\n");
  });
  const python =
    "Pyodide holds CPython (PSF-2.0). The Python libraries' licences are in python.bin, a .tar.gz.";
  writeFileSync("out/licences.txt", [python, ...notices].join("\n\n"));
}

mkdirSync("out");
await packPython();
await bundlePrimitives();
await bundlePage();
listLicences();
