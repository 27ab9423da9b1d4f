export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

/** The fields under lower-case names. Anything but an object has none. */
export function lowerCaseFields(value: unknown): Fields {
  return Object.fromEntries(
    Object.entries(isFields(value) ? value : {}).map(([key, item]) => [key.trim().toLowerCase(), item]),
  );
}
