import { type Cue, type Document, type Heading, placeAt, type Turn } from "@mas/tree";
import type { Paragraph } from "../paragraph.js";

const BETWEEN = "\n\n";

type Joined = Pick<Document, "text" | "headings" | "turns" | "cues">;

/** Joins the paragraphs into one text, and turns their marks into offsets. */
export function joinParagraphs(paragraphs: readonly Paragraph[]): Joined {
  const texts: string[] = [];
  const headings: Heading[] = [];
  const turns: Turn[] = [];
  const cues: Cue[] = [];
  let start = 0;
  let above: Omit<Heading, "start">[] = [];
  for (const { text, level, turn, seconds } of paragraphs) {
    if (level !== undefined) {
      // A section with no prose is not listed.
      above = [...above.filter((outer) => outer.level < level), { text, level }];
      continue;
    }
    for (const heading of above.splice(0)) headings.push({ start, ...heading });
    const last = turns.at(-1);
    if (turn?.speaker !== last?.speaker || turn?.quoted !== last?.quoted) turns.push({ start, ...turn });
    if (seconds !== undefined && seconds !== cues.at(-1)?.seconds) cues.push({ start, seconds });
    texts.push(text);
    start += text.length + BETWEEN.length;
  }
  return {
    text: texts.join(BETWEEN),
    ...(headings.length > 0 && { headings }),
    ...(turns.length > 0 && { turns }),
    ...(cues.length > 0 && { cues }),
  };
}

/** What `joinParagraphs` made an e-mail of. */
export function paragraphsOfMail({ text, headings = [], turns }: Document): Paragraph[] {
  let next = 0;
  return text.split(BETWEEN).flatMap((paragraph) => {
    const start = next;
    next += paragraph.length + BETWEEN.length;
    const { speaker, quoted } = placeAt({ turns }, start);
    const turn = { ...(speaker && { speaker }), ...(quoted && { quoted }) };
    return [...headings.filter((heading) => heading.start === start), { text: paragraph, turn }];
  });
}
