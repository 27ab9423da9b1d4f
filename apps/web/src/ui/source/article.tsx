import { type SourcePiece, sourcePieces } from "@mas/report";
import { placeAt, type Span } from "@mas/tree";
import type { ComponentChildren, RenderableProps, VNode } from "preact";
import { type Result, steering, workspace } from "../../state/index.js";
import { overlap, type Place } from "../../state/place.js";
import { additionsOf } from "../../trace/pieces.js";
import { Button } from "../controls/button.js";
import { useOnChange } from "../controls/hooks.js";
import { Scroller } from "../controls/scroller.js";

/** Laying out a whole book would freeze the page. */
const SENTENCES_PER_PAGE = 300;

interface Props {
  readonly result: Result;
  readonly selected: Place;
  readonly spans: readonly Span[];
  /** The selected sentence's position in `spans`. */
  readonly at: number;
}

export function Article({ result, selected, spans, at, children }: RenderableProps<Props>): VNode {
  const { document } = selected;
  const pane = useOnChange([selected], revealMark);
  const first = at - (at % SENTENCES_PER_PAGE);
  const next = first + SENTENCES_PER_PAGE;
  const choose = (position: number) => (): void => workspace.choose({ document, span: spans[position] });
  const sentenceAt = (position: number): ComponentChildren => {
    const [span, previous] = [spans[position], spans[position - 1]];
    const printed = result.lines.find((line) => overlap(line, { document, span }))?.sentence;
    // Headings and speakers' names are kept apart from a document's text.
    const { section, speaker } = placeAt(document, span[0]);
    const before = previous && placeAt(document, previous[0]);
    const isNamedByEdit = printed?.edits.some(({ text }) => text.startsWith(`${speaker}:`));
    const Tag = position === at ? "mark" : "span";
    const state = steering.find("ban", { document, span }) ? "banned" : printed ? "used" : "unused";
    return [
      document.text.slice(previous?.[1] ?? 0, span[0]),
      section && section !== before?.section && <strong class="section">{section}</strong>,
      speaker && speaker !== before?.speaker && !isNamedByEdit && (
        <strong class="speaker">{speaker}: </strong>
      ),
      // A click is a shortcut. The keyboard's way to a sentence is the previous and next buttons.
      <Tag class={state} onClick={choose(position)}>
        {printed ? sourcePieces(printed).map(traced) : document.text.slice(...span)}
      </Tag>,
    ];
  };
  return (
    <Scroller aria-label="Text of the source" class="article" ref={pane}>
      {children}
      {first > 0 && <Button text="Show earlier text" onClick={choose(first - 1)} />}
      <div class="prose" dir="auto" lang={result.languages.get(document.id)}>
        {spans.slice(first, next).map((_, offset) => sentenceAt(first + offset))}
        {next >= spans.length && document.text.slice(spans.at(-1)?.[1])}
      </div>
      {next < spans.length && <Button text="Show later text" onClick={choose(next)} />}
    </Scroller>
  );
}

function traced(piece: SourcePiece): ComponentChildren {
  if (piece.kind === "kept") return piece.text;
  if (piece.kind !== "edited") return <del>{piece.text}</del>;
  const inserted = (text: string): VNode | "" => text && <ins title={piece.reason}>{text}</ins>;
  const added = additionsOf(piece);
  if (added) return [inserted(added.before), piece.text, inserted(added.after)];
  return [<del>{piece.text}</del>, inserted(piece.replacement)];
}

/** Scrolls the pane alone: `scrollIntoView` would also move the page on a phone. */
function revealMark(pane: HTMLElement): void {
  const mark = pane.querySelector("mark")?.getBoundingClientRect();
  const frame = pane.getBoundingClientRect();
  if (!mark || (mark.top >= frame.top && mark.bottom <= frame.bottom)) return;
  pane.scrollBy({ top: mark.top - frame.top - Math.max(0, frame.height - mark.height) / 3 });
}
