import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Library } from "../../state/library.js";
import { Button } from "../controls/button.js";

const FLEETING_MS = 8000;

interface Props {
  readonly library: Library;
  readonly children: ComponentChildren;
}

/** What last happened to the documents. It stays in sight wherever the page is scrolled to, as do its children. */
export function LastChange({ library: { history }, children }: Props): VNode {
  const change = history.change.value;
  useEffect(() => {
    if (!change?.isFleeting) return;
    const timer = setTimeout(() => history.announce(), FLEETING_MS);
    return () => clearTimeout(timer);
  }, [change]);
  return (
    <section class="last-change" aria-label="Last change" aria-live="polite" tabIndex={-1}>
      {children}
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
