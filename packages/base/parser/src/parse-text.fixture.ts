import { writeTree } from "@mas/tree";

export const parseText = (parser, text, options) => parser.parse(parser.split([{ id: "a", text }]), options);

export const bracketsOf = ({ tree, tokens }) =>
  writeTree(
    tree,
    tokens.map(({ text }) => text),
  );
