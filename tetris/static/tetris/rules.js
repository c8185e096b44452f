import tables from "./rules.json" with { type: "json" };

/** @type {import("./protocol.js").Rules} */
export const rules = /** @type {any} */ (tables);
