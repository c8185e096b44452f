/** The finishing touches on pages that the server renders. */

import { avatar } from "../ui/avatar.js";
import { followConditions } from "../ui/conditions.js";
import { pageData } from "../ui/dom.js";

for (const place of document.querySelectorAll("[data-face]")) {
  const name = place.getAttribute("data-face") ?? "";
  place.append(avatar({ name, picture: place.getAttribute("data-picture") }));
}

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
for (const time of document.querySelectorAll("time")) {
  time.textContent = dates.format(new Date(time.dateTime));
}

const settings = document.forms.namedItem("settings");
if (settings) followConditions(settings);

const podium = document.getElementById("podium");
if (podium) {
  const { steps } = await import("../ui/podium.js");
  const { setPoint } = await import("../ui/i18n.js");
  const { lines, tied } = pageData("top");
  setPoint(Number(podium.dataset.point));
  podium.append(steps(lines, { tied }));
}
