import type { RefObject, TargetedSubmitEvent, VNode } from "preact";
import type { Library } from "../../state/library.js";
import { Button } from "../controls/button.js";

interface Props {
  readonly library: Library;
  readonly dialog: RefObject<HTMLDialogElement | null>;
}

export function PasteDialog({ library, dialog }: Props): VNode {
  const add = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = event.currentTarget;
    void library.addText(String(new FormData(form).get("text")));
    form.reset();
    dialog.current?.close();
  };
  return (
    <dialog class="card" ref={dialog} aria-labelledby="paste-title">
      <form class="paste" onSubmit={add}>
        <h2 id="paste-title">Paste an article</h2>
        <p class="hint">Add each article by itself: what several sources agree on counts for more.</p>
        <textarea name="text" aria-label="Text of the article" rows={12} required spellcheck={false} />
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
