import { verdictOn } from "@mas/report";
import type { SummaryDraft } from "@mas/tree";
import type { VNode } from "preact";
import { textOfDraft } from "../../engine/protocol.js";
import { capitalized, inLanguage } from "../../format.js";
import { Button } from "../controls/button.js";
import type { InspectorProps } from "../selection.js";

/** The drafts that the judge marked, the best first. */
export function Drafts({ workspace, result: { summary } }: Omit<InspectorProps, "selected">): VNode | null {
  const { drafts = [] } = summary;
  if (drafts.length < 2) return null;
  const item = (draft: SummaryDraft, at: number): VNode => (
    <li key={textOfDraft(draft)} class={draft.isPrinted ? "printed" : undefined}>
      <div class="heading">
        <p>
          <strong>Draft {at + 1}.</strong> {capitalized(verdictOn(draft, drafts))}
        </p>
        <Button
          label={`Take draft ${at + 1}`}
          pressed={draft.isPrinted ?? false}
          onClick={() => workspace.settings.takeDraft(drafts, at)}
        >
          Take
        </Button>
      </div>
      {!draft.isPrinted && (
        <p class="prose" {...inLanguage(summary.language)}>
          {textOfDraft(draft)}
        </p>
      )}
    </li>
  );
  return (
    <details class="drafts">
      <summary>
        <strong>The {drafts.length} best drafts</strong>{" "}
        <span class="hint">Read the others, and take one</span>
      </summary>
      <ol aria-label="Drafts">{drafts.map(item)}</ol>
    </details>
  );
}
