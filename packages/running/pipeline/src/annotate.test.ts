import { annotationOf } from "@mas/experts";
import { expect, test, vi } from "vitest";
import { componentsOf, prepare, run } from "./index.js";
import { expert, NEWS, parser, recipeOf, summarize } from "./pipeline.fixture.js";

const annotator = (name, annotate, rest = {}) => expert(name, { annotate: vi.fn(annotate), ...rest });
/** Tells the reader what the annotator found. */
const reporting = (name, needed) =>
  expert(name, { needs: [needed], conclude: (cluster) => ({ notes: [`${annotationOf(cluster, needed)}`] }) });

test("an asynchronous annotator runs once, for two experts and two runs", async () => {
  const count = annotator("count", async ({ sentences }) => sentences.length);
  const prepared = await prepare(NEWS, recipeOf([reporting("one", count), reporting("two", count)]), {
    parser,
  });
  await run(prepared);
  expect((await run(prepared)).notes).toEqual(["4", "4"]);
  expect(count.annotate).toHaveBeenCalledOnce();
});

test("a reading that is prepared again keeps its annotations", async () => {
  const count = annotator("count", () => 4);
  const recipe = recipeOf([reporting("one", count)]);
  const { reading } = await prepare(NEWS, recipe, { parser });
  await run(await prepare(reading, recipe, { parser }));
  expect(count.annotate).toHaveBeenCalledOnce();
});

test("one that needs trees waits for the parser, and so does one that needs it", async () => {
  const trees = annotator("trees", (_, __, parsed) => parsed.filter(({ tree }) => tree).length, {
    afterParsing: true,
  });
  const double = annotator("double", async (reading) => 2 * annotationOf(reading, trees), { needs: [trees] });
  const recipe = recipeOf([reporting("one", double)]);
  const prepared = await prepare(NEWS, recipe, { parser });
  expect([...prepared.reading.annotations.keys()]).toEqual([]);
  expect((await run(prepared)).notes).toEqual(["8"]);
  expect(trees.annotate).toHaveBeenCalledOnce();
  expect(componentsOf(recipe).map(({ name }) => name)).toEqual(["trees", "double", "one"]);

  const forTraining = await prepare(NEWS, recipe, { parser, parseAll: true });
  expect(Object.fromEntries(forTraining.reading.annotations)).toEqual({ trees: 4, double: 8 });
});

test("an expert of weight zero is not asked, and nor is its annotator", async () => {
  const count = annotator("count", () => 4);
  expect((await summarize([{ expert: reporting("one", count), weight: 0 }])).notes).toEqual([]);
  expect(count.annotate).not.toHaveBeenCalled();
});

test("an annotator that fails is named", async () => {
  const broken = annotator("broken", () => Promise.reject(new Error("no luck")));
  await expect(summarize([reporting("one", broken)])).rejects.toMatchObject({
    code: "expert",
    message: 'The annotator "broken" failed: no luck.',
  });
});
