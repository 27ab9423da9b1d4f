import type { Document, Span } from "@mas/tree";
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { VNode } from "preact";
import type { Place } from "../../state/steering.js";
import type { Result, Workspace } from "../../state/workspace.js";
import { Button } from "../controls/button.js";
import { originOf, titleOf } from "../format.js";
import { Article } from "./article.js";
import { SentenceCard } from "./sentence-card.js";

export interface InspectorProps {
  readonly workspace: Workspace;
  readonly result: Result;
  readonly selected: Place;
}

export function SourceView({ workspace, result, selected }: InspectorProps): VNode {
  const { document } = selected;
  const spansOf = ({ id }: Document): readonly Span[] => result.sentences.get(id) ?? [];
  const documents = result.request.documents.filter((other) => spansOf(other).length > 0);
  const spans = spansOf(document);
  const at = spans.findIndex(([, end]) => end > selected.span[0]);
  const open = (other: Document): void => {
    const cited = result.lines.find((line) => line.document === other);
    workspace.chosen.value = { document: other, span: cited?.span ?? spansOf(other)[0] };
  };
  const step = (by: number) => (): void => {
    if (spans[at + by]) workspace.chosen.value = { document, span: spans[at + by] };
  };
  return (
    <>
      <div class="source-bar">
        <select
          aria-label="Document"
          value={documents.indexOf(document)}
          onChange={(event) => open(documents[event.currentTarget.selectedIndex])}
        >
          {documents.map((other, position) => (
            <option key={other.id} value={position}>
              {other.id}
            </option>
          ))}
        </select>
        <Button icon={ChevronUp} label="Previous sentence" onClick={step(-1)} />
        <Button icon={ChevronDown} label="Next sentence" onClick={step(1)} />
      </div>
      <Article key={document.id} {...{ workspace, result, selected, spans, at }}>
        <h3>{titleOf(document)}</h3>
        <p class="hint">{originOf(document)}</p>
      </Article>
      <SentenceCard {...{ workspace, result, selected }} />
    </>
  );
}
