import { createHash } from "node:crypto";

/** Set by the bundler: a digest of all the code and models that decide what a summary says. */
declare const BUILD_DIGEST: string;

/** Equal for values with the same JSON. */
export function digestOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);
}

/** Names the code that gives a summary: the bundle's digest and the outside experts, in order. */
export function engineOf(outside: readonly { readonly digest: string }[]): string {
  return digestOf([BUILD_DIGEST, ...outside.map(({ digest }) => digest)]);
}
