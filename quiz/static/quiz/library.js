/** Back must not show the library as it was before the author wrote in it. */

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
