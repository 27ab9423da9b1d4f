import { Ban, Files, Pin, Undo2, X } from "lucide-preact";
import type { VNode } from "preact";
import { settings, steering, workspace } from "../../state/index.js";
import { METHOD_FACTS } from "../../state/methods.js";
import { overlap } from "../../state/place.js";
import type { Choice } from "../../state/steering.js";
import { Button } from "../controls/button.js";

const KINDS = {
  pin: { Icon: Pin, done: "Pinned", undo: "Unpin" },
  ban: { Icon: Ban, done: "Banned", undo: "Allow" },
  restore: { Icon: Undo2, done: "Restored", undo: "Stop restoring" },
};

export function Choices(): VNode | null {
  const drafts = workspace.result.value?.summary.drafts ?? [];
  const taken = drafts.findIndex(({ isPrinted }) => isPrinted);
  if (steering.choices.value.length === 0 && taken < 1) return null;
  const { label, steerable } = METHOD_FACTS[settings.method.value];
  const undoDraft = (): void => settings.takeDraft(drafts, 0);
  const undoAll = (): void => {
    steering.undoAll();
    undoDraft();
  };
  return (
    <div class="choices">
      <div class="heading">
        <h3 class="eyebrow">Your choices</h3>
        <Button look="quiet" text="Undo all" onClick={undoAll} />
      </div>
      {!steerable && <p class="hint">{label} has no solver, so it leaves these aside.</p>}
      <ul aria-label="Your choices">
        {taken > 0 && (
          <li class="choice pin">
            <Files size={14} aria-hidden />
            <strong>Taken</strong>
            <span class="clipped">{`Draft ${taken + 1}: ${drafts[taken].kind}`}</span>
            <Button look="quiet" icon={X} label="Go back to the best draft" onClick={undoDraft} />
          </li>
        )}
        {steering.choices.value.map(itemOf)}
      </ul>
    </div>
  );
}

function itemOf(choice: Choice): VNode {
  const { kind, span, made, document } = choice;
  const { Icon, done, undo } = KINDS[kind];
  const printed = workspace.result.value?.lines.find((line) => kind === "pin" && overlap(line, choice));
  const text = printed?.sentence.text ?? choice.text;
  return (
    <li key={`${kind} ${span} ${made.phrase} ${document.id}`} class={`choice ${kind}`}>
      <Icon size={14} aria-hidden />
      <strong>{done}</strong>
      <span class="clipped" dir="auto">
        {text}
      </span>
      <Button look="quiet" icon={X} label={`${undo}: ${text}`} onClick={() => steering.undo(choice)} />
    </li>
  );
}
