import { formatted } from "./formatted.js";

formatted();
