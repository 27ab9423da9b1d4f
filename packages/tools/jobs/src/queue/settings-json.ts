import type { Settings } from "../job.js";

/** A binary model travels as base64. */
export function settingsToJson(settings: Settings): string {
  return JSON.stringify(settings, (_, value) =>
    value?.bytes instanceof Uint8Array
      ? { ...value, bytes: Buffer.from(value.bytes).toString("base64") }
      : value,
  );
}

export function settingsFromJson(json: string): Settings {
  return JSON.parse(json, (key, value) =>
    key === "bytes" && typeof value === "string" ? Buffer.from(value, "base64") : value,
  );
}
