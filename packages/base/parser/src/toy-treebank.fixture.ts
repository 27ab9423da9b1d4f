const NOUNS = ["ferry", "mayor", "storm", "goat"];
const VERBS = ["saw", "met", "left"];
const phrases = NOUNS.flatMap((noun) => [`(NP (DT the) (NN ${noun}))`, `(NP (DT a) (JJ big) (NN ${noun}))`]);

export const TOY_TREEBANK = {
  name: "toy.mrg",
  text: phrases
    .flatMap((subject) =>
      VERBS.flatMap((verb) => phrases.map((object) => `(S ${subject} (VP (VBD ${verb}) ${object}) (. .))`)),
    )
    .join("\n"),
};

export const TOY_OPTIONS = {
  epochs: 60,
  shape: { embedding: 8, hidden: 8, layers: 2, span: 16 },
  terms: "Invented.",
};

export const TOY_TREE = "(S (NP (DT a) (JJ big) (NN goat)) (VP (VBD met) (NP (DT the) (NN mayor))) (. .))";
