import { CalendarDays, Columns3, ShieldCheck, TextQuote } from "lucide-preact";
import type { VNode } from "preact";
import { navigation, stories } from "../state/index.js";
import { Comparison } from "./compare/comparison.js";
import { Button } from "./controls/button.js";
import { BudgetAndQuery } from "./inputs/budget-and-query.js";
import { Documents } from "./inputs/documents.js";
import { DropZone } from "./inputs/drop-zone.js";
import { LastChange } from "./inputs/last-change.js";
import { MethodAndExperts } from "./inputs/method-and-experts.js";
import { Problems } from "./inputs/problems.js";
import { SavedWork } from "./inputs/saved-work.js";
import { Inspector } from "./inspector.js";
import { StoryBar } from "./stories/story-bar.js";
import { StoryList } from "./stories/story-list.js";
import { SummaryView } from "./summary/summary-view.js";

const VIEWS = [
  { name: "summary", label: "Summary", icon: TextQuote },
  { name: "timeline", label: "Timeline", icon: CalendarDays },
  { name: "comparison", label: "Compare", icon: Columns3 },
] as const;

export function App(): VNode {
  const view = navigation.view.value;
  const shown = stories.shown.value === "list" ? "stories" : view;
  const showsSentences = shown === "summary" || shown === "timeline";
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
          {VIEWS.map(({ name, label, icon }) => (
            <Button
              look="quiet"
              icon={icon}
              text={label}
              pressed={view === name}
              onClick={() => navigation.go(name)}
            />
          ))}
        </nav>
        <p class="privacy">
          <ShieldCheck size={16} aria-hidden />
          Your documents never leave this device
        </p>
      </header>
      <aside class="sidebar" aria-label="Documents and method">
        <Documents />
        <MethodAndExperts />
        <SavedWork />
      </aside>
      <main id="main" tabIndex={-1}>
        <div class="column">
          <Problems />
          <StoryBar />
          <BudgetAndQuery />
          <StoryList />
          {shown === "comparison" && <Comparison />}
          {showsSentences && <SummaryView isTimeline={shown === "timeline"} />}
        </div>
        {showsSentences && <Inspector />}
      </main>
      <LastChange />
      <DropZone />
    </div>
  );
}
