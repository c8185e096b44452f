/** Tells the server the reader's time zone, in which it then writes every time. */

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
// biome-ignore lint/suspicious/noDocumentCookie: cookieStore needs a secure context.
document.cookie = `zone=${timeZone};path=/;max-age=${YEAR_SECONDS};samesite=lax`;
