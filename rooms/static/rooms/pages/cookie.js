const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @type {(name: string, value: string) => void} */
export function setCookie(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs a secure context.
  document.cookie = `${name}=${value};path=/;max-age=${YEAR_SECONDS};samesite=lax`;
}
