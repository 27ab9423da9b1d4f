import { withUniqueIds } from "@mas/read";
import { MasError } from "@mas/tree";
import * as z from "zod";
import { sentDocuments } from "../requests/fields.js";
import { type Input, readSent } from "../requests/operations.js";
import type { Folders } from "./folders.js";

const paths = z.array(z.string().min(1)).optional();

export const SOURCES = {
  paths: paths.describe("Files or folders: absolute, or relative to one of the server's folders"),
  documents: sentDocuments("documents", "Articles as text, in place of paths or beside them"),
};

export const SOURCES_AND_KNOWN = {
  ...SOURCES,
  known: paths.describe("Files or folders that the reader has seen, so that only what is new is told"),
};

export const FORMAT = z
  .enum(["markdown", "json"])
  .default("markdown")
  .describe("markdown has citations; json has every span and is several times as long");

/** The library's options for tuning and steering would cost an assistant tokens, and it has no use for them. */
const TUNING = ["shortlist", "without", "weights", "pins", "bans", "keep", "solver", "timeLimit"] as const;

export function withoutTuning<Shape extends object>(shape: Shape): Omit<Shape, (typeof TUNING)[number]> {
  const entries = Object.entries(shape).filter(([name]) => !TUNING.some((tuning) => tuning === name));
  return Object.fromEntries(entries) as Shape;
}

export type Sources = z.infer<z.ZodObject<typeof SOURCES_AND_KNOWN>>;

/** The request, with its paths and texts read as documents. */
export async function readRequest<Request extends Sources>(
  { paths = [], documents = [], known = [], ...options }: Request,
  folders: Folders,
  onWarning: (message: string) => void,
): Promise<Omit<Request, keyof Sources> & Input> {
  if (paths.length + documents.length === 0) throw new MasError("usage", "Give paths or documents.");
  const all = [
    ...(await folders.read(paths, onWarning)),
    ...(await readSent("documents", documents, onWarning)),
  ];
  return { ...options, documents: withUniqueIds(all), known: await folders.read(known, onWarning) };
}
