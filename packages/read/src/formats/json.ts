import type { Reader } from "../article.js";
import { decode } from "../decode.js";
import { readRecords } from "../records/records.js";
import { atLine, refusal } from "../refusal.js";

export function parseJsonLine(line: string, place: string): unknown {
  try {
    return JSON.parse(line);
  } catch (cause) {
    throw refusal(
      place,
      "it is not valid JSON. Each line must hold one whole record; mend or remove it.",
      cause,
    );
  }
}

export const read: Reader = async (file, options) => {
  const lines = (await decode(file, options.encoding)).split("\n");
  const entries = lines.flatMap((line, at) => {
    const place = atLine(file.name, at + 1);
    return line.trim() === "" ? [] : [{ place, value: parseJsonLine(line, place) }];
  });
  return readRecords(entries, file.name, options);
};
