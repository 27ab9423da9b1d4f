import { afterEach, expect, test, vi } from "vitest";
import { chooseEditor, keyFor } from "./choice.js";

const EDITOR = { url: "http://editor.test/v1", model: "tiny" };

afterEach(() => void vi.unstubAllEnvs());

test("the key is not queued, and a worker sends its own only where a holder of it chose", () => {
  vi.stubEnv("MAS_EDITOR_KEY", "sesame\n");
  const queued = JSON.stringify(chooseEditor(EDITOR));
  expect(queued).not.toContain("sesame");
  expect(keyFor(JSON.parse(queued))).toBe("sesame");
  expect(keyFor(EDITOR)).toBeUndefined();
  expect(() => keyFor({ ...JSON.parse(queued), url: "http://other.test/v1" })).toThrow("MAS_EDITOR_KEY");
  vi.stubEnv("MAS_EDITOR_KEY", "");
  expect(() => keyFor(JSON.parse(queued))).toThrow("MAS_EDITOR_KEY");
});
