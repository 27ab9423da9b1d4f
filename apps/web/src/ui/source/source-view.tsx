import { citationOf } from "@mas/report";
import type { Document, Span } from "@mas/tree";
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { VNode } from "preact";
import { inLanguage, originOf } from "../../format.js";
import { Button } from "../controls/button.js";
import type { InspectorProps } from "../selection.js";
import { Headline } from "../summary/citation.js";
import { Article } from "./article.js";
import { SentenceCard } from "./sentence-card.js";

export function SourceView({ workspace, result, selected }: InspectorProps): VNode {
  const { document } = selected;
  const { library } = workspace;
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
              {library.nameOf(other.id)}
              {other.title && `: ${other.title}`}
            </option>
          ))}
        </select>
        <Button icon={ChevronUp} label="Previous sentence" repeats onClick={step(-1)} />
        <Button icon={ChevronDown} label="Next sentence" repeats onClick={step(1)} />
      </div>
      <Article key={document.id} {...{ workspace, result, selected, spans, at }}>
        <h3 {...inLanguage(result.languages.get(document.id))}>
          <Headline citation={citationOf(document, 0)} library={library} />
        </h3>
        <p class="hint">{originOf(document, library.nameOf(document.id))}</p>
      </Article>
      <SentenceCard {...{ workspace, result, selected }} />
    </>
  );
}
