import { countWords } from "@mas/tree";
import { expect, test } from "vitest";
import { passages, summarize } from "./node.js";

const AID =
  "Ministerpräsidentin Eva Lang versprach den Betroffenen eine Soforthilfe von 5000 Euro je Haushalt.";
const GERMAN = [
  `Nach tagelangem Regen hat die Stadt Passau am Montag, dem 3. Juni, die Altstadt räumen lassen. Rund 800 Menschen mussten ihre Wohnungen verlassen. Der Pegel der Donau stieg bis zum Abend auf 9,70 Meter. ${AID}`,
  `Die Altstadt von Passau ist wegen des Hochwassers geräumt worden. ${AID} Verletzt wurde nach Angaben der Polizei niemand. Der Wetterdienst erwartet ab Mittwoch trockenes Wetter.`,
].map((text, at) => ({ id: `de${at}`, text, date: "2024-06-04" }));
const ENGLISH = { id: "en", text: "The council said that the old bridge has been closed." };
const UNSPACED = {
  zh: "台风周一凌晨在福建沿海登陆，造成至少12人死亡。省政府表示，部分地区停电，数百间房屋倒塌。全省中小学停课，两百多个航班被取消。",
  ja: "政府は15日、最低賃金を引き上げると発表した。引き上げ幅は過去最大で、10月から適用される。中小企業の団体は人件費の増加に懸念を示している。",
  th: "ฝนตกหนักทำให้เกิดน้ำท่วมในจังหวัดเชียงใหม่เมื่อวันจันทร์\n\nผู้ว่าราชการจังหวัดกล่าวว่าระดับน้ำจะลดลงภายในสามวัน\n\nโรงเรียนทุกแห่งในเขตเมืองปิดทำการจนถึงวันศุกร์",
};

test.each(["default", "coverage", "lead"] as const)("%s prints whole German sentences", async (method) => {
  const summary = await summarize(GERMAN, { words: 30, method });
  expect(summary).toMatchObject({ language: "de", method });
  expect(summary.text).toMatch(/^[^.]*Passau/);
  expect(summary.words).toBeLessThanOrEqual(30);
  for (const { text, source, edits } of summary.sentences) {
    expect(GERMAN.find(({ id }) => id === source.document)?.text.slice(source.start, source.end)).toBe(text);
    expect(edits).toEqual([]);
  }
});

test.each(Object.entries(UNSPACED))("keeps the budget in %s, and adds no stop", async (language, text) => {
  const summary = await summarize(text, { words: 20 });
  expect(summary.language).toBe(language);
  expect(summary.words).toBeGreaterThan(8);
  expect(summary.words).toBeLessThanOrEqual(20);
  expect(countWords(text)).toBeGreaterThan(20);
  for (const sentence of summary.sentences) expect(text).toContain(sentence.text);
});

test("a summary is in one language, and names what it left out", async () => {
  const { language, notes } = await summarize([ENGLISH, ...GERMAN], { words: 30 });
  expect([language, notes]).toEqual(["de", ["This is in German, so it leaves out en (English)."]]);
  expect((await summarize([ENGLISH])).language).toBe("en");
  expect((await summarize([ENGLISH], { language: "nl" })).language).toBe("nl");
});

test.each(["ma-ilp", "icsi", "ness2"] as const)("%s reads only English", async (method) => {
  await expect(summarize(GERMAN, { method })).rejects.toThrow(
    /only English.*German.*default, coverage, lead/,
  );
});

test("a question's words lead to its answer, which the same words support", async () => {
  const query = "Wie hoch ist die Soforthilfe für Haushalte?";
  const { sentences, answered } = await summarize(GERMAN, { words: 30, query });
  expect(sentences[0]).toMatchObject({ text: AID, conflicts: [], sourceCount: { telling: 2, total: 2 } });
  expect(answered).toBeUndefined();
  expect((await passages(GERMAN, { query, words: 15 })).text).toBe(AID);
  expect((await summarize(GERMAN, { query: "Wer gewann das Fußballspiel?" })).answered).toBe(false);
});

test("nothing is new only if every sentence was read word for word", async () => {
  const [{ text }] = GERMAN;
  expect(await summarize(text, { known: [text] })).toMatchObject({ anythingNew: false, language: "de" });
  const update = await summarize(text.replace("mussten", "mussten nicht"), { known: [text] });
  expect(update).toMatchObject({
    text: expect.stringMatching(/^Rund 800[^.]*nicht[^.]*\.$/),
    anythingNew: true,
  });
});

test("a pin holds, and an English expert may still be left out", async () => {
  const start = GERMAN[1].text.indexOf("Der Wetterdienst");
  const pins = [{ document: "de1", start, end: GERMAN[1].text.length }];
  expect((await summarize(GERMAN, { words: 30, pins, without: ["dates"] })).text).toContain("Wetterdienst");
});
