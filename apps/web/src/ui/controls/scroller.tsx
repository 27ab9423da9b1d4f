import type { HTMLAttributes, VNode } from "preact";

/** A box that scrolls, by keyboard too. */
export function Scroller({ class: name, ...attributes }: HTMLAttributes<HTMLElement>): VNode {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by keyboard only what can take the focus.
  return <section class={`scroller ${name}`} tabIndex={0} {...attributes} />;
}
