import { readDocuments } from "@mas/read";
import { expect, test } from "vitest";
import { pickedFiles } from "../files/gather.js";
import { Library } from "./library.js";

const newLibrary = () =>
  new Library(async ({ name, load }, options) => {
    const bytes = new Uint8Array(await (await load()).arrayBuffer());
    return { documents: await readDocuments({ name, bytes }, options), warnings: [] };
  });
const filesOf = (texts: Record<string, string | Buffer>) =>
  pickedFiles(Object.entries(texts).map(([name, text]) => new File([text], name)));
const idsIn = (library: Library) => library.documents.value.map(({ id }) => id);
const textsOf = (documents) => documents.value.map(({ text }) => text);
const THIRD = "A storm closed the only school on the island.";
const FOURTH = "Bakers expect dearer bread by summer.";
const TEXT = "The ferry sank in the night.";
const OTHER = "The bridge fell in the morning.";

test("the example stays until one of the user's own files can be read", async () => {
  const library = newLibrary();
  await library.loadExample();
  await library.addFiles(filesOf({ "empty.txt": "" }));
  expect(library.isExample.value).toBe(true);
  expect(library.problems.value[0].message).toMatch(/^empty\.txt: /);
  await library.addFiles(filesOf({ "a.txt": TEXT }));
  expect(idsIn(library)).toEqual(["a.txt"]);
});

test("a corrected file replaces the old one in its place, unless both are kept", async () => {
  const library = newLibrary();
  const corrected = TEXT.replace("night", "morning");
  await library.addFiles(filesOf({ "news/a.txt": TEXT, "news/b.txt": OTHER }));
  await library.addFiles(filesOf({ "a.txt": TEXT }));
  expect(library.history.change.value.message).toBe("Already here: news/a.txt.");
  await library.addFiles(filesOf({ "a.txt": corrected }));
  expect(library.documents.value).toMatchObject([{ id: "news/a.txt", text: corrected }, { text: OTHER }]);
  library.history.change.value.instead.act();
  expect(textsOf(library.documents)).toEqual([TEXT, OTHER, corrected]);
});

test("another text under an old name is another document, unless the user says otherwise", async () => {
  const library = newLibrary();
  for (const text of [TEXT, OTHER]) await library.addFiles(filesOf({ "a.txt": text }));
  expect(library.history.change.value.message).toBe("Added 1 document. Kept the earlier a.txt too.");
  expect(idsIn(library)).toEqual(["a.txt", "a.txt (2)"]);
  library.history.change.value.instead.act();
  expect(library.documents.value).toMatchObject([{ id: "a.txt", text: OTHER }]);
});

test.each([
  ["new rows", [OTHER, THIRD], ["export.csv#1", "export.csv#2", "export.csv (2)#1", "export.csv (2)#2"]],
  ["all rows so far", [THIRD, TEXT, FOURTH, OTHER], [1, 2, 3, 4].map((row) => `export.csv#${row}`)],
  [
    "some old rows",
    [FOURTH, OTHER, THIRD],
    ["export.csv#1", "export.csv#2", ...[1, 2, 3].map((row) => `export.csv (2)#${row}`)],
  ],
])("tomorrow's export with %s has only those known that were marked", async (_, rows, names) => {
  const library = newLibrary();
  const add = (texts: string[]) => library.addFiles(filesOf({ "export.csv": ["text", ...texts].join("\n") }));
  await add([TEXT, FOURTH]);
  library.markKnown(library.documents.value, true);
  await add(rows);
  expect(textsOf(library.fresh).sort()).toEqual([OTHER, THIRD].sort());
  expect(idsIn(library).map((id) => library.nameOf(id))).toEqual(names);
});

test("a known document stays beside its correction, which is new", async () => {
  const library = newLibrary();
  const corrected = TEXT.replace("night", "morning");
  await library.addFiles(filesOf({ "a.txt": TEXT }));
  library.markKnown(library.documents.value, true);
  await library.addFiles(filesOf({ "a.txt": corrected }));
  expect([textsOf(library.known), textsOf(library.fresh)]).toEqual([[TEXT], [corrected]]);
});

