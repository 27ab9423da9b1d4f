import { refusal } from "../refusal.js";

export function parseJsonLine(line: string, place: string): unknown {
  try {
    return JSON.parse(line);
  } catch (cause) {
    const remedy = "Each line must hold one whole record; mend or remove it";
    throw refusal(place, `it is not valid JSON. ${remedy}.`, cause);
  }
}
