import { sourcePieces } from "@mas/report";
import { placeAt, type Span, type SummarySentence } from "@mas/tree";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inLanguage } from "../../format.js";
import { overlap } from "../../state/place.js";
import { additionsOf } from "../../trace/pieces.js";
import { Button } from "../controls/button.js";
import { Scroller } from "../controls/scroller.js";
import type { InspectorProps } from "../selection.js";

/** Laying out a whole book would freeze the page. */
const SENTENCES_PER_PAGE = 300;

interface Props extends InspectorProps {
  readonly spans: readonly Span[];
  /** The selected sentence's position in `spans`. */
  readonly at: number;
  readonly children: ComponentChildren;
}

export function Article({ workspace, result, selected, spans, at, children }: Props): VNode {
  const { document } = selected;
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (pane.current) reveal(pane.current);
  }, [selected]);

  const first = at - (at % SENTENCES_PER_PAGE);
  const next = first + SENTENCES_PER_PAGE;
  const choose = (position: number) => (): void => {
    workspace.chosen.value = { document, span: spans[position] };
  };
  const sentenceAt = (span: Span, position: number): VNode => {
    const place = { document, span };
    const line = result.lines.find((other) => overlap(other, place));
    const Tag = position === at ? "mark" : "span";
    const state = workspace.steering.find("ban", place) ? "banned" : line ? "used" : "unused";
    // A click is a shortcut. The keyboard's way to a sentence is the previous and next buttons.
    return (
      <Tag class={state} onClick={choose(position)}>
        {line ? <Traced sentence={line.sentence} /> : document.text.slice(...span)}
      </Tag>
    );
  };
  // Headings and speakers' names are kept apart from a document's text.
  const labelAt = (position: number): VNode[] => {
    const [here, before] = [spans[position], spans[position - 1]].map(
      (span) => span && placeAt(document, span[0]),
    );
    const line = result.lines.find((other) => overlap(other, { document, span: spans[position] }));
    const isNamedByEdit = line?.sentence.edits.some(({ text }) => text.startsWith(`${here.speaker}:`));
    return (isNamedByEdit ? (["section"] as const) : (["section", "speaker"] as const)).flatMap((kind) =>
      here[kind] && here[kind] !== before?.[kind] ? (
        <strong class={kind}>
          {here[kind]}
          {kind === "speaker" && ": "}
        </strong>
      ) : (
        []
      ),
    );
  };
  return (
    <Scroller label="Text of the source" class="article" elementRef={pane}>
      {children}
      {first > 0 && <Button onClick={choose(first - 1)}>Show earlier text</Button>}
      <div class="prose" {...inLanguage(result.languages.get(document.id))}>
        {spans
          .slice(first, next)
          .map((span, offset) => [
            document.text.slice(spans[first + offset - 1]?.[1] ?? 0, span[0]),
            labelAt(first + offset),
            sentenceAt(span, first + offset),
          ])}
        {next >= spans.length && document.text.slice(spans.at(-1)?.[1])}
      </div>
      {next < spans.length && <Button onClick={choose(next)}>Show later text</Button>}
    </Scroller>
  );
}

function Traced({ sentence }: { readonly sentence: SummarySentence }): VNode {
  return (
    <>
      {sourcePieces(sentence).map((piece) => {
        if (piece.kind === "kept") return piece.text;
        if (piece.kind !== "edited") return <del>{piece.text}</del>;
        const inserted = (text: string): VNode | "" => text && <ins title={piece.reason}>{text}</ins>;
        const added = additionsOf(piece);
        return added
          ? [inserted(added.before), piece.text, inserted(added.after)]
          : [<del>{piece.text}</del>, inserted(piece.replacement)];
      })}
    </>
  );
}

/** Scrolls the pane alone: `scrollIntoView` would also move the page on a phone. */
function reveal(pane: HTMLElement): void {
  const mark = pane.querySelector("mark")?.getBoundingClientRect();
  const frame = pane.getBoundingClientRect();
  if (!mark || (mark.top >= frame.top && mark.bottom <= frame.bottom)) return;
  pane.scrollBy({ top: mark.top - frame.top - Math.max(0, frame.height - mark.height) / 3 });
}
