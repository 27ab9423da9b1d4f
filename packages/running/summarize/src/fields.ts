import { MasError } from "@mas/tree";
import { distance } from "fastest-levenshtein";
import * as z from "zod/mini";

/** The schema of each field of an object, such as a function's options or a request's body. */
export type Fields = Readonly<Record<string, z.ZodMiniType>>;

/** Gets the wrong value as JSON. */
type Refusal = (given: string) => string;

const refusals = z.registry<{ readonly refusal?: Refusal }>();
const MAX_QUOTED = 60;

/** An optional field, with its description for JSON Schema and its message for a wrong value. */
export function field<Schema extends z.ZodMiniType>(
  schema: Schema,
  description: string,
  refusal?: Refusal,
): z.ZodMiniOptional<Schema> {
  const optional = z.optional(schema);
  z.globalRegistry.add(optional, { description });
  refusals.add(optional, { refusal });
  return optional;
}

/** The given fields, less any that are null. An unknown name or a wrong value is a `MasError` that says what to give. */
export function checkFields<Shape extends Fields>(
  shape: Shape,
  given: unknown,
): z.infer<z.ZodMiniObject<Shape>> {
  if (typeof given !== "object" || given === null || Array.isArray(given))
    throw new MasError("usage", 'Give the options as an object, such as { "words": 60 }.');
  const unknown = Object.keys(given).find((name) => !Object.hasOwn(shape, name));
  if (unknown !== undefined) throw new MasError("usage", noSuchOption(unknown, Object.keys(shape)));
  const values = Object.fromEntries(Object.entries(given).filter(([, value]) => value != null));
  for (const [name, schema] of Object.entries(shape)) {
    const [issue] = z.safeParse(schema, values[name]).error?.issues ?? [];
    if (!issue) continue;
    if (values[name] === undefined)
      throw new MasError("usage", `Give the option "${name}", which is required.`);
    const expected = issue.code === "invalid_type" ? `expected ${issue.expected}` : issue.message;
    const message = refusals.get(schema)?.refusal?.(quoted(values[name]));
    throw new MasError(
      "usage",
      message ?? `Wrong value for ${[name, ...issue.path].join(".")}: ${expected}.`,
    );
  }
  return values as z.infer<z.ZodMiniObject<Shape>>;
}

/** Names the option that was meant, whether it was mistyped ("wrods") or is another tool's ("sentences_count"). */
function noSuchOption(given: string, names: readonly string[]): string {
  const plain = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");
  const typed = plain(given.slice(0, MAX_QUOTED));
  const slips = (name: string): number => distance(typed, plain(name));
  const [meant] = names
    .filter((name) => slips(name) <= 2 || typed.includes(plain(name).replace(/s$/, "")))
    .sort((a, b) => slips(a) - slips(b));
  const remedy = meant ? `Did you mean "${meant}"?` : `The options are ${names.join(", ")}.`;
  return `There is no option ${quoted(given)}. ${remedy}`;
}

function quoted(value: unknown): string {
  const isData = typeof value === "string" || typeof value === "object";
  return (isData ? JSON.stringify(value) : String(value)).slice(0, MAX_QUOTED);
}
