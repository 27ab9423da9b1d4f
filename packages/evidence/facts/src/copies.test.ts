import { annotationOf } from "@mas/experts";
import { sampleCluster } from "@mas/experts/testing";
import { expect, test } from "vitest";
import { copies } from "./copies.js";

const sentence = (words) => `(S ${words.replace(/\S+/g, "(X $&)")})`;
const flood = sentence("The river rose in the night and wrecked the old mill below the weir at Halden");
const fire = sentence("A blaze gutted the chapel");

test("a copy joins its source, and adds only the sentences that are new", () => {
  const cluster = sampleCluster([[flood], [fire], [flood, sentence("Nobody was hurt")], [sentence("?")]]);
  const { sources, sourceOf } = annotationOf(cluster, copies);
  expect(sources.map(({ sentences }) => sentences.map(({ id }) => id))).toEqual([[2, 3], [1]]);
  expect(Object.fromEntries(sourceOf)).toEqual({ "document-1": 0, "document-2": 1, "document-3": 0 });
});
