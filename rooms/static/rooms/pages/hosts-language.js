/** A projector speaks its host's language. */

/** @param {import("../net/room.js").Room} room */
export function followHostsLanguage(room) {
  let wasAway = false;
  room.on("HOST_LANGUAGE", reloadIfChanged);
  room.on("STATUS", ({ status }) => {
    if (status === "online" && wasAway) reloadIfChanged();
    wasAway ||= status === "offline";
  });
}

/** A reload ends full screen, and the host may only have woken a second device. So it asks first. */
async function reloadIfChanged() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  const language = answer?.ok && answer.headers.get("Content-Language");
  if (language && language !== document.documentElement.lang) location.reload();
}
