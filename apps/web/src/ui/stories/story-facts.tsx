import { counted } from "@mas/report";
import type { VNode } from "preact";
import type { StoryOutline } from "../../engine/protocol.js";
import { stories } from "../../state/index.js";

const OUTLETS_NAMED = 3;
const REVISIONS = { correction: "Correction", retraction: "Retraction", edit: "Changed" };

export function StoryFacts({ story }: { story: StoryOutline }): VNode {
  const { sourceCount, documents, outlets, date, earlier, revision } = story;
  const news = stories.news.value.get(story);
  const mark = revision ? REVISIONS[revision] : news && (news.isNew ? "Update" : "Nothing new");
  const others = outlets.length - OUTLETS_NAMED;
  const facts = [
    documents.length > sourceCount && `${counted(documents.length, "document")} with copies`,
    outlets.slice(0, OUTLETS_NAMED).join(", ") + (others > 0 ? ` and ${others} more` : ""),
    date,
    earlier.length > 0 && !news && "continues what you know",
  ];
  return (
    <span class="hint story-facts">
      {mark && <span class={`badge${news?.isNew === false ? " stale" : ""}`}>{mark}</span>}{" "}
      <strong>{counted(sourceCount, "source")}</strong>
      {facts.filter(Boolean).map((fact) => ` · ${fact}`)}
      {[...story.changes, ...(news?.changes ?? [])].map((change) => (
        <span class="change" dir="auto">
          {change}
        </span>
      ))}
    </span>
  );
}
