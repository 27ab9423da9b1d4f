import { expect, test } from "vitest";
import { momentOf } from "./times.js";

test.each([
  ["2024-03-09T23:30:15.250-05:00", "23:30:15-05:00"],
  ["2024-03-09 8:05", "08:05:00"],
  ["Sat, 09 Mar 2024 23:30:00 PST", "23:30:00-08:00"],
  ["Sat, 9 Mar 2024 01:30 +0530", "01:30:00+05:30"],
  ["Sat Mar 09 2024 01:30:00 GMT+0100", "01:30:00+01:00"],
  ["March 9, 2024 at 12:15 a.m. IST", "00:15:00"],
  ["20240309T080000Z", "08:00:00Z"],
  ["1709971200", "08:00:00Z"],
  ["45360.75", "18:00:00"],
  ["2024-03-09", undefined],
  ["2024-03-09+01:00", undefined],
  ["2024-03-09T00:00:00Z", undefined],
  ["2024-03-09 25:00", undefined],
])("%s keeps its own day, and has the time %s", (written, clock) => {
  expect(momentOf(written)).toEqual({ date: "2024-03-09", time: clock && `2024-03-09T${clock}` });
});
