import { counted } from "@mas/report";
import { useSignal, useSignalEffect } from "@preact/signals";
import { ChevronRight } from "lucide-preact";
import type { VNode } from "preact";
import type { StoryOutline } from "../../engine/protocol.js";
import { navigation, settings, stories, workspace } from "../../state/index.js";
import { Button } from "../controls/button.js";
import { useLatest } from "../controls/hooks.js";
import { ErrorNotice, Notices } from "../controls/notice.js";
import { usePages } from "../controls/pages.js";
import { Failure, ProgressLine } from "../summary/activity.js";
import { StoryFacts } from "./story-facts.js";
import { useStoryScroll } from "./use-story-scroll.js";

const NONE_BEARS = "The sources do not say: no story bears on the query.";

/** It is hidden, not taken away, while a story is open, so that Back finds it as it was. */
export function StoryList(): VNode {
  const isShown = stories.shown.value === "list";
  // The list answers a query only while it is on show.
  const query = useSignal("");
  useSignalEffect(() => {
    if (stories.shown.value === "list") query.value = settings.query.value;
  });
  const asked = useLatest(async (cancelled) =>
    query.value ? stories.bearingOn(query.value, cancelled) : undefined,
  );
  const open = useStoryScroll();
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
        <h2 id="stories-title">{navigation.view.value === "summary" ? "Stories" : "Choose a story first"}</h2>
        <p class="facts" role="status">
          {!workspace.isBusy.value &&
            `${all.length.toLocaleString("en")} stories in ${counted(documents, "document")}, the most important first`}
        </p>
        {isShown && <ProgressLine />}
      </header>
      {isShown && <Failure />}
      {error && <ErrorNotice>{error}</ErrorNotice>}
      <Notices kind="verdict" texts={bearing?.size === 0 ? [NONE_BEARS] : []} />
      {bearing && <Items title="On your query" listed={[...bearing]} open={open} />}
      <Items title={bearing && "Other stories"} listed={others} open={open} />
      <footer class="exports">
        <Button text="Summarize them together" onClick={() => stories.show("all")} />
      </footer>
    </section>
  );
}

interface ItemsProps {
  readonly title?: string;
  readonly listed: readonly StoryOutline[];
  readonly open: ReturnType<typeof useStoryScroll>;
}

function Items({ title, listed, open }: ItemsProps): VNode | null {
  const [shown, more] = usePages(listed, "stories");
  if (listed.length === 0) return null;
  return (
    <div class="stories">
      {title && <h3 class="eyebrow">{title}</h3>}
      <ol aria-label={title ?? "Stories"}>
        {shown.map((story) => (
          <li key={story.documents[0]}>
            <button type="button" class="story" onClick={(event) => open(story, event.currentTarget)}>
              <span class="headline" dir="auto">
                {story.headline}
              </span>{" "}
              <StoryFacts story={story} />
              <ChevronRight size={18} aria-hidden />
            </button>
          </li>
        ))}
      </ol>
      {more}
    </div>
  );
}
