/** The oldest browsers that every page must work in, by esbuild's names for them. */
export const OLDEST = { ios: 15, safari: 15, chrome: 92, firefox: 97 };

export const TARGET = Object.entries(OLDEST).map(([name, version]) => name + version);
