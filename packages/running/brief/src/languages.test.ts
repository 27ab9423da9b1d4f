import { expect, test } from "vitest";
import { brief, parseMemory } from "./index.js";

const NEWS = Object.entries({
  flood1:
    "Die Stadt Passau hat wegen des Hochwassers der Donau die Altstadt räumen lassen. Rund 800 Menschen mussten ihre Wohnungen verlassen.",
  flood2:
    "Die Altstadt von Passau ist geräumt worden, weil das Hochwasser der Donau weiter steigt. Etwa 800 Menschen sind in Turnhallen.",
  strike:
    "Die Lokführer haben für die nächste Woche einen Streik angekündigt, weil die Bahn ihnen nicht mehr Lohn zahlen will.",
  storm1: "台风周一凌晨在福建沿海登陆，造成至少12人死亡，超过30万人被转移。",
  storm2: "福建省政府说，台风登陆已造成12人死亡，沿海30万人被转移到安全地带。",
  english: "The city of Passau has cleared its Altstadt, and said that 800 people were moved from the Donau.",
}).map(([id, text]) => ({ id, text }));
const idsOf = ({ briefing }) =>
  briefing.stories.map(({ documents }) => documents.map(({ id }) => id).join()).sort();

test("a briefing has stories in each language, and none in two", async () => {
  expect(idsOf(await brief(NEWS))).toEqual(["english", "flood1,flood2", "storm1,storm2", "strike"]);
});

test("a query finds stories by their language's own stems", async () => {
  expect(idsOf(await brief(NEWS, { query: "台风" }))).toEqual(["storm1,storm2"]);
  expect(idsOf(await brief(NEWS, { query: "Streiks" }))).toContain("strike");
});

test("the memory knows a story in another language when it goes on", async () => {
  const summarize = async () => ({ text: "", sentences: [], documents: [], notes: [] });
  const { memory } = await brief([NEWS[0]], { summarize });
  const next = await brief([NEWS[1]], { memory: parseMemory(JSON.parse(JSON.stringify(memory))) });
  expect(next.briefing.stories.map(({ isUpdate }) => isUpdate)).toEqual([true]);
});
