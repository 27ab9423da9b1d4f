import { expect, it } from "vitest";
import { failureOf, safeLine } from "./failure.js";

it("knows a MasError from another copy of the class", () => {
  const foreign = Object.assign(new Error("Too little data."), { name: "MasError", code: "input" });
  expect(failureOf(foreign)).toEqual({ code: "input", message: "Too little data." });
});

it("calls anything else unexpected", () => {
  expect(failureOf(new RangeError("oh"))).toEqual({ code: "internal", message: "Unexpected RangeError: oh" });
  expect(failureOf("oh").code).toBe("internal");
});

it("keeps a message to one line without passwords", () => {
  expect(safeLine("No redis://me:p@ss@host:1\nhere\n")).toBe("No redis://***@host:1 here");
});
