import type { SummarySentence } from "@mas/tree";
import { Ban, Pin } from "lucide-preact";
import type { VNode } from "preact";
import { steering, workspace } from "../../state/index.js";
import type { Place } from "../../state/place.js";
import { Button } from "../controls/button.js";

interface Props {
  readonly place: Place;
  /** The sentence as the summary has it, if it does. */
  readonly printed?: SummarySentence;
  /** What a screen reader calls the sentence. */
  readonly name: string;
  readonly look?: "quiet";
}

export function PinAndBan({ place, printed, name, look }: Props): VNode | null {
  if (!workspace.steerable.value) return null;
  const toggle = (kind: "pin" | "ban", text: string, icon: typeof Pin): VNode => (
    <Button
      {...{ icon, text, look }}
      label={`${text} ${name}`}
      pressed={steering.find(kind, place) !== undefined}
      onClick={() => steering.toggle(kind, place, printed)}
    />
  );
  return (
    <span class="pin-and-ban">
      {toggle("pin", "Pin", Pin)}
      {toggle("ban", "Ban", Ban)}
    </span>
  );
}
