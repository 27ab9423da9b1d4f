import { CircleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

export function ErrorNotice({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <div class="error-notice" role="alert">
      <CircleAlert size={16} aria-hidden />
      <div>{children}</div>
    </div>
  );
}
