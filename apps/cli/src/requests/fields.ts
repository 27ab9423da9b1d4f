import { DATA_OPTIONS, field } from "@mas/summarize/schema";
import * as z from "zod/mini";

function optionalText(description: string): z.ZodMiniOptional<z.ZodMiniNullable<z.ZodMiniString>> {
  return z.nullish(z.string()).check(z.describe(description));
}

const SentDocument = z.union([
  z.string(),
  z.looseObject({
    text: z.string(),
    id: z.nullish(z.union([z.string(), z.number()])),
    title: optionalText("The headline"),
    date: optionalText("YYYY-MM-DD, or an ISO 8601 time"),
    url: optionalText("A link for citations. It is not fetched"),
    source: optionalText("The outlet's name"),
  }),
]);
export type SentDocument = z.infer<typeof SentDocument>;

export function sentDocuments(
  name: string,
  description: string,
): z.ZodMiniOptional<z.ZodMiniArray<typeof SentDocument>> {
  const form = "an array of strings, or of { text } with any of id, title, date, url and source, all strings";
  return field(z.array(SentDocument), description, () => `Give ${name} as ${form}.`);
}

// Pins, bans and kept words steer a single summary, so a briefing of many stories does not take them.
const { pins, bans, keep, ...STORY_OPTIONS } = DATA_OPTIONS;

export const BRIEF_OPTIONS = {
  ...STORY_OPTIONS,
  top: field(
    z.int().check(z.gte(0)),
    "How many stories to summarize. The rest are listed",
    (given) => `Give top as a whole number, zero or more, not ${given}.`,
  ),
  since: field(z.string(), "Keeps the stories reported from this day: YYYY-MM-DD, today, yesterday or 3d"),
  mute: field(z.array(z.string()), "Hides the stories about any of these words or phrases"),
};

export const PASSAGES_OPTIONS = {
  query: z.string().check(z.describe("A question, key words or a topic")),
  words: DATA_OPTIONS.words,
  language: DATA_OPTIONS.language,
};

export type ValuesOf<Shape extends z.core.$ZodShape> = z.infer<z.ZodMiniObject<Shape>>;
