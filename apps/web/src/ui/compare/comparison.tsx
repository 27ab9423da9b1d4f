import type { Method } from "@mas/summarize";
import type { VNode } from "preact";
import { METHOD_NAMES } from "../../state/methods.js";
import type { Workspace } from "../../state/workspace.js";
import { NothingToSummarize } from "../summary/summary-view.js";
import { MethodCard } from "./method-card.js";

interface Props {
  readonly workspace: Workspace;
  readonly onLeave: () => void;
}

export function Comparison({ workspace, onLeave }: Props): VNode {
  const { reference } = workspace.settings;
  const use = (method: Method): void => {
    workspace.settings.useMethod(method);
    onLeave();
  };
  return (
    <section class="comparison" aria-labelledby="comparison-title">
      <div class="intro">
        <h2 id="comparison-title">Methods side by side</h2>
        <p class="hint">Each gets the same documents, budget and query, with no steering.</p>
      </div>
      <label class="reference card">
        <span>
          <strong>Reference summary</strong>
          <span class="hint"> Paste one to see how much of it each method recalls (ROUGE).</span>
        </span>
        <textarea
          rows={2}
          spellcheck={false}
          value={reference}
          onInput={(event) => {
            reference.value = event.currentTarget.value;
          }}
        />
      </label>
      {workspace.input.value.documents.length === 0 ? (
        <NothingToSummarize workspace={workspace} />
      ) : (
        <div class="methods">
          {METHOD_NAMES.map((method) => (
            <MethodCard key={method} workspace={workspace} method={method} onUse={() => use(method)} />
          ))}
        </div>
      )}
    </section>
  );
}
