import { FolderDown } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { droppedFiles } from "../../files/gather.js";
import { library } from "../../state/index.js";

/** A drag over the page fires `dragover` at least every 550 ms, by the HTML standard. */
const SILENCE_MS = 700;

/** The whole window takes files and folders, for as long as the page is open. */
export function DropZone(): VNode | null {
  const [isShown, setShown] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.dataTransfer.dropEffect = "copy";
      setShown(event.type !== "drop");
      // Counting each enter and leave would not do: an element that is taken from under the drag fires no leave.
      clearTimeout(timer);
      timer = setTimeout(() => setShown(false), SILENCE_MS);
      if (event.type === "drop") void library.addFiles(droppedFiles(event.dataTransfer));
    };
    for (const type of ["dragenter", "dragover", "drop"] as const) addEventListener(type, follow);
  }, []);
  if (!isShown) return null;
  return (
    <div class="drop-zone">
      <FolderDown size={40} aria-hidden />
      Drop files or folders to add them
    </div>
  );
}
