import { isWordlike } from "@mas/tree";
import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { type Line, library, type Result, steering, workspace } from "../../state/index.js";
import { type Place, textAt } from "../../state/place.js";
import { droppedPhrases, editedPhrases, type Phrase } from "../../trace/pieces.js";
import { Button } from "../controls/button.js";
import { ErrorNotice } from "../controls/notice.js";
import { PinAndBan } from "../summary/pin-and-ban.js";

/** What became of the selected sentence, and what the user can do about it. */
export function SentenceCard({ result, selected }: { result: Result; selected: Place }): VNode {
  const steerable = workspace.steerable.value;
  const at = workspace.selectedLine.value;
  const line: Line | undefined = result.lines[at];
  const refusal = workspace.refusalAt(selected);
  return (
    <section class="sentence-card" aria-label="Selected sentence" tabIndex={-1}>
      <div class="heading">
        <p aria-live="polite" aria-atomic="true">
          <strong>{line ? `Sentence ${at + 1} of the summary` : "Not in the summary"}</strong>
          <span class="unseen">
            . From {selected.document.title ?? library.nameOf(selected.document.id)}: {textAt(selected)}
          </span>
        </p>
        <PinAndBan place={selected} printed={line?.sentence} name="this sentence" />
      </div>
      {refusal && <ErrorNotice repeated>{refusal}</ErrorNotice>}
      {line && <Changes line={line} />}
      {!line && !refusal && steerable && <p class="hint">Pin it, and the rest is solved again around it.</p>}
    </section>
  );
}

function Changes({ line }: { line: Line }): VNode {
  const [dropped, edited] = [droppedPhrases(line.sentence), editedPhrases(line.sentence)];
  if (dropped.length + edited.length === 0) {
    const how = line.sentence.rules.length > 0 ? ", in another order" : " as the source has it";
    return <p class="hint">Every word is kept{how}.</p>;
  }
  const restorer = ({ span, text }: Phrase): VNode | null => {
    if (!workspace.steerable.value) return null;
    const restore = (): void => {
      // The sentence may move in the next summary, and the selection should go with it.
      workspace.choose(line);
      steering.restorePhrase(line, span, line.sentence);
    };
    return <Button look="quiet" icon={Undo2} text="Restore" label={`Restore: ${text}`} onClick={restore} />;
  };
  return (
    <ul class="changes" aria-label="Changes">
      {dropped.map((phrase) => (
        <li key={`dropped ${phrase.span}`}>
          <span class="eyebrow">Dropped</span>
          <del dir="auto">{phrase.text}</del>
          {restorer(phrase)}
        </li>
      ))}
      {edited.map(({ span, text, replacement, reason }) => (
        <li key={`edited ${span}`}>
          <span class="eyebrow">Edited</span>
          <span>
            {text && <del>{text}</del>} {text && replacement && <span class="unseen">to </span>}
            {replacement && <ins>{replacement}</ins>} <span class="hint">{reason}</span>
          </span>
          {/* The choice of "a" or "an" follows from the next word. */}
          {isWordlike(text) && reason !== "article" && restorer({ span, text })}
        </li>
      ))}
    </ul>
  );
}
