import type { RefObject, TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { library } from "../../state/index.js";
import { explain } from "../../workers/failure.js";
import { Button } from "../controls/button.js";
import { ErrorNotice } from "../controls/notice.js";

export function PasteDialog({ dialog }: { dialog: RefObject<HTMLDialogElement | null> }): VNode {
  const [refusal, setRefusal] = useState("");
  const forget = (): void => setRefusal("");
  const add = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await library.addText(String(new FormData(form).get("text")));
      form.reset();
      dialog.current?.close();
    } catch (error) {
      setRefusal(explain(error));
    }
  };
  return (
    <dialog class="card" ref={dialog} aria-labelledby="paste-title" onClose={forget}>
      <form class="paste" onSubmit={add} onInput={forget} onReset={forget}>
        <h2 id="paste-title">Paste an article</h2>
        <p class="hint">Add each article by itself: what several sources agree on counts for more.</p>
        <textarea
          name="text"
          dir="auto"
          aria-label="Text of the article"
          rows={12}
          required
          spellcheck={false}
        />
        {refusal && <ErrorNotice>{refusal}</ErrorNotice>}
        <div class="actions">
          <Button look="quiet" text="Cancel" onClick={() => dialog.current?.close()} />
          <button type="submit" class="button solid">
            Add the article
          </button>
        </div>
      </form>
    </dialog>
  );
}
