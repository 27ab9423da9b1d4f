import { ClipboardPaste, FilePlus, FolderPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { NamedFile } from "../../files/gather.js";
import type { Library } from "../../state/library.js";
import { Button } from "../controls/button.js";
import { Fold } from "../controls/fold.js";
import { DocumentList } from "./document-list.js";
import { PasteDialog } from "./paste-dialog.js";
import { Picker } from "./picker.js";

export function Documents({ library }: { readonly library: Library }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const documents = library.documents.value;
  const add = (files: NamedFile[]): void => void library.addFiles(files);
  return (
    <Fold
      title="Documents"
      note={library.isExample.value ? "an invented example" : documents.length.toLocaleString("en")}
    >
      <div class="add-documents">
        <Picker onPick={add} icon={FilePlus} text="Files" label="Add files" />
        <Picker onPick={add} icon={FolderPlus} text="Folder" label="Add a folder" folder />
        <Button icon={ClipboardPaste} label="Paste text" onClick={() => dialog.current?.showModal()}>
          Paste
        </Button>
      </div>
      <p class="hint">
        Or drop them on the page: text, PDF, Word, web pages, Markdown, CSV, JSON, feeds, email or subtitles.
      </p>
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
          <DocumentList library={library} />
        </div>
      )}
      <PasteDialog library={library} dialog={dialog} />
    </Fold>
  );
}
