/** Puts the server's English into the reader's words, as its `WORDS` tell. */

/** @typedef {Record<string, Record<string, string>>} Words By field, then by the English. */

export class Glossary {
  /** @type {Map<string, Map<string, string>>} */
  #fields = new Map();

  /** @param {Words} [words] */
  learn(words = {}) {
    for (const [field, texts] of Object.entries(words))
      this.#fields.set(
        field,
        new Map([...(this.#fields.get(field) ?? []), ...Object.entries(texts)]),
      );
  }

  /**
   * Changes `data` in place.
   * @param {any} data
   * @param {string} [field] The one that holds it.
   */
  apply(data, field = "") {
    if (!this.#fields.size) return;
    for (const key in data) {
      const [value, name] = [data[key], Array.isArray(data) ? field : key];
      if (typeof value === "object") this.apply(value, name);
      else if (typeof value === "string") data[key] = reword(value, this.#fields.get(name));
    }
  }
}

/** @type {(text: string, known?: Map<string, string>) => string} "Guest 0" stands for any number. */
function reword(text, known) {
  if (!known) return text;
  const [, stem, number] = text.match(/^(.* )(\d+)$/) ?? [];
  return known.get(text) ?? known.get(`${stem}0`)?.replace("0", number) ?? text;
}
