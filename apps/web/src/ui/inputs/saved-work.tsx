import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Storage } from "../../state/storage.js";
import { Button } from "../controls/button.js";
import { ErrorNotice, Notes } from "../controls/notice.js";

const STATES = {
  saving: "Saving…",
  saved: "Saved in this browser",
  failed: "Not saved",
  outdated: "Not saved",
};
const WARNINGS: Partial<Record<Storage["state"]["value"], string>> = {
  failed:
    "Your work is not saved: the browser has no room for it, or forbids storing it. A reload will lose it.",
  outdated: "A later version of mas now keeps the saved work, so this tab saves nothing. Reload it.",
};

export function SavingWarning({ storage }: { readonly storage: Storage }): VNode | null {
  const state = storage.state.value;
  if (state === "opening")
    return <Notes texts={["Opening your saved work. If this lasts, close the other tabs of mas."]} />;
  return WARNINGS[state] ? <ErrorNotice>{WARNINGS[state]}</ErrorNotice> : null;
}

export function SavedWork({ storage }: { readonly storage: Storage }): VNode | null {
  const dialog = useRef<HTMLDialogElement>(null);
  const refused = useSignal(false);
  const state = storage.state.value;
  if (state === "empty" || state === "opening") return null;
  const clear = async (): Promise<void> => {
    try {
      await storage.clear();
    } catch {
      refused.value = true;
    }
  };
  return (
    <div class="saved-work heading">
      <p class="hint">{STATES[state]}</p>
      <Button look="quiet" label="Clear the saved work" onClick={() => dialog.current?.showModal()}>
        Clear
      </Button>
      <dialog class="card brief" ref={dialog} aria-labelledby="clear-title">
        <h2 id="clear-title">Clear the saved work?</h2>
        <p>
          The documents, settings and choices are removed from this browser for good, in every tab. Your files
          stay as they are.
        </p>
        {refused.value && (
          <ErrorNotice>The browser refused. Clear this site's data in its settings.</ErrorNotice>
        )}
        <div class="actions">
          <Button look="quiet" onClick={() => dialog.current?.close()}>
            Keep it
          </Button>
          <Button look="solid" onClick={clear}>
            Clear and start again
          </Button>
        </div>
      </dialog>
    </div>
  );
}
