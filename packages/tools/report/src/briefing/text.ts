import { citedParagraphs } from "../citations.js";
import { joined, type TerminalOptions, wrapper } from "../terminal.js";
import { type Briefing, layoutOf, othersLine, type Part, type ToldStory } from "./briefing.js";

const MAIL_WIDTH = 78;

/** The default width suits an e-mail. */
export function briefingToText(
  briefing: Briefing,
  { color, width = MAIL_WIDTH }: TerminalOptions = {},
): string {
  const lines = wrapper(width, color);
  let count = 0;
  const storyBlocks = (story: ToldStory): string[][] => {
    const { headline, facts, alerts, summary, cited, disputes, changes } = story;
    const number = `${++count}. `;
    const indent = " ".repeat(number.length);
    const sources = cited.flatMap(({ number, label, url }) =>
      lines(`${indent}[${number}] `, url ? `${label} ${url}` : label, "faint"),
    );
    const others = othersLine(story, ({ name }) => name);
    return [
      [...lines(number, headline, "strong"), ...lines(indent, facts, "faint")],
      ...[...alerts, ...citedParagraphs(summary)].map((paragraph) => lines(indent, paragraph)),
      changes.flatMap((change) => lines(`${indent}* `, change)),
      lines(indent, disputes && `Disputed: ${disputes}.`),
      [...sources, ...lines(indent, others, "faint")],
    ];
  };
  const partBlocks = ({ heading, told, listedHeading = "", listed }: Part): string[][] => [
    heading ? lines("", `== ${heading} ==`, "strong") : [],
    ...told.flatMap(storyBlocks),
    lines("", listedHeading, "strong"),
    listed.flatMap(({ headline, facts, main, changes }) => [
      ...lines("- ", headline),
      ...changes.flatMap((change) => lines("  ", change)),
      ...lines("  ", `${facts} · ${main.url ?? main.id}`, "faint"),
    ]),
  ];
  const { title, extent, failures, parts, notes } = layoutOf(briefing);
  return joined([
    [...lines("", title, "strong"), ...lines("", extent, "faint")],
    failures.flatMap((failure) => lines("! ", failure)),
    ...parts.flatMap(partBlocks),
    notes.flatMap((note) => lines("", note, "faint")),
  ]);
}
