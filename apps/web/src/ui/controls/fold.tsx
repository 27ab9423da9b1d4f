import { useSignal } from "@preact/signals";
import { ChevronDown } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

interface Props {
  readonly title: string;
  readonly note: string;
  readonly children: ComponentChildren;
}

/** A part of the sidebar. On a narrow screen it starts closed, so that the summary is on the first screen. */
export function Fold({ title, note, children }: Props): VNode {
  const open = useSignal(matchMedia("(min-width: 70rem)").matches);
  return (
    <details
      class="fold"
      open={open.value}
      onToggle={(event) => {
        open.value = event.currentTarget.open;
      }}
    >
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
