import { type TimelineEntry, toHtml, toMarkdown } from "@mas/report";
import type { Summary } from "@mas/tree";
import { useSignal } from "@preact/signals";
import { Check, Copy, Download } from "lucide-preact";
import type { VNode } from "preact";
import type { Library } from "../../state/library.js";
import { withCitations } from "../../trace/citations.js";
import { Button } from "../controls/button.js";
import { ErrorNotice } from "../controls/notice.js";

const FORMATS = [
  { label: "Markdown", extension: "md", type: "text/markdown", write: toMarkdown },
  { label: "HTML", extension: "html", type: "text/html", write: toHtml },
  { label: "JSON", extension: "json", type: "application/json", write: toJson },
];

interface Props {
  readonly summary: Summary;
  /** Set where the sentences are shown under their days. */
  readonly timeline?: readonly TimelineEntry[];
  readonly library: Library;
}

export function Exports({ summary, timeline, library }: Props): VNode {
  const lastCopy = useSignal<{ summary: Summary; copied: boolean } | undefined>(undefined);
  const copied = lastCopy.value?.summary === summary ? lastCopy.value.copied : undefined;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(withCitations(summary, (id) => library.nameOf(id), timeline));
      lastCopy.value = { summary, copied: true };
    } catch {
      lastCopy.value = { summary, copied: false };
    }
  };
  return (
    <footer class="exports">
      {copied === false && (
        <ErrorNotice>The browser would not copy. Download the summary instead.</ErrorNotice>
      )}
      <span class="copy" aria-live="polite">
        <Button look="solid" icon={copied ? Check : Copy} onClick={copy}>
          {copied ? "Copied." : "Copy with citations"}
        </Button>
      </span>
      <span class="downloads">
        {FORMATS.map(({ label, extension, type, write }) => (
          <Button
            key={label}
            look="quiet"
            icon={Download}
            label={`Download as ${label}`}
            onClick={() => download(new File([write(summary, timeline)], `summary.${extension}`, { type }))}
          >
            {label}
          </Button>
        ))}
      </span>
    </footer>
  );
}

function toJson(summary: Summary, timeline?: readonly TimelineEntry[]): string {
  return `${JSON.stringify({ ...summary, timeline }, null, 2)}\n`;
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Some browsers read the file only after the user has said where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
