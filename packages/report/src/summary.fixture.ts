const text = [
  "Rain fell on the upper valley for six days.",
  "The Halden dam, which was built in 1931, burst on Monday. Nobody was hurt.",
  "Engineers had warned of cracks.",
  "Repairs will cost $30 million.",
].join("\n\n");

function spanOf(part) {
  return [text.indexOf(part), text.indexOf(part) + part.length];
}

function sourceOf(sentence) {
  const [start, end] = spanOf(sentence);
  return { document: "dam.txt", start, end, text: sentence };
}

const sentences = [
  {
    text: "The Halden dam burst in March 2021.",
    source: sourceOf("The Halden dam, which was built in 1931, burst on Monday."),
    kept: [spanOf("The Halden dam"), spanOf("burst"), [spanOf("Monday")[1], spanOf("Monday.")[1]]],
    edits: [{ span: spanOf("on Monday"), text: "in March 2021", reason: "date" }],
    rules: ["NP → NP , SBAR , ⇒ NP"],
    scores: { bigrams: 31, salience: -0.256 },
  },
  {
    text: "Repairs will cost $30 million.",
    source: sourceOf("Repairs will cost $30 million."),
    kept: [spanOf("Repairs will cost $30 million.")],
    edits: [],
    rules: [],
    scores: { bigrams: 12.25 },
  },
];

export const summary = {
  text: sentences.map((sentence) => sentence.text).join(" "),
  words: 12,
  method: "default",
  status: "optimal",
  gap: 0,
  sentences,
  documents: [{ id: "dam.txt", title: "Dam bursts", date: "2021-03-18", text }],
  concepts: [
    { text: "Halden dam", weight: 8, covered: true },
    { text: "upper valley", weight: 4, covered: false },
  ],
  sentenceCount: { total: 1200, considered: 80 },
  notes: [],
};

/** A summary with this text in every place that a user or a plug-in can fill. */
export function summaryOf(words) {
  const source = { document: words, start: 0, end: words.length, text: words };
  const edits = [{ span: [words.length, words.length], text: words, reason: words }];
  return {
    ...summary,
    text: words,
    method: words,
    sentences: [{ text: words, source, kept: [], edits, rules: [words], scores: { [words]: 1 } }],
    documents: [{ id: words, title: words, text: `${words}\n\n${words}` }],
    concepts: [{ text: words, weight: 1, covered: true }],
    notes: [words],
  };
}
