import * as z from "zod/mini";

// The main fields of the CLI's JSON, for OpenAPI and MCP. The objects are open, as results have more and may gain some.

const passage = { document: z.string(), start: z.int(), end: z.int() };
const optionalText = z.optional(z.string());

const Document = z.looseObject({
  id: z.string(),
  text: optionalText.check(z.describe("After clean-up. Offsets index it, in UTF-16 units")),
  title: optionalText,
  date: optionalText,
  url: optionalText,
  source: optionalText,
});

const Sentence = z.looseObject({
  text: z.string(),
  source: z.looseObject({ ...passage, text: optionalText }),
  sourceCount: z.optional(z.looseObject({ telling: z.int(), total: z.int() })),
  conflicts: z
    .optional(z.array(z.looseObject({ ...passage, value: optionalText })))
    .check(z.describe("Passages that differ from it")),
});

export const SUMMARY_REPLY = {
  text: z.string(),
  words: z.int(),
  method: z.string(),
  language: optionalText.check(z.describe("A BCP 47 code")),
  kind: optionalText.check(z.describe("What the default method took the text for, such as news or meeting")),
  sentences: z.array(Sentence),
  documents: z.array(Document).check(z.describe("Those that are cited")),
  notes: z.array(z.string()),
  answered: z.optional(z.boolean()).check(z.describe("False when the sources do not address the query")),
  anythingNew: z.optional(z.boolean()).check(z.describe("False when the known documents leave nothing new")),
};

const Story = z.looseObject({
  headline: z.string(),
  documents: z.optional(z.array(z.string())),
  sourceCount: z.int(),
  date: optionalText,
  isUpdate: z.optional(z.boolean()),
  summary: z.optional(z.looseObject(SUMMARY_REPLY)),
});

export const BRIEFING_REPLY = {
  stories: z.array(Story).check(z.describe("The most important first")),
  documents: z.optional(z.array(Document)),
  notes: z.array(z.string()),
};
