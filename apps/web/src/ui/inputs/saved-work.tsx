import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { storage } from "../../state/index.js";
import { Button } from "../controls/button.js";
import { ErrorNotice, Notices } from "../controls/notice.js";

const STATES: Readonly<Record<string, string>> = { saving: "Saving…", saved: "Saved in this browser" };
const WARNINGS: Partial<Record<typeof storage.state.value, string>> = {
  failed:
    "Your work is not saved: the browser has no room for it, or forbids storing it. A reload will lose it.",
  outdated: "A later version of mas now keeps the saved work, so this tab saves nothing. Reload it.",
};

export function SavingWarning(): VNode | null {
  const state = storage.state.value;
  if (state === "opening")
    return (
      <Notices kind="note" texts={["Opening your saved work. If this lasts, close the other tabs of mas."]} />
    );
  return WARNINGS[state] ? <ErrorNotice>{WARNINGS[state]}</ErrorNotice> : null;
}

export function SavedWork(): VNode | null {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isRefused, setRefused] = useState(false);
  const state = storage.state.value;
  if (state === "empty" || state === "opening") return null;
  const ask = (): void => dialog.current?.showModal();
  const clear = (): Promise<void> => storage.clear().catch(() => setRefused(true));
  return (
    <div class="saved-work heading">
      <p class="hint">{STATES[state] ?? "Not saved"}</p>
      <Button look="quiet" text="Clear" label="Clear the saved work" onClick={ask} />
      <dialog class="card brief" ref={dialog} aria-labelledby="clear-title">
        <h2 id="clear-title">Clear the saved work?</h2>
        <p>
          The documents, settings and choices are removed from this browser for good, in every tab. Your files
          stay as they are.
        </p>
        {isRefused && <ErrorNotice>The browser refused. Clear this site's data in its settings.</ErrorNotice>}
        <div class="actions">
          <Button look="quiet" text="Keep it" onClick={() => dialog.current?.close()} />
          <Button look="solid" text="Clear and start again" onClick={clear} />
        </div>
      </dialog>
    </div>
  );
}
