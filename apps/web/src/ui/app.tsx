import { useSignal } from "@preact/signals";
import { ArrowUp, Columns3, ShieldCheck, TextQuote } from "lucide-preact";
import type { VNode } from "preact";
import type { Workspace } from "../state/workspace.js";
import { Comparison } from "./compare/comparison.js";
import { Button } from "./controls/button.js";
import { Tabs } from "./controls/tabs.js";
import { BudgetAndQuery } from "./inputs/budget-and-query.js";
import { Documents } from "./inputs/documents.js";
import { DropZone } from "./inputs/drop-zone.js";
import { MethodAndExperts } from "./inputs/method-and-experts.js";
import { Problems } from "./inputs/problems.js";
import { SourceView } from "./source/source-view.js";
import { SummaryView } from "./summary/summary-view.js";
import { WhyView } from "./why/why-view.js";

export function App({ workspace }: { readonly workspace: Workspace }): VNode {
  const comparing = useSignal(false);
  const compare = (on: boolean) => (): void => {
    comparing.value = on;
  };
  return (
    <div class="app">
      <a class="skip" href="#main">
        Skip to the summary
      </a>
      <header class="masthead">
        <h1>
          <img src="./icon.svg" alt="" width="28" height="28" />
          mas
        </h1>
        <p class="tagline">Summaries that you can check</p>
        <nav class="switcher" aria-label="View">
          <Button look="quiet" icon={TextQuote} pressed={!comparing.value} onClick={compare(false)}>
            Summary
          </Button>
          <Button look="quiet" icon={Columns3} pressed={comparing.value} onClick={compare(true)}>
            Compare
          </Button>
        </nav>
        <p class="privacy">
          <ShieldCheck size={16} aria-hidden />
          Your documents never leave this device
        </p>
      </header>
      <aside class="sidebar" aria-label="Documents and method">
        <Documents library={workspace.library} />
        <MethodAndExperts workspace={workspace} />
      </aside>
      <main id="main" class={comparing.value ? "comparing" : undefined} tabIndex={-1}>
        <div class="column">
          <Problems library={workspace.library} />
          <BudgetAndQuery settings={workspace.settings} />
          {comparing.value ? (
            <Comparison workspace={workspace} onLeave={compare(false)} />
          ) : (
            <SummaryView workspace={workspace} />
          )}
        </div>
        {!comparing.value && <Inspector workspace={workspace} />}
      </main>
      <DropZone library={workspace.library} />
    </div>
  );
}

function Inspector({ workspace }: { readonly workspace: Workspace }): VNode {
  const tab = useSignal<"Source" | "Why">("Source");
  const [result, selected] = [workspace.result.value, workspace.selected.value];
  const View = tab.value === "Source" ? SourceView : WhyView;
  return (
    <section id="inspector" class="inspector card" aria-labelledby="inspector-title" tabIndex={-1}>
      <h2 id="inspector-title" class="unseen">
        Evidence
      </h2>
      <a class="back" href="#summary">
        <ArrowUp size={15} aria-hidden />
        Back to the summary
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
