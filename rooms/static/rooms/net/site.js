/** Whether the site is up, and is still the release that this page came from. */

const TIMEOUT_MS = 3000;

/**
 * After an upgrade this reloads the page, whose other modules are gone. A seat survives that.
 * @returns {Promise<boolean>} Whether this page can go on talking to the site.
 */
export async function checkSite() {
  // Only the site's own answer counts: a proxy's error page or a captive portal's has no version.
  const version = await fetch("/static/built/version.json", {
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
    .then(async (response) => (await response.json()).version)
    .catch(() => null);
  if (!version) return false;
  if (version === document.documentElement.dataset.build) return true;
  location.reload();
  return false;
}
