import { verdictOn } from "@mas/report";
import type { Summary, SummaryDraft } from "@mas/tree";
import type { VNode } from "preact";
import { textOfDraft } from "../../engine/protocol.js";
import { capitalized } from "../../format.js";
import { settings } from "../../state/index.js";
import { Button } from "../controls/button.js";

/** The drafts that the judge marked, the best first. */
export function Drafts({ summary: { drafts = [], language } }: { summary: Summary }): VNode | null {
  if (drafts.length < 2) return null;
  const item = (draft: SummaryDraft, at: number): VNode => (
    <li key={textOfDraft(draft)} class={draft.isPrinted ? "printed" : undefined}>
      <div class="heading">
        <p>
          <strong>Draft {at + 1}.</strong> {capitalized(verdictOn(draft, drafts))}
        </p>
        <Button
          text="Take"
          label={`Take draft ${at + 1}`}
          pressed={draft.isPrinted ?? false}
          onClick={() => settings.takeDraft(drafts, at)}
        />
      </div>
      {!draft.isPrinted && (
        <p class="prose" dir="auto" lang={language}>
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
