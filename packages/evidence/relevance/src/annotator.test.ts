import { expect, test, vi } from "vitest";
import { bearingOn, relevance } from "./index.js";
import { sentencesOf, WILDFIRE } from "./reading.fixture.js";

const ask = (query, sentences = WILDFIRE) =>
  relevance.annotate({ documents: [], sentences, query: sentencesOf(query) }, relevance.model, []);

test("without a query, the model is not loaded", () => {
  const load = vi.fn();
  expect(relevance.annotate({ sentences: WILDFIRE, query: [] }, { load }, [])).toBeUndefined();
  expect(load).not.toHaveBeenCalled();
});

test.each([
  ["When can tourists return?", "October"],
  ["How many died?", "97"],
  ["how much will reconstruction cost", "5.5"],
  ["Who is the governor?", "Mara"],
  ["Where are the survivors?", "Averly"],
  ["death toll", "97"],
])("%s is answered by %s", async (query, word) => {
  const { answered, isTopic, questions } = await ask(query);
  expect({ answered, isTopic }).toEqual({ answered: true, isTopic: false });
  const [{ sentence, words }] = questions[0].answers;
  const likeliest = words.toSorted((a, b) => b.chance - a.chance).slice(0, 2);
  expect(likeliest.map(({ token }) => WILDFIRE[sentence].tokens[token].text)).toContain(word);
});

test("a reason is found by its cue", async () => {
  expect((await ask("Why did the fire start?")).questions[0].answers[0].sentence).toBe(3);
});

test.each([
  "Has the power company been sued?",
  "zebra",
  "Who won the World Cup?",
  "Describe the spread of malaria in tropical countries.",
])("%s is not answered", async (query) => expect((await ask(query)).answered).toBe(false));

test.each([
  "Kestrel Bay wildfire",
  "What happened?",
  "What happened in Kestrel Bay?",
  "The wildfire.\nDescribe the damage and the plans for rebuilding.",
])("%s is a topic", async (query) =>
  expect(await ask(query)).toMatchObject({ isTopic: true, answered: true }),
);

test("key words that run through the articles are a topic, and a detail is not", async () => {
  const article = "The coach spoke.\nThe team met.\nFans waited.\nHe took ephedra.\nEphedra is a herb.";
  const sentences = sentencesOf(article, article, `${article}\nHis insurance had lapsed.`);
  expect(await ask("ephedra", sentences)).toMatchObject({ isTopic: true, answered: true });
  expect(await ask("insurance", sentences)).toMatchObject({ isTopic: false, answered: true });
});

test("key words that ask for a detail of the subject are a topic with an answer", async () => {
  expect(await ask("Kestrel Bay wildfire survivors")).toMatchObject({
    isTopic: true,
    questions: [{ text: "Kestrel Bay wildfire survivors" }],
  });
  expect((await ask("Kestrel Bay wildfire")).questions).toEqual([]);
});

test("a name is found when the articles write it as one word", async () => {
  const sentences = sentencesOf("DeVenne resigned.", "The board thanked DeVenne.");
  expect(await ask("De Venne", sentences)).toMatchObject({ isTopic: true, answered: true });
});

test("each of two questions is judged apart", async () => {
  const { answered, questions } = await ask("How many died?\nWho was arrested for fraud?");
  expect([answered, ...questions.map(({ isAnswered }) => isAnswered)]).toEqual([true, true, false]);
});

test("text with no content word has no answer", async () => {
  expect(await ask("Who died?", sentencesOf("It is."))).toMatchObject({ answered: false });
});

test("a story bears on a query in other words", async () => {
  const stories = [
    "Visitors may go back to the island in October.",
    "The central bank raised its rates.",
    "",
  ];
  expect((await bearingOn("tourists", stories)).map((share) => share >= 0.5)).toEqual([true, false, false]);
});

test("a heading or a speaker stands for words that its sentences do not repeat", async () => {
  const lines = ["Widget draws charts.", "Run the script in the top folder.", "Write to the mailing list."];
  const sentences = sentencesOf(lines.join("\n")).map((sentence) => ({ ...sentence, start: sentence.id }));
  const best = async (query, structure) => {
    const reading = { documents: [{ id: "d0", ...structure }], sentences, query: sentencesOf(query) };
    const [{ answers, isAnswered }] = (await relevance.annotate(reading, relevance.model, [])).questions;
    return isAnswered && answers[0].sentence;
  };
  const headings = ["Widget", "Installation", "Support"].map((text, start) => ({ start, text, level: 2 }));
  expect(await best("How do I install it?", { headings })).toBe(1);
  expect(await best("Where can I get support?", { headings })).toBe(2);
  const turns = ["Priya", "Tom", "Ana"].map((speaker, start) => ({ start, speaker }));
  expect(await best("What did Ana say?", { turns })).toBe(2);
});

test.each([
  "Inspectors are still looking for the cause of the derailment.",
  "It left the track because a rail had cracked in the frost.",
])("why is not answered by a lead that repeats the question, but by: %s", async (cause) => {
  const sentences = sentencesOf(
    `A freight train derailed near Dorne on Monday, closing the main line.
    ${cause}
    Buses will carry passengers until Friday.`,
  );
  expect((await ask("Why did the train derail?", sentences)).questions[0].answers[0].sentence).toBe(1);
});
