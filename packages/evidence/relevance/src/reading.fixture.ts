/** Each text is a document, with a sentence a line. */
export function sentencesOf(...texts) {
  const lines = texts.flatMap((text, at) =>
    text.split("\n").map((line, index) => ({ text: line.trim(), index, document: `d${at}` })),
  );
  return lines.map((line, id) => ({
    ...line,
    id,
    paragraph: 0,
    start: 0,
    end: line.text.length,
    tokens: [...line.text.matchAll(/\w+(?:[-.,]\w+)*|\S/g)].map(({ 0: text, index }) => ({
      text,
      start: index,
      end: index + text.length,
    })),
  }));
}

export const WILDFIRE = sentencesOf(
  `A wildfire destroyed the town of Kestrel Bay and killed 97 people.
  High winds drove the wildfire through the old harbour of Kestrel Bay.
  The west coast of the island will reopen to visitors on October 8, Governor Mara Venn said.`,
  `The wildfire in Kestrel Bay began because a fallen power line set dry grass alight.
  Rebuilding is expected to cost $5.5 billion.
  Survivors are sheltering in Averly, where the schools have closed.`,
);

/** Six small stories, each with questions of both sorts. */
export const QUESTION_CLUSTERS = ["flood", "fire", "storm", "quake", "blast", "crash"].map((event, at) => ({
  corpus: "toy",
  sentences: sentencesOf(
    `A sudden ${event} struck the old town during the night.
    The ${event} injured ${12 + at} people near the river.
    Repairs to the school will cost $${3 + at} million, the mayor said.`,
  ),
  questions: [
    { question: "How many people were injured?", answer: new RegExp(`${12 + at}`) },
    { question: "What will repairs cost?", answer: /\$\d million/ },
    { question: "Who won the chess match?" },
    { question: "When is the trial?" },
  ],
}));

/** It gives each word a direction by its letters, and a sentence the sum of its words'. */
export const toyTeacher = {
  name: "toy-teacher",
  words: ["zebra"],
  embed: async (texts) =>
    texts.map((text) => {
      const vector = new Float32Array(12);
      for (const word of text.toLowerCase().match(/[a-z]+/g)) {
        const code = [...word].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0);
        for (const at of vector.keys()) vector[at] += Math.sin(code * (at + 1));
      }
      return vector;
    }),
};
