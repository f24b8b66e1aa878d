/** What the board on a static host does in its own way: see `hosted/page.js`. The installed board sets none. */

/** @type {Partial<Host>} */
export const host = {};
