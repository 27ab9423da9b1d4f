import { useSignal, useSignalEffect } from "@preact/signals";
import { ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import type { StoryOutline } from "../../engine/protocol.js";
import { count } from "../../format.js";
import type { Stories } from "../../state/stories.js";
import type { Workspace } from "../../state/workspace.js";
import { Button } from "../controls/button.js";
import { ErrorNotice, Verdicts } from "../controls/notice.js";
import { useLatest } from "../controls/use-latest.js";
import { Failure } from "../summary/failure.js";
import { ProgressLine } from "../summary/progress-line.js";
import { StoryFacts } from "./story-facts.js";
import { useStoryScroll } from "./use-story-scroll.js";

const PAGE = 50;

interface Props {
  readonly workspace: Workspace;
  /** Set when the user has asked for a view that needs a story. */
  readonly isNeeded: boolean;
}

/** It is hidden, not taken away, while a story is open, so that Back finds it as it was. */
export function StoryList({ workspace, isNeeded }: Props): VNode {
  const { stories, settings, engine } = workspace;
  const isShown = stories.shown.value === "list";
  // The list answers a query only while it is on show.
  const query = useSignal("");
  useSignalEffect(() => {
    if (stories.shown.value === "list") query.value = settings.query.value;
  });
  const asked = useLatest(async (cancelled) =>
    query.value ? stories.bearingOn(query.value, engine, cancelled) : undefined,
  );
  const onLeave = useStoryScroll(workspace);
  const [all, { result: bearing, error }] = [stories.all.value, asked.value];
  const documents = all.reduce((sum, story) => sum + story.documents.length, 0);
  const others = all.filter((story) => !bearing?.has(story));
  return (
    <section
      id="stories"
      hidden={!isShown}
      class="summary card"
      aria-labelledby="stories-title"
      tabIndex={-1}
    >
      <header>
        <h2 id="stories-title">{isNeeded ? "Choose a story first" : "Stories"}</h2>
        <p class="facts" role="status">
          {!workspace.isBusy.value &&
            `${all.length.toLocaleString("en")} stories in ${count(documents, "document")}, the most important first`}
        </p>
        {isShown && <ProgressLine workspace={workspace} />}
      </header>
      {isShown && <Failure workspace={workspace} />}
      {error && <ErrorNotice>{error}</ErrorNotice>}
      <Verdicts texts={bearing?.size === 0 ? ["The sources do not say: no story bears on the query."] : []} />
      {bearing && <Items {...{ stories, onLeave }} title="On your query" listed={[...bearing]} />}
      <Items {...{ stories, onLeave }} title={bearing && "Other stories"} listed={others} />
      <footer class="exports">
        <Button onClick={() => stories.show("all")}>Summarize them together</Button>
      </footer>
    </section>
  );
}

interface ItemsProps {
  readonly stories: Stories;
  readonly title?: string;
  readonly listed: readonly StoryOutline[];
  readonly onLeave: (button: HTMLElement) => void;
}

function Items({ stories, title, listed, onLeave }: ItemsProps): VNode | null {
  const shown = useSignal(PAGE);
  const showMore = (): void => {
    shown.value += PAGE;
  };
  if (listed.length === 0) return null;
  return (
    <div class="stories">
      {title && <h3 class="eyebrow">{title}</h3>}
      <ol aria-label={title ?? "Stories"}>
        {listed.slice(0, shown.value).map((story) => (
          <li key={story.documents[0]}>
            <button
              type="button"
              class="story"
              onClick={({ currentTarget }) => {
                onLeave(currentTarget);
                stories.show(story);
              }}
            >
              <span class="headline" dir="auto">
                {story.headline}
              </span>{" "}
              <StoryFacts {...{ story, stories }} />
              <ChevronRight size={18} aria-hidden />
            </button>
          </li>
        ))}
      </ol>
      {listed.length > shown.value && <Button onClick={showMore}>Show more stories</Button>}
    </div>
  );
}
