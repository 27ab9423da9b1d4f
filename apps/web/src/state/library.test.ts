import { readDocuments } from "@mas/read";
import { expect, test } from "vitest";
import { pickedFiles } from "../files/gather.js";
import { Library } from "./library.js";

const newLibrary = () =>
  new Library(async ({ name, load }, options) => {
    const bytes = new Uint8Array(await (await load()).arrayBuffer());
    return { documents: await readDocuments({ name, bytes }, options), warnings: [] };
  });
const filesOf = (texts: Record<string, string>) =>
  pickedFiles(Object.entries(texts).map(([name, text]) => new File([text], name)));
const idsIn = (library: Library) => library.documents.value.map(({ id }) => id);
const TEXT = "The ferry sank in the night.";

test("the example stays until one of the user's own files can be read", async () => {
  const library = newLibrary();
  await library.loadExample();
  await library.addFiles(filesOf({ "empty.txt": "" }));
  expect(library.isExample.value).toBe(true);
  expect(library.problems.value[0].message).toMatch(/^empty\.txt: /);
  await library.addFiles(filesOf({ "a.txt": TEXT }));
  expect(idsIn(library)).toEqual(["a.txt"]);
});

test("a file that is added twice counts once, and another of the same name is kept", async () => {
  const library = newLibrary();
  for (const text of [TEXT, TEXT, "The bridge fell in the morning."])
    await library.addFiles(filesOf({ "a.txt": text }));
  expect(idsIn(library)).toEqual(["a.txt", "a.txt (2)"]);
});

test("folders are walked in the order of names, without hidden files", async () => {
  const library = newLibrary();
  await library.addFiles(
    filesOf({ "d/10.txt": TEXT, "d/.git/x.txt": TEXT, "d/3/z.txt": TEXT, "d/2.txt": TEXT }),
  );
  expect(idsIn(library)).toEqual(["d/2.txt", "d/3/z.txt", "d/10.txt"]);
});

test("clearing drops the files that are still being read", async () => {
  const library = newLibrary();
  const loading = library.loadExample();
  library.clear();
  await loading;
  expect([idsIn(library), library.reading.value]).toEqual([[], undefined]);
});
