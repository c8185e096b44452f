const response = await fetch(new URL("./rules.json", import.meta.url));

/** @type {import("./protocol.js").Rules} */
export const rules = await response.json();
