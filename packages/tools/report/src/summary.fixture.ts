import { assembleSummary } from "@mas/tree";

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
  const conflict = { ...source, value: words, speaker: words };
  const evidence = { support: [source], conflicts: [conflict, { ...conflict, superseded: true }] };
  return {
    ...summary,
    text: words,
    method: words,
    sentences: [
      { text: words, source, kept: [], edits, rules: [words], scores: { [words]: 1 }, ...evidence },
    ],
    documents: [
      {
        id: words,
        title: words,
        source: words,
        url: `https://news.example/${words}`,
        text: `${words}\n\n${words}`,
      },
    ],
    concepts: [{ text: words, weight: 1, covered: true }],
    notes: [words],
  };
}

const reports = [
  { id: "second", date: "2023-08-14", text: "The toll is 115." },
  { id: "first", date: "2023-08-09", text: "The fire killed 36." },
  { id: "hospital", date: "2023-09-15", text: "The hospital counted 99 dead." },
  { id: "echo", date: "2023-09-15", text: "Ninety-seven died." },
  {
    id: "latest",
    title: "Toll falls",
    source: "Island Post",
    date: "2023-09-15",
    url: "https://post.example/toll?a=1&b=(2)",
    text: "The fire killed 97 people. Schools reopen in May.",
  },
  { id: "inquiry.pdf", text: "Findings\n\nA power line fell.", pageStarts: [0, 10] },
];

function passageOf(id, part?) {
  const { text } = reports.find((report) => report.id === id);
  const start = text.indexOf(part ?? text);
  return { document: id, start, end: start + (part ?? text).length };
}

function wholeSentence(id, text, more = {}) {
  const source = { ...passageOf(id, text), text };
  return { text, source, kept: [[source.start, source.end]], edits: [], rules: [], scores: {}, ...more };
}

/** A story whose figure has a history, with a link, a PDF and two paragraphs. */
export const story = assembleSummary({
  ...summary,
  documents: reports,
  sentences: [
    wholeSentence("latest", "The fire killed 97 people.", {
      support: [passageOf("echo")],
      sourceCount: { telling: 2, total: 6 },
      conflicts: [
        { ...passageOf("second"), value: "115", superseded: true },
        { ...passageOf("first"), value: "36", superseded: true },
        { ...passageOf("hospital"), value: "99", speaker: "the hospital" },
      ],
    }),
    wholeSentence("inquiry.pdf", "A power line fell."),
    wholeSentence("latest", "Schools reopen in May.", { startsParagraph: true }),
  ],
});
