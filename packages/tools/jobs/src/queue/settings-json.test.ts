import { expect, test } from "vitest";
import { settingsFromJson, settingsToJson } from "./settings-json.js";

test("JSON and binary models survive the queue", () => {
  const models = {
    focus: { json: '{"bytes":"kept as text"}', source: "focus.json" },
    relevance: { json: "", bytes: Buffer.from([0, 200, 255]), source: "relevance.bin" },
  };
  const settings = { parser: { kind: "builtin" }, options: { words: 50, models } };
  expect(settingsFromJson(settingsToJson(settings))).toEqual(settings);
});
