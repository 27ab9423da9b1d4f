import { expect, it } from "vitest";
import { enterFolder, mas } from "../cli.fixture.js";

const COST = "Repairs to the sea wall will cost about $30 million.";
const FILES = { "a.txt": `A storm flooded the streets of Marrow Bay. ${COST}` };

it("prints each passage after the number of its source", async () => {
  enterFolder(FILES);
  expect((await mas("passages a.txt --query cost --words 10")).stdout).toBe(
    `[1] ${COST}\n\nSources:\n[1] a.txt\n`,
  );
});

it("gives the JSON of a summary", async () => {
  enterFolder(FILES);
  expect(
    JSON.parse((await mas("passages a.txt --query cost --words 10 --format json")).stdout),
  ).toMatchObject({
    text: COST,
    sentences: [{ source: { document: "a.txt", text: COST } }],
  });
});

it("needs a query", async () => {
  enterFolder(FILES);
  expect(await mas("passages a.txt")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--query"),
  });
});
