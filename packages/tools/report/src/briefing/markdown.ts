import { alertsOf, paragraphsOf } from "../captions.js";
import { type Citation, citationsOf } from "../citations.js";
import { citationLine, citedSentence, literal } from "../markdown.js";
import {
  type Briefing,
  LISTED_HEADING,
  layoutOf,
  othersLine,
  type Part,
  shortNameOf,
  type ToldStory,
} from "./briefing.js";

export function briefingToMarkdown(briefing: Briefing): string {
  const { title, extent, failures, parts, notes } = layoutOf(briefing);
  const blocks = [
    `# ${literal(title)}`,
    extent,
    ...failures.map((failure) => `**${literal(failure)}**`),
    ...parts.flatMap(partBlocks),
    ...notes.map((note) => `*${literal(note)}*`),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

function partBlocks({ heading, told, listed }: Part): (string | false)[] {
  const level = heading ? "###" : "##";
  const headlines = listed.flatMap(({ headline, facts, main, changes }) => [
    `- ${linked(headline, main)} (${literal([...facts, shortNameOf(main)].join(" · "))})`,
    ...changes.map((change) => `  - ${literal(change)}`),
  ]);
  return [
    heading !== undefined && `## ${literal(heading)}`,
    ...told.flatMap((story) => storyBlocks(story, level)),
    listed.length > 0 && told.length > 0 && `${level} ${LISTED_HEADING}`,
    headlines.join("\n"),
  ];
}

function storyBlocks(story: ToldStory, level: string): (string | false)[] {
  const { headline, facts, summary, cited, others, disputes, changes } = story;
  const citations = citationsOf(summary);
  return [
    `${level} ${literal(headline)}`,
    `*${literal(facts.join(" · "))}*`,
    ...alertsOf(summary).map((alert) => `**${alert}**`),
    ...paragraphsOf(summary).map((sentences) =>
      sentences.map((sentence) => citedSentence(sentence, citations)).join(" "),
    ),
    changes.map((change) => `- ${literal(change)}`).join("\n"),
    disputes.length > 0 && `**Disputed:** ${literal(disputes.join("; "))}.`,
    cited.map((citation) => `${citation.number}. ${citationLine(citation)}`).join("\n"),
    others.length > 0 && othersLine(story, (other) => linked(shortNameOf(other), other)),
  ];
}

function linked(text: string, { url }: Citation): string {
  return url ? `[${literal(text)}](<${url.replaceAll("\\", "%5C")}>)` : literal(text);
}
