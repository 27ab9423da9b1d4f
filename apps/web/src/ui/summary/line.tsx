import { type Citation, counted, placeOf } from "@mas/report";
import { Scissors } from "lucide-preact";
import type { VNode } from "preact";
import { type Result, workspace } from "../../state/index.js";
import { droppedPhrases } from "../../trace/pieces.js";
import { Cited } from "./citation.js";
import { Evidence } from "./evidence.js";
import { InspectButton } from "./inspect-button.js";
import { PinAndBan } from "./pin-and-ban.js";

interface Props {
  readonly result: Result;
  readonly label: string;
  /** Which of the summary's sentences to list. */
  readonly positions: readonly number[];
}

export function Lines({ result, label, positions }: Props): VNode {
  return (
    <ol class="lines" aria-label={label} aria-busy={workspace.isBusy.value}>
      {positions.map((at) => itemOf(result, at))}
    </ol>
  );
}

function itemOf(result: Result, at: number): VNode {
  const line = result.lines[at];
  const { sentence, document, span } = line;
  const isSelected = workspace.selectedLine.value === at;
  const cuts = droppedPhrases(sentence).length;
  const classes = `line${isSelected ? " selected" : ""}${sentence.startsParagraph ? " starts-paragraph" : ""}`;
  const choose = (): void => workspace.choose(line);
  return (
    <li key={`${span[0]} ${document.id}`} class={classes}>
      <InspectButton
        class="sentence"
        aria-current={isSelected}
        lang={result.summary.language}
        onChoose={choose}
      >
        {sentence.text}
      </InspectButton>
      <Cited citation={result.citations.get(document.id) as Citation} place={placeOf(sentence.source)} />
      <Evidence result={result} sentence={sentence}>
        {cuts > 0 && (
          <span class="cuts">
            <Scissors size={13} aria-hidden />
            {counted(cuts, "cut")}
          </span>
        )}
        <PinAndBan place={line} printed={sentence} name={`sentence ${at + 1}`} look="quiet" />
      </Evidence>
    </li>
  );
}
