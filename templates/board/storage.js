/** The little that the page itself keeps. A browser may refuse it storage. */

/** @returns {Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>} */
function available() {
  try {
    if (localStorage) return localStorage;
  } catch (error) {
    console.warn(error);
  }
  const held = new Map();
  return {
    getItem: (key) => held.get(key) ?? null,
    setItem: (key, value) => held.set(key, value),
    removeItem: (key) => held.delete(key),
  };
}

export const storage = available();

export function forgetDrafts() {
  for (const key of Object.keys(storage)) if (/^(draft|unchecked) /.test(key)) storage.removeItem(key);
}

export const chosenLanguage = () => storage.getItem("language") ?? "";
export const ownLanguage = () => chosenLanguage() || navigator.language.slice(0, 2);
