import { ArrowUp } from "lucide-preact";
import type { VNode } from "preact";
import { navigation, workspace } from "../state/index.js";
import { SourceView } from "./source/source-view.js";
import { WhyView } from "./why/why-view.js";

const TABS = ["Source", "Why"] as const;

export function Inspector(): VNode {
  const [current, result, selected] = [
    navigation.panel.value,
    workspace.result.value,
    workspace.selected.value,
  ];
  const View = current === "Source" ? SourceView : WhyView;
  const move = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(current);
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const tab = document.getElementById(`tab-${TABS.at(target % TABS.length)}`);
    tab?.click();
    tab?.focus();
  };
  return (
    <section id="inspector" class="inspector card" aria-labelledby="inspector-title" tabIndex={-1}>
      <h2 id="inspector-title" class="unseen">
        Evidence
      </h2>
      <a class="back" href="#summary" aria-label="Back to the summary">
        <ArrowUp size={15} aria-hidden />
        Back<span class="roomy"> to the summary</span>
      </a>
      <div class="tabs" role="tablist" aria-label="Evidence" onKeyDown={move}>
        {TABS.map((name) => (
          <button
            type="button"
            role="tab"
            id={`tab-${name}`}
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => {
              navigation.panel.value = name;
            }}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel" aria-labelledby={`tab-${current}`}>
        {result && selected ? (
          <View result={result} selected={selected} />
        ) : (
          <p class="placeholder">Each sentence of the summary is shown here in its source.</p>
        )}
      </div>
    </section>
  );
}
