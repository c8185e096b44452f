/** The design system's small parts, as components. Other properties go to the element. */

import { avatar } from "../ui/avatar.js";
import { iconUrl } from "../ui/dom.js";
import { Plain } from "./embed.jsx";

/**
 * @import { AnchorHTMLAttributes, ButtonHTMLAttributes } from "preact"
 * @typedef {{label: string, icon?: string, kind?: string, iconOnly?: boolean}} Look
 */

/** @param {(string | false | null | undefined)[]} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** @param {{name: string}} props */
export function Icon({ name }) {
  return (
    <svg class="icon" aria-hidden="true">
      <use href={iconUrl(name)} />
    </svg>
  );
}

/** @param {Look} look */
function buttonLook({ label, icon, kind, iconOnly, ...rest }) {
  return {
    class: classes("button", kind),
    children: [icon && <Icon key="icon" name={icon} />, !iconOnly && label],
    ...(iconOnly && { "aria-label": label, title: label }),
    ...rest,
  };
}

/**
 * An `inactive` button does nothing but, unlike a disabled one, keeps the focus.
 * @param {Look & {inactive?: boolean} & ButtonHTMLAttributes<HTMLButtonElement>} props
 */
export function Button({ inactive, onClick, ...look }) {
  const action = inactive ? undefined : onClick;
  return <button type="button" aria-disabled={inactive} onClick={action} {...buttonLook(look)} />;
}

/** @param {Look & AnchorHTMLAttributes<HTMLAnchorElement>} props */
export function Link(props) {
  return <a {...buttonLook(props)} />;
}

/** @param {{player: {name: string, picture?: string}, size?: string}} props */
export function Avatar({ player, size }) {
  return <Plain key={player.picture || player.name} make={() => avatar(player, size)} />;
}

/** @param {{option: number}} props The position of the option whose shape this is. */
export function Shape({ option }) {
  return <span class="shape" data-option={option % 6} aria-hidden="true" />;
}
