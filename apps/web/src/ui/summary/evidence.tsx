import { type Citation, type Quote, type Remark, remarksOn } from "@mas/report";
import type { SummarySentence } from "@mas/tree";
import { useSignal } from "@preact/signals";
import { History, Scale, Users } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { inLanguage } from "../../format.js";
import type { Result, Workspace } from "../../state/workspace.js";
import { revealInspector } from "../selection.js";
import { Cited } from "./citation.js";

const KINDS = {
  support: { Icon: Users, title: "Passages that tell it too" },
  disputed: { Icon: Scale, title: "Passages that disagree" },
  superseded: { Icon: History, title: "How it changed, day by day" },
};

interface Props {
  readonly workspace: Workspace;
  readonly result: Result;
  readonly sentence: SummarySentence;
  /** Shares the row of remarks. */
  readonly children: ComponentChildren;
}

/** Who else tells the sentence's fact, who disagrees and what was said before. Each opens to its passages. */
export function Evidence({ workspace, result, sentence, children }: Props): VNode {
  const opened = useSignal<string | undefined>(undefined);
  const remarks = remarksOn(sentence, result.summary);
  const shown = remarks.find(({ text }) => text === opened.value);
  const chipOf = (remark: Remark): VNode => {
    const { Icon } = KINDS[remark.kind];
    const contents = [<Icon size={13} aria-hidden />, remark.text];
    if (remark.quotes.length === 0) return <span class="remark alone">{contents}</span>;
    const toggle = (): void => {
      opened.value = remark === shown ? undefined : remark.text;
    };
    return (
      <button type="button" class={`remark ${remark.kind}`} aria-expanded={remark === shown} onClick={toggle}>
        {contents}
      </button>
    );
  };
  return (
    <>
      <div class="byline">
        {remarks.map(chipOf)}
        {children}
      </div>
      {shown && <Passages {...{ workspace, result, sentence }} remark={shown} />}
    </>
  );
}

function Passages({
  workspace,
  result,
  sentence,
  remark,
}: Omit<Props, "children"> & { readonly remark: Remark }): VNode {
  const { title } = KINDS[remark.kind];
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    box.current?.scrollIntoView({ block: "nearest" });
  }, [remark.text]);
  return (
    <div ref={box} class={`passages ${remark.kind}`}>
      <p class="eyebrow">{title}</p>
      <ol aria-label={title}>
        {[
          ...remark.quotes,
          ...(remark.kind === "superseded" ? [{ ...sentence.source, value: "Now" }] : []),
        ].map((quote) => (
          <Quoted {...{ workspace, result, quote }} />
        ))}
      </ol>
    </div>
  );
}

/** A passage under its outlet and day. It leads to its place in the article. */
export function Quoted({
  workspace,
  result,
  quote,
}: Pick<Props, "workspace" | "result"> & { readonly quote: Quote }): VNode {
  const show = (): void => {
    workspace.choosePassage(quote);
    revealInspector();
  };
  return (
    <li>
      <Cited citation={result.citations.get(quote.document) as Citation} library={workspace.library} />
      <button
        type="button"
        class="quote"
        aria-controls="inspector"
        onClick={show}
        {...inLanguage(result.summary.language)}
      >
        {quote.value && <strong class="value">{quote.value}</strong>} <span>{quote.text}</span>
      </button>
    </li>
  );
}
