import { ChevronDown } from "lucide-preact";
import type { RenderableProps, VNode } from "preact";

/** On a narrow screen the sidebar's parts start closed, so that the summary is on the first screen. */
const STARTS_OPEN = matchMedia("(min-width: 70rem)").matches;

export function Fold({ title, note, children }: RenderableProps<{ title: string; note: string }>): VNode {
  return (
    <details class="fold" open={STARTS_OPEN}>
      <summary>
        <h2>{title}</h2>
        <span class="hint">{note}</span>
        <ChevronDown size={16} aria-hidden />
      </summary>
      <div class="fold-body" tabIndex={-1}>
        {children}
      </div>
    </details>
  );
}
