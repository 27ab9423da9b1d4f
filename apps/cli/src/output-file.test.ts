import { closeSync, openSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { enterFolder } from "./cli.fixture.js";
import { writeOutput } from "./output-file.js";

test("a file that the shell opened for appending keeps what it had", () => {
  enterFolder({ log: "Monday\n" });
  const descriptor = openSync("log", "a");
  writeOutput("Tuesday\n", `/dev/fd/${descriptor}`);
  closeSync(descriptor);
  expect(readFileSync("log", "utf8")).toBe("Monday\nTuesday\n");
});
