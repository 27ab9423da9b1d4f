import { useSignal } from "@preact/signals";
import type { RefObject, TargetedSubmitEvent, VNode } from "preact";
import type { Library } from "../../state/library.js";
import { explain } from "../../workers/failure.js";
import { Button } from "../controls/button.js";
import { ErrorNotice } from "../controls/notice.js";

interface Props {
  readonly library: Library;
  readonly dialog: RefObject<HTMLDialogElement | null>;
}

export function PasteDialog({ library, dialog }: Props): VNode {
  const refusal = useSignal<string | undefined>(undefined);
  const forget = (): void => {
    refusal.value = undefined;
  };
  const add = async (event: TargetedSubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await library.addText(String(new FormData(form).get("text")));
      form.reset();
      dialog.current?.close();
    } catch (error) {
      refusal.value = explain(error);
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
        {refusal.value && <ErrorNotice>{refusal.value}</ErrorNotice>}
        <div class="actions">
          <Button look="quiet" onClick={() => dialog.current?.close()}>
            Cancel
          </Button>
          <button type="submit" class="button solid">
            Add the article
          </button>
        </div>
      </form>
    </dialog>
  );
}
