import { toHtml, toMarkdown } from "@mas/report";
import type { Summary } from "@mas/tree";
import { useSignal } from "@preact/signals";
import { Copy, Download } from "lucide-preact";
import type { VNode } from "preact";
import { withCitations } from "../../trace/citations.js";
import { Button } from "../controls/button.js";

const FORMATS = [
  { label: "Markdown", extension: "md", type: "text/markdown", write: toMarkdown },
  { label: "HTML", extension: "html", type: "text/html", write: toHtml },
  { label: "JSON", extension: "json", type: "application/json", write: toJson },
];

export function Exports({ summary }: { readonly summary: Summary }): VNode {
  const lastCopy = useSignal<{ summary: Summary; message: string } | undefined>(undefined);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(withCitations(summary));
      lastCopy.value = { summary, message: "Copied." };
    } catch {
      lastCopy.value = { summary, message: "The browser would not copy. Download the summary instead." };
    }
  };
  return (
    <footer class="exports">
      <Button look="solid" icon={Copy} onClick={copy}>
        Copy with citations
      </Button>
      <span class="downloads">
        {FORMATS.map(({ label, extension, type, write }) => (
          <Button
            key={label}
            look="quiet"
            icon={Download}
            label={`Download as ${label}`}
            onClick={() => download(new File([write(summary)], `summary.${extension}`, { type }))}
          >
            {label}
          </Button>
        ))}
      </span>
      <p class="hint" aria-live="polite">
        {lastCopy.value?.summary === summary && lastCopy.value.message}
      </p>
    </footer>
  );
}

function toJson(summary: Summary): string {
  return `${JSON.stringify(summary, null, 2)}\n`;
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Some browsers read the file only after the user has said where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
