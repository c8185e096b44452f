// Light or dark, as the device or its user prefers.
{
  const KEY = "gamenight:theme";
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");

  const apply = () => {
    root.dataset.theme = system.matches ? "dark" : "light";
    try {
      root.dataset.theme = localStorage.getItem(KEY) ?? root.dataset.theme;
    } catch {
      // Storage is blocked, so the system's choice stands.
    }
  };

  apply();
  system.addEventListener("change", apply);
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("#theme"))) return;
    root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
    localStorage.setItem(KEY, root.dataset.theme);
  });
}
