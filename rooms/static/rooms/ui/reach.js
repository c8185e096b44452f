/** Whether phones get through to the host's computer, and what to do if they do not. */

import { request } from "../net/api.js";
import { dialog } from "./dialog.js";
import { button, fill, h, icon } from "./dom.js";
import { gettext } from "./i18n.js";
import { page } from "./page.js";
import { whileShown } from "./while-shown.js";

/** @import { Reach } from "./page.js" */
/** @import { Child } from "./dom.js" */

const EVERY_MS = 2000;
/** Long enough to scan the square. After it, silence is probably a fault. */
const PATIENCE_MS = 45_000;

/** @param {Reach["state"]} state */
function verdict(state) {
  return {
    reached: gettext("A phone has got through"),
    waiting: gettext("No phone has got through yet"),
    no_network: gettext("This computer has no Wi-Fi"),
    not_listening: gettext("Closed to phones"),
  }[state];
}

/** @param {string} system */
function firewall(system) {
  if (system === "windows") {
    return gettext(
      "Open Start and type “Allow an app through Windows Firewall”. Press Change settings, and tick both Private and Public beside Python. That needs an administrator. An antivirus program may have a firewall of its own.",
    );
  }
  if (system === "mac") {
    return gettext(
      "Open System Settings, Network, Firewall, Options. Turn off “Block all incoming connections”, and set Python to “Allow incoming connections”.",
    );
  }
  const port = location.port || "80";
  return gettext("In a terminal, run %(ufw)s or, on Fedora, %(firewalld)s.", {
    ufw: `“sudo ufw allow ${port}/tcp”`,
    firewalld: `“sudo firewall-cmd --add-port=${port}/tcp”`,
  });
}

/**
 * @param {string} title
 * @param {Child[]} text
 */
const step = (title, ...text) => h("li", null, h("h3", null, title), h("p", null, ...text));

/**
 * @param {HTMLSelectElement} addresses
 * @param {(line: HTMLElement) => void} follow
 */
function openHelp(addresses, follow) {
  const { reach } = page;
  const line = h("p", { role: "status" });
  const steps = h(
    "ol",
    { class: "stack" },
    reach?.state === "not_listening" &&
      step(
        gettext("Start it for everyone"),
        gettext("Game Night was started for this computer alone. Start it again without --host."),
      ),
    reach?.state === "no_network" &&
      step(gettext("Join a network"), gettext("Connect this computer to a Wi-Fi or a hotspot.")),
    step(
      gettext("Use the same Wi-Fi"),
      gettext("Put the phone on this computer’s network. Turn off its mobile data, and any VPN."),
    ),
    addresses.length > 1 && step(gettext("Try another address"), addresses),
    reach && step(gettext("Let Game Night through the firewall"), firewall(reach.system)),
    step(
      gettext("Still nothing? Use a hotspot"),
      gettext(
        "Wi-Fi in schools, pubs and hotels often keeps devices apart. Join this computer and the phones to one phone’s hotspot or, for more than about ten, to a router of your own. Neither needs the internet.",
      ),
    ),
  );
  const guide = h(
    "a",
    { href: "/manual/guides/connecting", target: "_blank" },
    gettext("Read the guide"),
  );
  dialog(gettext("Guests can’t connect?"), [reach && line, steps, guide], { wide: true });
  follow(line);
}

/**
 * @param {HTMLSelectElement} addresses The choice among this computer's addresses.
 * @param {() => void} moved Called when those have changed, in `page.origins`.
 */
export function reachCheck(addresses, moved) {
  const line = h("p", { role: "status" });
  /** @type {HTMLElement[]} */
  let lines = [line];
  const worryAt = performance.now() + PATIENCE_MS;
  const help = button(
    page.reach ? gettext("Help") : gettext("Guests can’t connect?"),
    () =>
      openHelp(addresses, (other) => {
        lines = [line, other];
        draw();
      }),
    { kind: "quiet small" },
  );

  function draw() {
    if (!page.reach) return;
    const { state } = page.reach;
    const patient = state === "waiting" && performance.now() < worryAt;
    const look = state === "reached" ? "good" : patient ? "" : "warning";
    help.classList.toggle("quiet", look !== "warning");
    for (const each of lines) {
      each.className = `badge ${look}`;
      if (each.textContent === verdict(state)) continue;
      fill(each, icon(state === "reached" ? "check" : "phone"), verdict(state));
    }
  }

  /** @param {AbortSignal} signal */
  async function ask(signal) {
    const address = `/games/${page.joinCode}/reach/?k=${page.joinKey}`;
    /** @type {Reach | null} */
    const reach = await request("GET", address, { signal }).catch(() => null);
    if (!reach) return;
    page.reach = reach;
    if (String(reach.origins) !== String(page.origins)) {
      page.origins = reach.origins;
      moved();
    }
    draw();
  }

  draw();
  const element = h("div", { class: "row center reach-check" }, page.reach && line, help);
  return whileShown(element, (signal) => {
    if (!page.reach) return;
    const timer = setInterval(ask, EVERY_MS, signal);
    signal.addEventListener("abort", () => clearInterval(timer));
    ask(signal);
  });
}
