/** Invented. */
export const ARTICLES = [
  {
    id: "first",
    date: "2021-03-16",
    text: `The Halden dam, which was built in 1931, burst on Monday after a week of heavy rain and flooded six villages in the valley below.

Mayor Ada Lund said that about 900 people had left their homes. She asked the army for boats.

The regional power company, the owner of the dam, denied that it had ignored warnings about cracks in the wall.`,
  },
  {
    id: "second",
    date: "2021-03-18",
    text: `Rescue crews reached all six villages that were flooded when the Halden dam burst after a week of heavy rain.

Repairs to the roads and bridges in the valley will cost about $30 million, according to the county engineer.

But the schools—closed since the flood—won't reopen before April. "We were not ready," the engineer said.`,
  },
  {
    id: "third",
    date: "2021-03-17",
    text: `About 900 people spent a second night in shelters after the Halden dam burst and flooded six villages.

Inspectors from the national water authority (NWA) found cracks in the wall of the dam two years ago.`,
  },
];

export function passageOf(words) {
  const { id, text } = ARTICLES.find((article) => article.text.includes(words));
  return { document: id, start: text.indexOf(words), end: text.indexOf(words) + words.length };
}
