import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

interface Props {
  readonly icon?: LucideIcon;
  /** The accessible name, where the visible text is missing or says too little. */
  readonly label?: string;
  readonly look?: "solid" | "outline" | "quiet";
  readonly pressed?: boolean;
  readonly onClick: () => void;
  readonly children?: ComponentChildren;
}

export function Button({ icon: Icon, label, look = "outline", pressed, children, ...rest }: Props): VNode {
  return (
    <button
      type="button"
      class={`button ${look}${children ? "" : " icon-only"}`}
      aria-label={label}
      aria-pressed={pressed}
      title={children ? undefined : label}
      {...rest}
    >
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </button>
  );
}
