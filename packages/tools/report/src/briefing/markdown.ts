import { citedParagraphs } from "../citations.js";
import { literal, numberedSource } from "../markdown.js";
import { type Briefing, type Link, layoutOf, othersLine, type Part, type ToldStory } from "./briefing.js";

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

function partBlocks({ heading, told, listedHeading, listed }: Part): (string | undefined)[] {
  const level = heading ? "###" : "##";
  const headlines = listed.flatMap(({ headline, facts, main, changes }) => [
    `- ${linked({ ...main, name: headline })} (${literal(`${facts} · ${main.name}`)})`,
    ...changes.map((change) => `  - ${literal(change)}`),
  ]);
  return [
    heading && `## ${literal(heading)}`,
    ...told.flatMap((story) => [`${level} ${literal(story.headline)}`, ...storyBlocks(story)]),
    listedHeading && `${level} ${listedHeading}`,
    headlines.join("\n"),
  ];
}

function storyBlocks(story: ToldStory): string[] {
  const { facts, alerts, summary, cited, disputes, changes } = story;
  return [
    `*${literal(facts)}*`,
    ...alerts.map((alert) => `**${alert}**`),
    ...citedParagraphs(summary, undefined, literal),
    changes.map((change) => `- ${literal(change)}`).join("\n"),
    disputes && `**Disputed:** ${literal(disputes)}.`,
    cited.map(numberedSource).join("\n"),
    othersLine(story, linked),
  ];
}

function linked({ name, url }: Link): string {
  return url ? `[${literal(name)}](<${url.replaceAll("\\", "%5C")}>)` : literal(name);
}
