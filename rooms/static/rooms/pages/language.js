/** The language switch. The choice is a cookie that Django reads, so it needs no session. */

import { setCookie } from "./cookie.js";

addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement && target.closest(".language"))) return;
  setCookie("django_language", target.value);
  // A reload would send a form again, but going to an address with a # loads nothing.
  if (location.href.includes("#")) location.reload();
  else location.replace(location.href);
});
