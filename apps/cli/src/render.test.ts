import { expect, it } from "vitest";
import { story } from "../../../packages/tools/report/src/summary.fixture.js";
import { caveatsOf, linesOf } from "./render.js";

it("tells on standard error that there is no answer, or no news", () => {
  expect(caveatsOf({ ...story, answered: true, anythingNew: true })).toEqual([]);
  expect(caveatsOf({ ...story, answered: false, anythingNew: false }).join(" ")).toMatch(
    /do not answer the question.*Nothing is new/,
  );
});

it("keeps paragraphs in a batch's lines", () => {
  expect(linesOf(story)).toBe("The fire killed 97 people.\nA power line fell.\n\nSchools reopen in May.\n");
});
