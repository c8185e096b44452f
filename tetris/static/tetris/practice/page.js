import { find } from "#rooms/ui/dom.js";
import { muteButton } from "#rooms/ui/mute.js";
import { practice } from "./practice.js";

find("#theme").before(muteButton());
find("#practice").replaceWith(practice(new AbortController().signal));
