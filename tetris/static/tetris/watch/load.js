import { loadStylesheet } from "#rooms/ui/stylesheet.js";

/** @type {Promise<typeof import("../screens/watch.js")> | undefined} */
let loading;

/** The watchers' screens. A player fetches them only once there is something to watch. */
export function loadWatching() {
  loading ??= Promise.all([
    import("../screens/watch.js"),
    loadStylesheet("tetris/watch/main.css"),
  ]).then(([screens]) => screens);
  return loading;
}
