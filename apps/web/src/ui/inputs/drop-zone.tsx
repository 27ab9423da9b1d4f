import { useSignal } from "@preact/signals";
import { FolderDown } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { droppedFiles } from "../../files/gather.js";
import type { Library } from "../../state/library.js";

/** The whole window takes files and folders. */
export function DropZone({ library }: { readonly library: Library }): VNode | null {
  // Each element that the pointer crosses fires its own enter and leave.
  const depth = useSignal(0);
  useEffect(() => {
    const listeners = new AbortController();
    const on = (
      type: "dragenter" | "dragleave" | "dragover" | "drop",
      act: (data: DataTransfer) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        act(event.dataTransfer);
      };
      window.addEventListener(type, listener, { signal: listeners.signal });
    };
    on("dragenter", () => depth.value++);
    on("dragleave", () => depth.value--);
    on("dragover", (data) => {
      data.dropEffect = "copy";
    });
    on("drop", (data) => {
      depth.value = 0;
      void library.addFiles(droppedFiles(data));
    });
    return () => listeners.abort();
  }, [library, depth]);
  if (depth.value <= 0) return null;
  return (
    <div class="drop-zone">
      <FolderDown size={40} aria-hidden />
      Drop files or folders to add them
    </div>
  );
}
