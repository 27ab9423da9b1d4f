import { citationOf } from "@mas/report";
import type { Document, Span } from "@mas/tree";
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { TargetedEvent, VNode } from "preact";
import { originOf } from "../../format.js";
import { library, type Result, workspace } from "../../state/index.js";
import type { Place } from "../../state/place.js";
import { Button } from "../controls/button.js";
import { Headline } from "../summary/citation.js";
import { Article } from "./article.js";
import { SentenceCard } from "./sentence-card.js";

export function SourceView({ result, selected }: { result: Result; selected: Place }): VNode {
  const { document } = selected;
  const spansOf = ({ id }: Document): readonly Span[] => result.sentences.get(id) ?? [];
  const documents = result.request.documents.filter((other) => spansOf(other).length > 0);
  const spans = spansOf(document);
  const at = spans.findIndex(([, end]) => end > selected.span[0]);
  const open = ({ currentTarget }: TargetedEvent<HTMLSelectElement>): void => {
    const other = documents[currentTarget.selectedIndex];
    const cited = result.lines.find((line) => line.document === other);
    workspace.choose(cited ?? { document: other, span: spansOf(other)[0] });
  };
  const step = (by: number) => (): void => {
    if (spans[at + by]) workspace.choose({ document, span: spans[at + by] });
  };
  return (
    <>
      <div class="source-bar">
        <select aria-label="Document" value={documents.indexOf(document)} onChange={open}>
          {documents.map((other, position) => (
            <option key={other.id} value={position}>
              {library.nameOf(other.id)}
              {other.title && `: ${other.title}`}
            </option>
          ))}
        </select>
        <Button icon={ChevronUp} label="Previous sentence" repeats onClick={step(-1)} />
        <Button icon={ChevronDown} label="Next sentence" repeats onClick={step(1)} />
      </div>
      <Article key={document.id} {...{ result, selected, spans, at }}>
        <h3 dir="auto" lang={result.languages.get(document.id)}>
          <Headline citation={citationOf(document, 0)} />
        </h3>
        <p class="hint">{originOf(document, library.nameOf(document.id))}</p>
      </Article>
      <SentenceCard {...{ result, selected }} />
    </>
  );
}
