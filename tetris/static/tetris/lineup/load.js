import { loadStylesheet } from "#rooms/ui/stylesheet.js";

/**
 * A screen that shows who plays whom, once its stylesheet is there too.
 * @template Module
 * @param {Promise<Module>} loading
 */
export async function loadStyled(loading) {
  const [module] = await Promise.all([loading, loadStylesheet("tetris/lineup/main.css")]);
  return module;
}
