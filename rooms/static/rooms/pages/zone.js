/** Tells the server the reader's time zone, in which it then writes every time. */

import { setCookie } from "./cookie.js";

setCookie("zone", Intl.DateTimeFormat().resolvedOptions().timeZone);
