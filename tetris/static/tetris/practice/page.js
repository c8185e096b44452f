import { find } from "../../rooms/ui/dom.js";
import { practice } from "./practice.js";

find("#practice").replaceWith(practice(new AbortController().signal));
