import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { settings, workspace } from "../../state/index.js";
import { METHOD_NAMES } from "../../state/methods.js";
import { ErrorNotice } from "../controls/notice.js";
import { NothingToSummarize } from "../summary/summary-view.js";
import { MethodCard } from "./method-card.js";

export function Comparison(): VNode {
  const [refusal, setRefusal] = useState("");
  return (
    <section class="comparison" aria-labelledby="comparison-title">
      <div class="intro">
        <h2 id="comparison-title">Methods side by side</h2>
        <p class="hint">Each gets the same documents, budget and query, with no pins or bans.</p>
      </div>
      <div class="reference card">
        <label for="reference">
          <strong>Reference summary</strong>
          <span class="hint"> Paste one to see how much of it each method recalls (ROUGE).</span>
        </label>
        <textarea
          id="reference"
          rows={2}
          spellcheck={false}
          value={settings.reference}
          onInput={(event) => {
            setRefusal("");
            settings.reference.value = event.currentTarget.value;
          }}
        />
        {refusal && <ErrorNotice>The reference cannot be scored. {refusal}</ErrorNotice>}
      </div>
      {workspace.documents.value.length === 0 ? (
        <NothingToSummarize />
      ) : (
        <div class="methods">
          {METHOD_NAMES.map((method) => (
            <MethodCard key={method} method={method} onRefusal={setRefusal} />
          ))}
        </div>
      )}
    </section>
  );
}
