import { Ban, Pin, Scissors } from "lucide-preact";
import type { VNode } from "preact";
import type { Place, Steering } from "../../state/steering.js";
import type { Result, Workspace } from "../../state/workspace.js";
import { citationNumbers } from "../../trace/citations.js";
import { droppedPhrases } from "../../trace/pieces.js";
import { Button } from "../controls/button.js";
import { count, titleOf } from "../format.js";

interface Props {
  readonly workspace: Workspace;
  readonly result: Result;
  readonly at: number;
}

export function SummaryLine({ workspace, result, at }: Props): VNode {
  const { sentence, document: source, span } = result.lines[at];
  const place = { document: source, span };
  const selected = workspace.selectedLine.value === at;
  const cuts = droppedPhrases(sentence).length;
  const choose = (): void => {
    workspace.chosen.value = place;
    document.getElementById("inspector")?.scrollIntoView({ block: "nearest" });
  };
  return (
    <li class={selected ? "selected" : undefined}>
      <button
        type="button"
        class="sentence"
        aria-current={selected}
        aria-controls="inspector"
        onClick={choose}
      >
        {sentence.text}
      </button>
      <div class="byline">
        <span class="citation">
          <span class="unseen">Source </span>
          {citationNumbers(result.summary).get(source.id)}
        </span>
        <span class="clipped">{titleOf(source)}</span>
        {cuts > 0 && (
          <span class="cuts">
            <Scissors size={13} aria-hidden />
            {count(cuts, "cut")}
          </span>
        )}
        {workspace.steerable.value && (
          <PinAndBan steering={workspace.steering} place={place} name={`sentence ${at + 1}`} look="quiet" />
        )}
      </div>
    </li>
  );
}

interface PinAndBanProps {
  readonly steering: Steering;
  readonly place: Place;
  /** What a screen reader calls the sentence. */
  readonly name: string;
  readonly look?: "quiet";
}

export function PinAndBan({ steering, place, name, look }: PinAndBanProps): VNode {
  const toggle = (kind: "pin" | "ban", text: string, icon: typeof Pin): VNode => (
    <Button
      {...{ icon, look }}
      label={`${text} ${name}`}
      pressed={steering.find(kind, place) !== undefined}
      onClick={() => steering.toggle(kind, place)}
    >
      {text}
    </Button>
  );
  return (
    <span class="pin-and-ban">
      {toggle("pin", "Pin", Pin)}
      {toggle("ban", "Ban", Ban)}
    </span>
  );
}
