import type { ComponentChildren, Ref, VNode } from "preact";

interface Props {
  readonly label: string;
  readonly class: string;
  readonly elementRef?: Ref<HTMLElement>;
  readonly children: ComponentChildren;
}

/** A box that scrolls, by keyboard too. */
export function Scroller({ label, class: name, elementRef, children }: Props): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: Safari scrolls by keyboard only what can take the focus.
    <section class={`scroller ${name}`} aria-label={label} tabIndex={0} ref={elementRef}>
      {children}
    </section>
  );
}
