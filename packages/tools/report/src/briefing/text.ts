import { alertsOf, paragraphsOf } from "../captions.js";
import { citationsOf, referenceOf } from "../citations.js";
import { type Style, wrap } from "../terminal.js";
import {
  type Briefing,
  LISTED_HEADING,
  layoutOf,
  othersLine,
  type Part,
  shortNameOf,
  type ToldStory,
} from "./briefing.js";

export interface BriefingTextOptions {
  readonly color?: boolean;
  /** The default suits an e-mail. */
  readonly width?: number;
}

const MAIL_WIDTH = 78;

type Lines = (label: string, text: string, style?: Style) => string[];

export function briefingToText(briefing: Briefing, options: BriefingTextOptions = {}): string {
  const { color = false, width = MAIL_WIDTH } = options;
  const lines: Lines = (label, text, style) => wrap(label, [{ text, style }], width, color);
  const { title, extent, failures, parts, notes } = layoutOf(briefing);
  let count = 0;
  const partBlocks = ({ heading, told, listed }: Part): string[][] => [
    heading ? lines("", `== ${heading} ==`, "strong") : [],
    ...told.flatMap((story) => storyBlocks(story, `${++count}. `, lines)),
    listed.length > 0 && told.length > 0 ? lines("", LISTED_HEADING, "strong") : [],
    listed.flatMap(({ headline, facts, main, changes }) => [
      ...lines("- ", headline),
      ...changes.flatMap((change) => lines("  ", change)),
      ...lines("  ", [...facts, main.url ?? main.id].join(" · "), "faint"),
    ]),
  ];
  const blocks = [
    [...lines("", title, "strong"), ...lines("", extent, "faint")],
    failures.flatMap((failure) => lines("! ", failure)),
    ...parts.flatMap(partBlocks),
    notes.flatMap((note) => lines("", note, "faint")),
  ];
  return `${blocks.flatMap((block) => (block.length > 0 ? block.join("\n") : [])).join("\n\n")}\n`;
}

function storyBlocks(story: ToldStory, number: string, lines: Lines): string[][] {
  const { headline, facts, summary, cited, others, disputes, changes } = story;
  const indent = " ".repeat(number.length);
  const citations = citationsOf(summary);
  const paragraphs = paragraphsOf(summary).map((sentences) =>
    sentences.map((sentence) => `${sentence.text} [${referenceOf(sentence, citations)}]`).join(" "),
  );
  return [
    [...lines(number, headline, "strong"), ...lines(indent, facts.join(" · "), "faint")],
    ...[...alertsOf(summary), ...paragraphs].map((paragraph) => lines(indent, paragraph)),
    changes.flatMap((change) => lines(`${indent}* `, change)),
    disputes.length > 0 ? lines(indent, `Disputed: ${disputes.join("; ")}.`) : [],
    [
      ...cited.flatMap(({ number, label, url }) =>
        lines(`${indent}[${number}] `, url ? `${label} ${url}` : label, "faint"),
      ),
      ...(others.length > 0 ? lines(indent, othersLine(story, shortNameOf), "faint") : []),
    ],
  ];
}
