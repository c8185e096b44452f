/** The page that a pupil's own link opens: it takes the seat from the address. */

import { saveToken } from "#rooms/net/seat.js";
import { find } from "#rooms/ui/dom.js";

const link = find("#resume");
const token = location.hash.slice(1);
link.addEventListener("click", () => token && saveToken(link.dataset.code ?? "", "play", token));