test("a file that could not be read in its folder gets its place when it is chosen by itself", async () => {
  const library = newLibrary();
  await library.addFiles(filesOf({ "d/a.txt": "", "d/b.txt": OTHER }));
  await library.addFiles(filesOf({ "a.txt": TEXT }));
  expect([idsIn(library), library.problems.value]).toEqual([["d/a.txt", "d/b.txt"], []]);
});

test("two tabs that change the documents at once lose nothing, and bring nothing back", async () => {
  const [one, other] = [newLibrary(), newLibrary()];
  await one.addFiles(filesOf({ "a.txt": TEXT, "b.txt": OTHER }));
  const base = structuredClone(one.saved);
  other.restore(base);
  one.remove([one.documents.value[0]], "a.txt");
  await one.addText(THIRD);
  await other.addText(FOURTH);
  other.markKnown(other.documents.value.slice(1), true);
  other.restore(other.merge({ base, mine: other.saved, theirs: structuredClone(one.saved) }));
  expect(idsIn(other)).toEqual(["b.txt", "Pasted text", "Pasted text (2)"]);
  expect([textsOf(other.known), textsOf(other.fresh)]).toEqual([[OTHER, FOURTH], [THIRD]]);
  other.history.undo();
  expect(other.documents.value).toHaveLength(3);
});

test("a pasted link is refused, and a text that has one is not", async () => {
  const library = newLibrary();
  await expect(library.addText(" https://news.example/a\nwww.news.example/b\n")).rejects.toThrow(
    "fetches nothing",
  );
  await library.addText(`https://news.example/a\n\n${TEXT}`);
  expect(library.documents.value).toHaveLength(1);
});

test("a version that cannot be read does not replace one that could", async () => {
  const library = newLibrary();
  for (const text of [TEXT, ""]) await library.addFiles(filesOf({ "a.txt": text }));
  expect([idsIn(library), library.problems.value.length]).toEqual([["a.txt"], 1]);
});

test("chosen files are read though their names start with a dot, or repeat", async () => {
  const library = newLibrary();
  await library.addFiles(
    pickedFiles([new File([TEXT], "a.txt"), new File([OTHER], "a.txt"), new File([TEXT], ".b.txt")]),
  );
  expect(idsIn(library).sort()).toEqual([".b.txt", "a.txt", "a.txt (2)"]);
});

test("a table is asked for its encoding and then its date order, and gets its place back", async () => {
  const library = newLibrary();
  const table = Buffer.from("id,date,text\n1,01/02/2024,The café on the quay closed in the night.", "latin1");
  await library.addFiles(filesOf({ "a.csv": table, "b.txt": TEXT }));
  const attempt = () => library.problems.value[0].attempt;
  await library.retry([attempt()], { encoding: "windows-1252" });
  expect(attempt().questions).toEqual(["encoding", "dateOrder"]);
  await library.retry([attempt()], { dateOrder: "dmy" });
  expect(library.problems.value).toEqual([]);
  expect(library.documents.value[0]).toMatchObject({
    date: "2024-02-01",
    text: expect.stringContaining("café"),
  });
  expect(library.nameOf(idsIn(library)[0])).toBe("a.csv#1");
});

test("pasted text is refused if it is here already, under whatever name", async () => {
  const library = newLibrary();
  await library.addText(OTHER);
  await library.addText(TEXT);
  await expect(library.addText(` ${TEXT}\n`)).rejects.toThrow("here already, as Pasted text (2).");
  expect(library.documents.value).toHaveLength(2);
});

test("removals are undone one by one, with their marks", async () => {
  const library = newLibrary();
  await library.addFiles(filesOf({ "a.txt": TEXT, "b.txt": OTHER }));
  const [first] = library.documents.value;
  library.markKnown([first], true);
  library.remove([first], "a.txt");
  library.clear();
  library.history.undo();
  expect(idsIn(library)).toEqual(["b.txt"]);
  library.history.undo();
  expect([idsIn(library), library.known.value]).toEqual([["a.txt", "b.txt"], [first]]);
});

test("documents that are too old to undo are still saved when all the rest is undone", async () => {
  const library = newLibrary();
  for (let file = 0; file < 25; file++) await library.addFiles(filesOf({ [`${file}.txt`]: TEXT }));
  while (library.history.change.value) library.history.undo();
  expect(library.saved?.entries).toHaveLength(5);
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
