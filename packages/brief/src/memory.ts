import { MasError } from "@mas/tree";
import * as z from "zod/mini";

const FORMAT = "mas-brief-memory";
const FORMAT_VERSION = 1;

const Header = z.object({ format: z.literal(FORMAT), formatVersion: z.int().check(z.positive()) });

const Entry = z.object({
  /** Of the article's title and whole text. */
  digest: z.string(),
  /** The last day on which it was in the input. */
  seen: z.iso.date(),
  /** Absent if its story was only listed by headline. */
  told: z.optional(
    z.object({ title: z.optional(z.string()), date: z.optional(z.iso.date()), text: z.string() }),
  ),
});
export type Entry = z.infer<typeof Entry>;

const Contents = z.object({ articles: z.array(Entry) });

/** What earlier briefings told. It is plain data: store it as JSON, and read it back with `parseMemory`. */
export type Memory = z.infer<typeof Header> & z.infer<typeof Contents>;

export function memoryOf(articles: Entry[]): Memory {
  return { format: FORMAT, formatVersion: FORMAT_VERSION, articles };
}

/** Checks the parsed JSON of a memory from this or any earlier release. `name` is for the error's message. */
export function parseMemory(data: unknown, name = "The memory"): Memory {
  const version = Header.safeParse(data).data?.formatVersion;
  if (version !== undefined && version > FORMAT_VERSION) {
    const problem = `has memory format ${version}, and this release reads up to ${FORMAT_VERSION}`;
    throw new MasError("input", `${name} ${problem}. Upgrade mas.`);
  }
  const contents = Contents.safeParse(data);
  if (version === undefined || !contents.success) {
    const problem = "is damaged, or is not a memory of mas brief. Restore it, or start a new one";
    throw new MasError("input", `${name} ${problem}.`, { cause: contents.error });
  }
  return memoryOf(contents.data.articles);
}
