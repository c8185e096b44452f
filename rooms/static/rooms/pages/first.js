// Part of every page, as a classic script, so that it runs before the first paint and all others.
import "./polyfills.js";
import "./language.js";
import "./theme.js";
import "./zone.js";
import { paint } from "../ui/palette.js";

paint(document.documentElement);
