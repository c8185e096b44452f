import { find } from "#rooms/ui/dom.js";
import { formatted } from "./markup/formatted.js";

const ready = formatted();
find("#print").addEventListener("click", async () => {
  await ready;
  await document.fonts.ready;
  print();
});
