import { isWordlike } from "@mas/tree";
import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { textAt } from "../../state/steering.js";
import type { Line, Workspace } from "../../state/workspace.js";
import { droppedPhrases } from "../../trace/pieces.js";
import { Button } from "../controls/button.js";
import { titleOf } from "../format.js";
import { PinAndBan } from "../summary/line.js";
import type { InspectorProps } from "./source-view.js";

/** What became of the selected sentence, and what the user can do about it. */
export function SentenceCard({ workspace, result, selected }: InspectorProps): VNode {
  const { steering, steerable } = workspace;
  const at = workspace.selectedLine.value;
  const line: Line | undefined = result.lines[at];
  return (
    <section class="sentence-card" aria-label="Selected sentence" tabIndex={-1}>
      <div class="heading">
        <p aria-live="polite" aria-atomic="true">
          <strong>{line ? `Sentence ${at + 1} of the summary` : "Not in the summary"}</strong>
          <span class="unseen">
            . From {titleOf(selected.document)}: {textAt(selected)}
          </span>
        </p>
        {steerable.value && <PinAndBan steering={steering} place={selected} name="this sentence" />}
      </div>
      {line && <Changes workspace={workspace} line={line} />}
      {!line && steerable.value && <p class="hint">Pin it, and the rest is solved again around it.</p>}
    </section>
  );
}

function Changes({ workspace, line }: { readonly workspace: Workspace; readonly line: Line }): VNode {
  const { document, sentence } = line;
  const dropped = droppedPhrases(sentence);
  const edits = sentence.edits
    .map((edit) => ({ ...edit, old: textAt({ document, span: edit.span }) }))
    .filter(({ old, text }) => isWordlike(old + text) && old.toLowerCase() !== text.toLowerCase());
  if (dropped.length + edits.length === 0)
    return <p class="hint">Every word is kept as the source has it.</p>;
  const restore = (span: Line["span"]): void => {
    // The sentence may move in the next summary, and the selection should go with it.
    workspace.chosen.value = line;
    workspace.steering.add("restore", { document, span });
  };
  return (
    <ul class="changes" aria-label="Changes">
      {dropped.map(({ span, text }) => (
        <li key={`dropped ${span}`}>
          <span class="eyebrow">Dropped</span>
          <del>{text}</del>
          {workspace.steerable.value && (
            <Button look="quiet" icon={Undo2} label={`Restore: ${text}`} onClick={() => restore(span)}>
              Restore
            </Button>
          )}
        </li>
      ))}
      {edits.map(({ span, old, text, reason }) => (
        <li key={`edited ${span}`}>
          <span class="eyebrow">Edited</span>
          <span>
            {old && <del>{old}</del>} {old && text && <span class="unseen">to </span>}
            {text && <ins>{text}</ins>}
          </span>
          <span class="hint">{reason}</span>
        </li>
      ))}
    </ul>
  );
}
