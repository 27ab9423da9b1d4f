import { type Citation, type Quote, type Remark, remarksOn } from "@mas/report";
import type { SummarySentence } from "@mas/tree";
import { History, Scale, Users } from "lucide-preact";
import type { Ref, RenderableProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { type Result, workspace } from "../../state/index.js";
import { useOnChange } from "../controls/hooks.js";
import { Cited } from "./citation.js";
import { InspectButton } from "./inspect-button.js";

const KINDS = {
  support: { Icon: Users, title: "Passages that tell it too" },
  disputed: { Icon: Scale, title: "Passages that disagree" },
  superseded: { Icon: History, title: "How it changed, day by day" },
};

/** The children share the row of remarks. */
type Props = RenderableProps<{ readonly result: Result; readonly sentence: SummarySentence }>;

/** Who else tells the sentence's fact, who disagrees and what was said before. Each opens to its passages. */
export function Evidence({ result, sentence, children }: Props): VNode {
  const [opened, setOpened] = useState("");
  const remarks = remarksOn(sentence, result.summary);
  const shown = remarks.find(({ text }) => text === opened);
  const box = useOnChange([shown?.text], (element) => element.scrollIntoView({ block: "nearest" }));
  const chipOf = (remark: Remark): VNode => {
    const { Icon } = KINDS[remark.kind];
    const contents = [<Icon size={13} aria-hidden />, remark.text];
    if (remark.quotes.length === 0) return <span class="remark alone">{contents}</span>;
    const toggle = (): void => setOpened(remark === shown ? "" : remark.text);
    return (
      <button type="button" class={`remark ${remark.kind}`} aria-expanded={remark === shown} onClick={toggle}>
        {contents}
      </button>
    );
  };
  const passagesOf = ({ kind, quotes: earlier }: Remark): VNode => {
    const quotes = kind === "superseded" ? [...earlier, { ...sentence.source, value: "Now" }] : earlier;
    return <Passages ref={box} title={KINDS[kind].title} {...{ result, kind, quotes }} />;
  };
  return (
    <>
      <div class="byline">
        {remarks.map(chipOf)}
        {children}
      </div>
      {shown && passagesOf(shown)}
    </>
  );
}

interface PassagesProps extends Pick<Remark, "kind" | "quotes"> {
  readonly result: Result;
  readonly title: string;
  readonly ref?: Ref<HTMLDivElement>;
}

/** Each passage stands under its outlet and day, and leads to its place in the article. */
export function Passages({ result: { citations, summary }, kind, title, quotes, ref }: PassagesProps): VNode {
  const itemOf = (quote: Quote): VNode => (
    <li>
      <Cited citation={citations.get(quote.document) as Citation} />
      <InspectButton class="quote" lang={summary.language} onChoose={() => workspace.choosePassage(quote)}>
        {quote.value && <strong class="value">{quote.value}</strong>} <span>{quote.text}</span>
      </InspectButton>
    </li>
  );
  return (
    <div ref={ref} class={`passages ${kind}`}>
      <p class="eyebrow">{title}</p>
      <ol aria-label={title}>{quotes.map(itemOf)}</ol>
    </div>
  );
}
