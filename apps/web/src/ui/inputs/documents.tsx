import { computed } from "@preact/signals";
import { ClipboardPaste, FilePlus, FolderPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { NamedFile } from "../../files/gather.js";
import { library } from "../../state/index.js";
import { grouped } from "../../trace/groups.js";
import { Button } from "../controls/button.js";
import { Fold } from "../controls/fold.js";
import { DocumentList } from "./document-list.js";
import { PasteDialog } from "./paste-dialog.js";
import { Picker } from "./picker.js";

const members = computed(() => grouped(library.entries.value));

export function Documents(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { length } = library.documents.value;
  const add = (files: NamedFile[]): void => void library.addFiles(files);
  const paste = (): void => dialog.current?.showModal();
  const note = library.isExample.value ? "an invented example" : length.toLocaleString("en");
  return (
    <Fold title="Documents" note={note}>
      <div class="add-documents">
        <Picker onPick={add} icon={FilePlus} text="Files" label="Add files" />
        <Picker onPick={add} icon={FolderPlus} text="Folder" label="Add a folder" folder />
        <Button onClick={paste} icon={ClipboardPaste} text="Paste" label="Paste text" />
      </div>
      <p class="hint">
        Or drop them on the page: text, PDF, Word, web pages, Markdown, CSV, JSON, feeds, email or subtitles.
      </p>
      {(length > 0 || library.reading.value) && (
        <div>
          <div class="heading documents-heading">
            <Button look="quiet" text="Remove all" onClick={() => library.clear()} />
            <span class="eyebrow" title="The summary leaves out what the known documents already say.">
              Known
            </span>
          </div>
          <DocumentList label="Documents" members={members.value} />
        </div>
      )}
      <PasteDialog dialog={dialog} />
    </Fold>
  );
}
