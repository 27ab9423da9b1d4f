import { ArrowLeft, List } from "lucide-preact";
import type { VNode } from "preact";
import { stories } from "../../state/index.js";
import { Button } from "../controls/button.js";
import { StoryFacts } from "./story-facts.js";

/** Says which of several stories is being summarized, and leads back to their list. */
export function StoryBar(): VNode | null {
  const [shown, { length }] = [stories.shown.value, stories.all.value];
  if (shown === "list" || (shown === "all" && length < 2)) return null;
  const list = (): void => stories.show("list");
  if (shown === "all") {
    return (
      <div class="story-bar heading" tabIndex={-1}>
        <p class="hint">These documents fall into {length} stories, and are summarized together.</p>
        <Button look="quiet" icon={List} text="List the stories" onClick={list} />
      </div>
    );
  }
  return (
    <div class="story-bar" tabIndex={-1}>
      {length > 1 && <Button look="quiet" icon={ArrowLeft} text={`All ${length} stories`} onClick={list} />}
      <h2 class="headline" dir="auto">
        {shown.headline}
      </h2>
      <StoryFacts story={shown} />
    </div>
  );
}
