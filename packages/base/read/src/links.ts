type Address = string | null | undefined;

/**
 * An http or https address, without any user name or password in it. `bases` run from the outermost to the
 * innermost, and each may itself be relative.
 */
export function webAddress(written: Address, ...bases: Address[]): string | undefined {
  if (!written?.trim()) return undefined;
  const base = bases.reduce<string | undefined>(
    (outer, inner) => (inner && resolved(inner, outer)?.href) || outer,
    undefined,
  );
  const url = resolved(written, base);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  url.username = "";
  url.password = "";
  return url.href;
}

function resolved(written: string, base: string | undefined): URL | undefined {
  return URL.canParse(written, base) ? new URL(written, base) : undefined;
}
