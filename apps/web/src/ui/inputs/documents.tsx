import { useSignal } from "@preact/signals";
import { ClipboardPaste, FilePlus, FolderPlus, type LucideIcon, X } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { pickedFiles } from "../../files/gather.js";
import type { Library } from "../../state/library.js";
import { Button } from "../controls/button.js";
import { Fold } from "../controls/fold.js";
import { originOf, titleOf } from "../format.js";
import { PasteDialog } from "./paste-dialog.js";

const PAGE = 50;

export function Documents({ library }: { readonly library: Library }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const shown = useSignal(PAGE);
  const documents = library.documents.value;
  const showMore = (): void => {
    shown.value += PAGE;
  };
  return (
    <Fold
      title="Documents"
      note={library.isExample.value ? "an invented example" : documents.length.toLocaleString("en")}
    >
      <div class="add-documents">
        <Picker library={library} icon={FilePlus} text="Files" label="Add files" />
        <Picker library={library} icon={FolderPlus} text="Folder" label="Add a folder" folder />
        <Button icon={ClipboardPaste} label="Paste text" onClick={() => dialog.current?.showModal()}>
          Paste
        </Button>
      </div>
      <p class="hint">Or drop them on the page: text, PDF, Word, web pages, Markdown, CSV, JSON or feeds.</p>
      {(documents.length > 0 || library.reading.value) && (
        <div>
          <div class="heading documents-heading">
            <Button look="quiet" onClick={() => library.clear()}>
              Remove all
            </Button>
            <span class="eyebrow" title="The summary leaves out what the known documents already say.">
              Known
            </span>
          </div>
          <ul class="documents" aria-label="Documents">
            {documents.slice(0, shown.value).map((document) => (
              <li key={document.id}>
                <span class="names" title={titleOf(document)}>
                  <span class="clipped">{titleOf(document)}</span>
                  <span class="clipped hint">{originOf(document)}</span>
                </span>
                <input
                  type="checkbox"
                  aria-label={`Already known: ${document.id}`}
                  checked={library.isKnown(document)}
                  onChange={(event) => library.markKnown(document, event.currentTarget.checked)}
                />
                <Button
                  look="quiet"
                  icon={X}
                  label={`Remove ${document.id}`}
                  onClick={() => library.remove(document)}
                />
              </li>
            ))}
          </ul>
        </div>
      )}
      {documents.length > shown.value && <Button onClick={showMore}>Show more documents</Button>}
      <PasteDialog library={library} dialog={dialog} />
    </Fold>
  );
}

interface PickerProps {
  readonly library: Library;
  readonly icon: LucideIcon;
  readonly text: string;
  readonly label: string;
  readonly folder?: boolean;
}

function Picker({ library, icon, text, label, folder = false }: PickerProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const add = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    void library.addFiles(pickedFiles(currentTarget.files ?? []));
    // Or choosing the same file again would fire no change.
    currentTarget.value = "";
  };
  return (
    <>
      <Button icon={icon} label={label} onClick={() => input.current?.click()}>
        {text}
      </Button>
      <input ref={input} type="file" hidden multiple {...{ webkitdirectory: folder }} onChange={add} />
    </>
  );
}
