// The few built-ins that pages use and the oldest browsers lack. bin/browsers/allowed.js lists them.
{
  /** @type {(owner: object, methods: Record<string, (this: any, ...given: any[]) => unknown>) => void} */
  const supply = (owner, methods) => {
    for (const [name, value] of Object.entries(methods)) {
      if (name in owner) continue;
      Object.defineProperty(owner, name, { value, writable: true, configurable: true });
    }
  };

  for (const { prototype } of [Array, String]) {
    supply(prototype, {
      at(index) {
        return this[index < 0 ? this.length + index : index];
      },
    });
  }
  supply(Array.prototype, {
    findLastIndex(test) {
      let index = this.length - 1;
      while (index >= 0 && !test(this[index], index, this)) index -= 1;
      return index;
    },
    findLast(test) {
      return this[this.findLastIndex(test)];
    },
    toSpliced(...change) {
      const copy = this.slice();
      copy.splice(...change);
      return copy;
    },
  });
  supply(AbortSignal, {
    timeout(milliseconds) {
      const timer = new AbortController();
      setTimeout(() => timer.abort(), milliseconds);
      return timer.signal;
    },
  });
  supply(globalThis, {
    // Pages clone nothing but JSON.
    structuredClone: (value) => JSON.parse(JSON.stringify(value)),
    reportError: (error) =>
      setTimeout(() => {
        throw error;
      }),
  });

  if (!CSS.supports("height", "1dvh")) {
    const { style } = document.documentElement;
    const measure = () => style.setProperty("--vh", `${innerHeight / 100}px`);
    for (const event of ["DOMContentLoaded", "resize"]) addEventListener(event, measure);
  }
}
