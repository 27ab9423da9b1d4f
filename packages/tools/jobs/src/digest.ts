import { createHash } from "node:crypto";

/** Equal for values with the same JSON. */
export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}

/** Names the code that gives a summary: the bundle's digest and the outside experts, in order. */
export function engineOf(build: string, outside: readonly { readonly digest: string }[]): string {
  return digestOf([build, ...outside.map(({ digest }) => digest)]);
}
