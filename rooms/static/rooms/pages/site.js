/** The finishing touches on pages that the server renders. */

import { avatar } from "../ui/avatar.js";
import { followConditions } from "../ui/conditions.js";
import { pageData } from "../ui/dom.js";
import { formatMoment, setPoint } from "../ui/i18n.js";

for (const place of document.querySelectorAll("[data-face]")) {
  const name = place.getAttribute("data-face") ?? "";
  place.append(avatar({ name, picture: place.getAttribute("data-picture") }));
}

for (const time of document.querySelectorAll("time")) {
  time.textContent = formatMoment(time.dateTime);
}

const settings = document.forms.namedItem("settings");
if (settings) followConditions(settings);

const podium = document.getElementById("podium");
if (podium) {
  const { steps } = await import("../ui/podium.js");
  const { lines, tied } = pageData("top");
  setPoint(Number(podium.dataset.point));
  podium.append(steps(lines, { tied }));
}
