import { type Citation, placeOf } from "@mas/report";
import { Scissors } from "lucide-preact";
import type { VNode } from "preact";
import { count, inLanguage } from "../../format.js";
import type { Result, Workspace } from "../../state/workspace.js";
import { droppedPhrases } from "../../trace/pieces.js";
import { revealInspector } from "../selection.js";
import { Cited } from "./citation.js";
import { Evidence } from "./evidence.js";
import { PinAndBan } from "./pin-and-ban.js";

interface Props {
  readonly workspace: Workspace;
  readonly result: Result;
  readonly label: string;
  /** Which of the summary's sentences to list. */
  readonly positions: readonly number[];
}

export function Lines({ workspace, result, label, positions }: Props): VNode {
  return (
    <ol class="lines" aria-label={label} aria-busy={workspace.isBusy.value}>
      {positions.map((at) => {
        const { document, span } = result.lines[at];
        return <SummaryLine key={`${span[0]} ${document.id}`} {...{ workspace, result, at }} />;
      })}
    </ol>
  );
}

function SummaryLine({
  workspace,
  result,
  at,
}: Pick<Props, "workspace" | "result"> & { readonly at: number }): VNode {
  const { library, steering, steerable } = workspace;
  const { sentence, document, span } = result.lines[at];
  const place = { document, span };
  const selected = workspace.selectedLine.value === at;
  const cuts = droppedPhrases(sentence).length;
  const choose = (): void => {
    workspace.chosen.value = place;
    revealInspector();
  };
  return (
    <li class={`line${selected ? " selected" : ""}${sentence.startsParagraph ? " starts-paragraph" : ""}`}>
      <button
        type="button"
        class="sentence"
        aria-current={selected}
        aria-controls="inspector"
        onClick={choose}
        {...inLanguage(result.summary.language)}
      >
        {sentence.text}
      </button>
      <Cited
        citation={result.citations.get(document.id) as Citation}
        library={library}
        place={placeOf(sentence.source)}
      />
      <Evidence {...{ workspace, result, sentence }}>
        {cuts > 0 && (
          <span class="cuts">
            <Scissors size={13} aria-hidden />
            {count(cuts, "cut")}
          </span>
        )}
        {steerable.value && (
          <PinAndBan {...{ steering, place }} printed={sentence} name={`sentence ${at + 1}`} look="quiet" />
        )}
      </Evidence>
    </li>
  );
}
