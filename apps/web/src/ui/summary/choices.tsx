import { Ban, Files, Pin, Undo2, X } from "lucide-preact";
import type { VNode } from "preact";
import { METHOD_FACTS } from "../../state/methods.js";
import { overlap } from "../../state/place.js";
import type { Workspace } from "../../state/workspace.js";
import { Button } from "../controls/button.js";

const KINDS = {
  pin: { Icon: Pin, done: "Pinned", undo: "Unpin" },
  ban: { Icon: Ban, done: "Banned", undo: "Allow" },
  restore: { Icon: Undo2, done: "Restored", undo: "Stop restoring" },
};

export function Choices({ workspace }: { readonly workspace: Workspace }): VNode | null {
  const { steering, steerable, settings } = workspace;
  const { lines = [], summary } = workspace.result.value ?? {};
  const drafts = summary?.drafts ?? [];
  const taken = drafts.findIndex(({ isPrinted }) => isPrinted);
  if (steering.choices.value.length === 0 && taken < 1) return null;
  const undoDraft = (): void => settings.takeDraft(drafts, 0);
  const undoAll = (): void => {
    steering.undoAll();
    undoDraft();
  };
  return (
    <div class="choices">
      <div class="heading">
        <h3 class="eyebrow">Your choices</h3>
        <Button look="quiet" onClick={undoAll}>
          Undo all
        </Button>
      </div>
      {!steerable.value && (
        <p class="hint">
          {METHOD_FACTS[settings.method.value].label} has no solver, so it leaves these aside.
        </p>
      )}
      <ul aria-label="Your choices">
        {taken > 0 && (
          <li class="choice pin">
            <Files size={14} aria-hidden />
            <strong>Taken</strong>
            <span class="clipped">
              Draft {taken + 1}: {drafts[taken].kind}
            </span>
            <Button look="quiet" icon={X} label="Go back to the best draft" onClick={undoDraft} />
          </li>
        )}
        {steering.choices.value.map((choice) => {
          const { Icon, done, undo } = KINDS[choice.kind];
          const printed = choice.kind === "pin" ? lines.find((line) => overlap(line, choice)) : undefined;
          const text = printed?.sentence.text ?? choice.text;
          return (
            <li
              key={`${choice.kind} ${choice.span} ${choice.made.phrase} ${choice.document.id}`}
              class={`choice ${choice.kind}`}
            >
              <Icon size={14} aria-hidden />
              <strong>{done}</strong>
              <span class="clipped" dir="auto">
                {text}
              </span>
              <Button
                look="quiet"
                icon={X}
                label={`${undo}: ${text}`}
                onClick={() => steering.undo(choice)}
              />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
