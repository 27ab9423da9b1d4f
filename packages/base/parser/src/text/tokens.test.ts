import { expect, it } from "vitest";
import { pennTokens } from "./forms.js";
import { tokenize } from "./tokens.js";

it.each([
  ["The plan—a bold one—failed--again", "The plan — a bold one — failed -- again"],
  ["O'Brien didn't, can’t and cannot", "O'Brien did n't , ca n’t and can not"],
  ["the dogs' bowls, James's '90s rock 'n' roll", "the dogs ' bowls , James 's '90s rock 'n' roll"],
  ["US$5, €4.2m, 1,200.5 or 3/4 (up 7%) at 9:30", "US$ 5 , € 4.2m , 1,200.5 or 3/4 ( up 7 % ) at 9:30"],
  ["a well-known, U.S.-led, Calif.-based AT&T unit", "a well-known , U.S.-led , Calif.-based AT&T unit"],
  ["``Hi,'' (www.example.org/a?b=1).", "`` Hi , '' ( www.example.org/a?b=1 ) ."],
  ["cafe\u0301 👍🏽!", "cafe\u0301 👍🏽 !"],
])("tokenizes %s", (text, expected) => {
  expect(tokenize(text).map((token) => token.text)).toEqual(expected.split(" "));
});

it("spells tokens as the Penn Treebank does", () => {
  expect(pennTokens(tokenize(`"Don’t"—he said [“no”]…`)).join(" ")).toBe(
    "`` Do n't '' -- he said -LRB- `` no '' -RRB- ...",
  );
});
