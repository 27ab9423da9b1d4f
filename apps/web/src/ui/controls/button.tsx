import type { LucideIcon } from "lucide-preact";
import type { VNode } from "preact";

export interface ButtonProps {
  readonly icon?: LucideIcon;
  readonly text?: string;
  /** The accessible name, where the visible text is missing or says too little. */
  readonly label?: string;
  readonly look?: "solid" | "outline" | "quiet";
  readonly pressed?: boolean;
  /** Whether a double click counts twice. Otherwise its second half could hit what moved under the pointer. */
  readonly repeats?: boolean;
  readonly onClick: () => void;
}

export function Button(props: ButtonProps): VNode {
  const { icon: Icon, text, label, look = "outline", pressed, repeats, onClick } = props;
  return (
    <button
      type="button"
      class={`button ${look}${text ? "" : " icon-only"}`}
      aria-label={label}
      aria-pressed={pressed}
      title={text ? undefined : label}
      onClick={({ detail }) => (repeats || detail < 2) && onClick()}
    >
      {Icon && <Icon size={15} aria-hidden />}
      {text}
    </button>
  );
}
