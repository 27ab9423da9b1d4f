import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Library } from "../../state/library.js";
import { Button } from "../controls/button.js";

const FLEETING_MS = 8000;

/** What last happened to the documents. */
export function LastChange({ library: { history } }: { readonly library: Library }): VNode {
  const change = history.change.value;
  useEffect(() => {
    if (!change?.isFleeting) return;
    const timer = setTimeout(() => history.announce(), FLEETING_MS);
    return () => clearTimeout(timer);
  }, [change]);
  return (
    <section class="last-change" aria-label="Last change" aria-live="polite" tabIndex={-1}>
      {change && (
        <div class="card">
          <p>{change.message}</p>
          {change.instead && <Button onClick={change.instead.act}>{change.instead.label}</Button>}
          {change.undo && <Button onClick={change.undo}>Undo</Button>}
          <Button look="quiet" icon={X} label="Close this message" onClick={() => history.announce()} />
        </div>
      )}
    </section>
  );
}
