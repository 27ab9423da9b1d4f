import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { parseAtomFeed } from "feedsmith";
import { describe, expect, test, vi } from "vitest";
import { feedOf, serve } from "../../../../packages/base/fetch/src/server.fixture.js";
import { BRIDGE, EXAMPLES, enterFolder, FERRY, jsonLines, mas } from "../cli.fixture.js";

const [MONDAY, TUESDAY] = ["monday", "tuesday"].map((day) => join(EXAMPLES, "news", day));
const headlinesOf = ({ stories }) => stories.map(({ headline }) => headline);

async function brief(flags, ...inputs) {
  const { status, stdout, stderr } = await mas(`brief --format json ${flags}`.trim(), ...inputs);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

test("each article is in one story, a wire copy counts once, and --top lists the rest", async () => {
  const { stories, documents } = await brief("--top 2 --words 30", MONDAY);
  expect(stories.map(({ documents, sourceCount }) => [documents.length, sourceCount])).toEqual([
    [3, 3],
    [3, 2],
    [2, 2],
    [1, 1],
    [1, 1],
  ]);
  expect(new Set(stories.flatMap((story) => story.documents)).size).toBe(10);
  expect(documents.filter(({ url, source, text }) => url && source && !text)).toHaveLength(10);
  expect(stories.map(({ summary }) => summary && summary.words <= 30)).toEqual([
    true,
    true,
    undefined,
    undefined,
    undefined,
  ]);
  expect(stories[0].summary.text).toMatch(/fire/i);
});

test.each(["text", "markdown", "html"])(
  "--format %s gives every headline, with citations and links",
  async (format) => {
    const { stdout } = await mas(`brief --top 1 --format ${format}`, MONDAY);
    for (const part of [
      "7 October 2024",
      "3 sources",
      "[1]",
      "More stories",
      "Dairy recalls cheese",
      ".example/dairy",
    ])
      expect(stdout).toContain(part);
  },
);

test("--format atom is a feed, whose entries keep their ids and whose texts stay text", async () => {
  const title = "<b>Bridge</b> & ]]> \u0007ferry";
  enterFolder({
    "a.jsonl": jsonLines({ title, text: `${BRIDGE} It is <i>old</i> ]]> now.`, date: "2024-10-01" }),
  });
  const atom = async () => (await mas("brief --top 1 --format atom a.jsonl", MONDAY)).stdout;
  const first = await atom();
  const { entries, updated } = parseAtomFeed(first);
  expect(await atom()).toBe(first);
  expect(new Set(entries.map(({ id }) => id)).size).toBe(6);
  expect(updated).toBe("2024-10-07T15:45:00.000Z");
  expect(entries[0].content.value).toMatch(/3 sources[\s\S]*fire/i);
  expect(entries.map(({ title }) => title.value)).toContainEqual(expect.stringContaining("& ]]>"));
  expect(first).not.toContain("\u0007");
});

test("--since keeps recent and undated stories, and says what it left out", async () => {
  enterFolder({ "undated.txt": BRIDGE });
  const briefing = await brief("--top 0 --since 2024-10-08 undated.txt", TUESDAY);
  expect(briefing.stories.map(({ date }) => date).sort()).toEqual([
    ...Array(4).fill("2024-10-08"),
    undefined,
  ]);
  expect(briefing.leftOut.old).toHaveLength(3);
  expect(briefing.notes).toEqual([
    "Left out: 3 articles on stories from before 2024-10-08.",
    "Stories with no date are kept.",
  ]);
  expect((await brief("--top 0 --since 3d", TUESDAY)).stories).toEqual([]);
  for (const day of ["2024-02-30", "08/10/2024", "soon"])
    expect((await mas("brief --since", day, TUESDAY)).status).toBe(2);
});

test("--query keeps the stories that bear on it", async () => {
  const briefing = await brief("--query mortgages", MONDAY);
  expect(headlinesOf(briefing)).toEqual([expect.stringMatching(/rate/)]);
  expect([briefing.stories[0].summary.text, briefing.leftOut.offTopic.length]).toEqual([
    expect.stringMatching(/mortgage/),
    7,
  ]);
  expect((await brief("--query volcanoes", MONDAY)).stories).toEqual([]);
});

test("a story that cannot be summarized is listed, with a warning", async () => {
  enterFolder({ "a.txt": BRIDGE });
  const { status, stdout, stderr } = await mas("brief a.txt --words 1 --extractive");
  expect([status, stdout.includes("Orrin bridge")]).toEqual([0, true]);
  expect(stderr).toContain("is listed with no summary");
});

test("the folders of an OPML list are sections, a failed feed is named, and --mute may be repeated", async () => {
  const { url } = await serve({ "/roads": feedOf({ title: "Bridge stays shut", text: BRIDGE }) });
  const feed = (path) => `<outline text="${path}" xmlUrl="${url}/${path}"/>`;
  enterFolder({
    "feeds.opml": `<opml><body><outline text="Transport">${feed("roads")}${feed("rail")}</outline></body></opml>`,
  });
  const { stdout } = await mas("brief feeds.opml --no-cache --top 0 --mute chess --mute cheese", MONDAY);
  expect(stdout).toMatch(
    /Could not read .*rail.*== Transport ==\s+- Bridge stays shut.*2 articles that you muted/s,
  );
  expect(stdout).not.toMatch(/chess|cheese/);
});

describe("--memory", () => {
  test("the next day has the new stories, and the news in a continuing one", async () => {
    enterFolder();
    await brief("--memory told.json", MONDAY);
    const tuesday = await brief("--memory told.json", TUESDAY);
    const [fire, ...splitOff] = tuesday.stories.filter(({ headline }) => headline.includes("Skarn"));
    expect([fire.isUpdate, fire.sourceCount, splitOff]).toEqual([true, 2, []]);
    expect(fire.summary.text).toMatch(/31 houses|contained|power line/);
    expect(fire.summary.text).not.toContain("300 firefighters");
    expect(headlinesOf(tuesday).join()).toMatch(/Cyberattack.*Beavers/i);
    expect(headlinesOf(tuesday).join()).not.toMatch(/chess|cheese|warship|bank/);
    const again = await brief("--memory told.json", TUESDAY);
    expect([again.stories, again.leftOut.told.length]).toEqual([[], 9]);
  });

  test("a story that was only listed may be summarized later, but is not listed twice", async () => {
    enterFolder();
    const first = await brief("--memory told.json --top 1", MONDAY);
    expect(headlinesOf(await brief("--memory told.json --top 1", MONDAY))).toEqual([
      first.stories[1].headline,
    ]);
  });

  test("an article is forgotten two weeks after it was last in the input", async () => {
    enterFolder({
      "a.txt": BRIDGE,
      "b.txt": "Growers in the Wendle Valley lost half of their apples to frost.",
    });
    const briefOn = async (day, file) => {
      vi.setSystemTime(day);
      return (await brief("--memory told.json", file).finally(vi.useRealTimers)).stories.length;
    };
    await briefOn("2024-10-01", "a.txt");
    expect(await briefOn("2024-10-14", "a.txt")).toBe(0);
    await briefOn("2024-10-27", "b.txt");
    expect(readFileSync("told.json", "utf8")).toContain("Orrin");
    await briefOn("2024-10-30", "b.txt");
    expect(readFileSync("told.json", "utf8")).not.toContain("Orrin");
  });

  test("two runs at once lose nothing", async () => {
    enterFolder({ "a.txt": BRIDGE, "b.txt": FERRY });
    const run = (file) => mas(`brief --memory told.json ${file} -o ${file}.out`);
    await Promise.all([run("a.txt"), run("b.txt")]);
    expect((await brief("--memory told.json a.txt b.txt")).leftOut.told).toEqual(["a.txt", "b.txt"]);
  });

  test("what a killed run left is cleared away, and a backup is not", async () => {
    enterFolder({ "a.txt": BRIDGE, "told.json.3141592653": "{", "told.json.20240101": "{}" });
    mkdirSync("told.json.lock");
    for (const left of ["told.json.lock", "told.json.3141592653"]) utimesSync(left, 1e9, 1e9);
    await brief("--memory told.json a.txt");
    expect(readdirSync(".").sort()).toEqual(["a.txt", "told.json", "told.json.20240101"]);
  });

  test("a memory of format 1 opens", async () => {
    const stored = readFileSync(join(import.meta.dirname, "../brief/fixtures/memory-format-1.json"));
    enterFolder({ "told.json": stored, "a.txt": BRIDGE });
    expect((await brief("--memory told.json a.txt")).leftOut.told).toEqual(["a.txt"]);
  });

  test.each([
    ['{"format":"mas-brief-memory","formatVersion":1,"articles":[{"dig', "is damaged"],
    ['{"format":"mas-brief-memory","formatVersion":1,"articles":[{"digest":1}]}', "is damaged"],
    ['{"name":"my-project"}', "is not a memory"],
    ['{"format":"mas-brief-memory","formatVersion":2}', "Upgrade mas"],
  ])("%s is refused and left as it is", async (contents, message) => {
    enterFolder({ "told.json": contents });
    const { status, stdout, stderr } = await mas("brief --memory told.json", MONDAY);
    expect([status, stdout, readFileSync("told.json", "utf8")]).toEqual([1, "", contents]);
    expect(stderr).toContain(message);
  });

  test("nothing is remembered of a briefing that could not be written", async () => {
    enterFolder({ "a.txt": BRIDGE });
    expect((await mas("brief a.txt --memory told.json -o /dev/full")).status).toBe(1);
    expect(existsSync("told.json")).toBe(false);
  });

  test.each(["--memory out -o ./out", "--memory a.txt", "--memory ."])("%s is refused", async (flags) => {
    enterFolder({ "a.txt": BRIDGE });
    expect((await mas(`brief a.txt ${flags}`)).status).toBe(2);
  });
});

describe("summarize", () => {
  test("names mas brief for several stories, and not for one", async () => {
    expect((await mas("summarize --words 30", MONDAY)).stderr).toContain("use mas brief");
    expect((await mas("summarize --words 30", join(EXAMPLES, "articles"))).stderr).not.toContain("mas brief");
    expect((await brief("--top 0", join(EXAMPLES, "articles"))).stories).toHaveLength(1);
  });

  test("prints bullets, and a timeline in the order of events", async () => {
    const text =
      "The council reopened the Orrin bridge on Friday. A lorry struck the Orrin bridge on Monday. Engineers think that the repairs will last.";
    enterFolder({ "a.jsonl": jsonLines({ text, date: "2024-10-11" }) });
    const linesOf = async (format) =>
      (await mas(`summarize a.jsonl --method lead --format ${format}`)).stdout.trimEnd().split("\n");
    expect(await linesOf("bullets")).toEqual(text.split(/(?<=\.) /).map((sentence) => `- ${sentence}`));
    expect(await linesOf("timeline")).toEqual([
      "2024-10-07: A lorry struck the Orrin bridge on Monday.",
      "2024-10-11: The council reopened the Orrin bridge on Friday.",
      "2024-10-11 (reported): Engineers think that the repairs will last.",
    ]);
  });
});
