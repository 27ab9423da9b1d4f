import * as z from "zod/mini";

const optionalList = <Item extends z.ZodMiniType>(item: Item) => z._default(z.array(item), []);
const quoted = { document: z.string(), text: z.string() };
const flag = z.catch(z.boolean(), false);
const sentence = z.object({
  ...quoted,
  grade: z.optional(z.literal([0, 1, 2, 3])),
  fact: z._default(z.nullable(z.coerce.string()), null),
  dangles: flag,
  superseded: flag,
});
const line = z.object({ sentence: z.int(), text: z.string(), alternatives: optionalList(z.int()) });
const cut = z.object({
  ...quoted,
  spans: z.array(z.tuple([z.number(), z.number()])),
  mark: z.enum(["welcome", "acceptable", "needed", "ungrammatical", "unfaithful"]),
});
const draft = z.object({
  sentences: z.array(z.object({ ...quoted, source: z.string() })),
  score: z.number(),
  faults: z.string(),
});

/** One line of a file of labels. docs/labels.md explains the fields. */
export const LABEL_ROW = z.object({
  cluster: z.string(),
  sentences: optionalList(sentence),
  briefing: optionalList(line),
  cuts: optionalList(cut),
  words: z._default(z.number().check(z.positive()), 100),
  drafts: z.optional(z.array(draft)),
});
export type LabelRow = z.infer<typeof LABEL_ROW>;
