import { CircleAlert, Info, SearchX } from "lucide-preact";
import type { RenderableProps, VNode } from "preact";
import { useOnNew } from "./hooks.js";

/** Set `repeated` when another notice says the same, so that a screen reader says it once. */
export function ErrorNotice({ repeated, children }: RenderableProps<{ repeated?: boolean }>): VNode {
  return (
    <div class="error-notice" role={repeated ? undefined : "alert"}>
      <CircleAlert size={16} aria-hidden />
      <div>{children}</div>
    </div>
  );
}

interface Props {
  /** A note warns, as that a pin may mislead. A verdict says that the sources do not answer, or that nothing is new. */
  readonly kind: "note" | "verdict";
  readonly texts: readonly string[];
  /** Whether a new one scrolls into view. It may be about a choice that was made far below. */
  readonly reveals?: boolean;
}

export function Notices({ kind, texts, reveals }: Props): VNode {
  const box = useOnNew(texts, texts, (element) => reveals && element.scrollIntoView({ block: "nearest" }));
  return (
    <div ref={box} aria-live="polite">
      {texts.map((text) => (
        <p key={text} class={kind}>
          {kind === "note" ? <Info size={15} aria-hidden /> : <SearchX size={18} aria-hidden />}
          {text}
        </p>
      ))}
    </div>
  );
}
