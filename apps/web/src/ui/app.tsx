import { CalendarDays, Columns3, ShieldCheck, TextQuote } from "lucide-preact";
import type { VNode } from "preact";
import type { View } from "../state/navigation.js";
import type { Storage } from "../state/storage.js";
import type { Workspace } from "../state/workspace.js";
import { Comparison } from "./compare/comparison.js";
import { Button } from "./controls/button.js";
import { BudgetAndQuery } from "./inputs/budget-and-query.js";
import { Documents } from "./inputs/documents.js";
import { DropZone } from "./inputs/drop-zone.js";
import { LastChange } from "./inputs/last-change.js";
import { MethodAndExperts } from "./inputs/method-and-experts.js";
import { Problems } from "./inputs/problems.js";
import { SavedWork, SavingWarning } from "./inputs/saved-work.js";
import { Inspector } from "./inspector.js";
import { StoryBar } from "./stories/story-bar.js";
import { StoryList } from "./stories/story-list.js";
import { SummaryView } from "./summary/summary-view.js";

const VIEWS = [
  { name: "summary", label: "Summary", icon: TextQuote },
  { name: "timeline", label: "Timeline", icon: CalendarDays },
  { name: "comparison", label: "Compare", icon: Columns3 },
] as const;

interface Props {
  readonly workspace: Workspace;
  readonly storage: Storage;
}

export function App({ workspace, storage }: Props): VNode {
  const { navigation } = workspace;
  const { view } = navigation;
  const show = (name: View) => (): void => navigation.go(name);
  const shown = workspace.stories.shown.value === "list" ? "stories" : view.value;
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
            <Button key={name} look="quiet" icon={icon} pressed={view.value === name} onClick={show(name)}>
              {label}
            </Button>
          ))}
        </nav>
        <p class="privacy">
          <ShieldCheck size={16} aria-hidden />
          Your documents never leave this device
        </p>
      </header>
      <aside class="sidebar" aria-label="Documents and method">
        <Documents library={workspace.library} />
        <MethodAndExperts workspace={workspace} />
        <SavedWork storage={storage} />
      </aside>
      <main id="main" tabIndex={-1}>
        <div class="column">
          <Problems library={workspace.library} />
          <StoryBar stories={workspace.stories} />
          <BudgetAndQuery settings={workspace.settings} />
          <StoryList workspace={workspace} isNeeded={view.value !== "summary"} />
          {shown === "comparison" && <Comparison workspace={workspace} onLeave={show("summary")} />}
          {showsSentences && <SummaryView workspace={workspace} view={shown} />}
        </div>
        {showsSentences && <Inspector workspace={workspace} />}
      </main>
      <LastChange library={workspace.library}>
        <SavingWarning storage={storage} />
      </LastChange>
      <DropZone library={workspace.library} />
    </div>
  );
}
