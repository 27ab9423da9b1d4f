import { type TimelineEntry, toHtml, toMarkdown } from "@mas/report";
import type { Summary } from "@mas/tree";
import { Check, Copy, Download } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { library } from "../../state/index.js";
import { withCitations } from "../../trace/citations.js";
import { Button } from "../controls/button.js";
import { ErrorNotice } from "../controls/notice.js";

const FORMATS = [
  { label: "Markdown", extension: "md", type: "text/markdown", write: toMarkdown },
  { label: "HTML", extension: "html", type: "text/html", write: toHtml },
  { label: "JSON", extension: "json", type: "application/json", write: toJson },
];

/** `timeline` is given where the sentences are shown under their days. */
export function Exports({
  summary,
  timeline,
}: {
  summary: Summary;
  timeline?: readonly TimelineEntry[];
}): VNode {
  const [lastCopy, setLastCopy] = useState<{ summary: Summary; copied: boolean }>();
  const copied = lastCopy?.summary === summary ? lastCopy.copied : undefined;
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(withCitations(summary, (id) => library.nameOf(id), timeline));
      setLastCopy({ summary, copied: true });
    } catch {
      setLastCopy({ summary, copied: false });
    }
  };
  const downloads = FORMATS.map(({ label, extension, type, write }) => {
    const save = (): void => download(new File([write(summary, timeline)], `summary.${extension}`, { type }));
    return <Button look="quiet" icon={Download} text={label} label={`Download as ${label}`} onClick={save} />;
  });
  const face = copied ? { icon: Check, text: "Copied." } : { icon: Copy, text: "Copy with citations" };
  return (
    <footer class="exports">
      {copied === false && (
        <ErrorNotice>The browser would not copy. Download the summary instead.</ErrorNotice>
      )}
      <span class="copy" aria-live="polite">
        <Button look="solid" {...face} onClick={copy} />
      </span>
      <span class="downloads">{downloads}</span>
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
