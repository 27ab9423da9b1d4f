import { X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { library } from "../../state/index.js";
import { Button } from "../controls/button.js";
import { SavingWarning } from "./saved-work.js";

const FLEETING_MS = 8000;

/** What last happened to the documents, and whether the work is unsaved. It stays in sight as the page scrolls. */
export function LastChange(): VNode {
  const change = library.history.change.value;
  const close = (): void => library.history.announce();
  useEffect(() => {
    const timer = change?.isFleeting ? setTimeout(close, FLEETING_MS) : undefined;
    return () => clearTimeout(timer);
  }, [change]);
  return (
    <section class="last-change" aria-label="Last change" aria-live="polite" tabIndex={-1}>
      <SavingWarning />
      {change && (
        <div class="card">
          <p>{change.message}</p>
          {change.instead && <Button text={change.instead.label} onClick={change.instead.act} />}
          {change.undo && <Button text="Undo" onClick={change.undo} />}
          <Button look="quiet" icon={X} label="Close this message" onClick={close} />
        </div>
      )}
    </section>
  );
}
