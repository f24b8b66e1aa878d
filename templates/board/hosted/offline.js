/** Keeping a build's files, from which `service-worker.js` answers when the host cannot be reached. */

const SHARED = ["builds.json", "manifest.json", "icon.svg", "icon-192.png", "icon-512.png"];

/** @param {URL} root The folder of `index.html`. */
export async function openCache(root) {
  return caches.open(`pbem board ${root.pathname}`);
}

/** @param {URL} root @param {string} name Of the running build. @param {Build[]} builds */
export async function keepForOffline(root, name, builds) {
  const own = builds.find((build) => build.name === name);
  if (!own) return;
  const cache = await openCache(root);
  const [page, folder] = [`${name}.html`, `builds/${name}/`];
  const isNew = !(await cache.match(page));
  for (const [file, integrity] of Object.entries(own.files))
    if (!(await cache.match(folder + file))) await cache.add(new Request(folder + file, { integrity }));
  await cache.addAll([page, ...SHARED]);
  if (own === builds[0]) {
    // Only now, so that the page that opens offline never lacks its files.
    await cache.put("index.html", /** @type {Response} */ (await cache.match(page)));
    const isOutdated = (/** @type {Request} */ { url }) => url.includes("/builds/") && !url.includes(folder);
    if (isNew) await Promise.all((await cache.keys()).filter(isOutdated).map((old) => cache.delete(old)));
  }
  await navigator.serviceWorker.register("service-worker.js");
}
