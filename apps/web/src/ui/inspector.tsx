import { ArrowUp } from "lucide-preact";
import type { VNode } from "preact";
import type { Workspace } from "../state/workspace.js";
import { Tabs } from "./controls/tabs.js";
import { SourceView } from "./source/source-view.js";
import { WhyView } from "./why/why-view.js";

export function Inspector({ workspace }: { readonly workspace: Workspace }): VNode {
  const tab = workspace.navigation.panel;
  const [result, selected] = [workspace.result.value, workspace.selected.value];
  const View = tab.value === "Source" ? SourceView : WhyView;
  return (
    <section id="inspector" class="inspector card" aria-labelledby="inspector-title" tabIndex={-1}>
      <h2 id="inspector-title" class="unseen">
        Evidence
      </h2>
      <a class="back" href="#summary" aria-label="Back to the summary">
        <ArrowUp size={15} aria-hidden />
        Back<span class="roomy"> to the summary</span>
      </a>
      <Tabs label="Evidence" names={["Source", "Why"]} current={tab}>
        {result && selected ? (
          <View workspace={workspace} result={result} selected={selected} />
        ) : (
          <p class="placeholder">Each sentence of the summary is shown here in its source.</p>
        )}
      </Tabs>
    </section>
  );
}
