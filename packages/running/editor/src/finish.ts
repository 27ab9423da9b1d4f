import {
  countWords,
  type Derivation,
  type PrintedSentence,
  printDerivation,
  type TokenEdit,
} from "@mas/tree";
import type { Brief } from "./brief.js";

/**
 * Prints the lines with the experts' last edits. Years are always put in, since a date without one may mislead.
 * Any other edit, such as a role at a name's first mention, is made if it saves words or if there is room.
 */
export function finished({ cluster, experts }: Brief, derivations: readonly Derivation[]): PrintedSentence[] {
  const offered = experts.flatMap((expert) => {
    const mends = expert.mend(cluster, derivations);
    return derivations.flatMap(({ forest, nodes }, at) =>
      (mends.get(forest.sentence.id) ?? [])
        .filter(({ start, end }) => forest.leaves.slice(start, end).every((leaf) => nodes.includes(leaf)))
        .map((edit) => ({ at, edit: withEditorsMarks(edit, forest.edits) })),
    );
  });
  const made = derivations.map((_, line) =>
    offered.flatMap(({ at, edit }) => (at === line && edit.reason === "date" ? [edit] : [])),
  );
  const printed = derivations.map((derivation, at) => printDerivation(derivation, made[at]));
  let room = printed.reduce((left, { text }) => left - countWords(text), cluster.words);
  for (const { at, edit } of offered.filter(({ edit }) => edit.reason !== "date")) {
    const tried = printDerivation(derivations[at], [...made[at], edit]);
    const cost = countWords(tried.text) - countWords(printed[at].text);
    if (cost > Math.max(0, room)) continue;
    made[at].push(edit);
    printed[at] = tried;
    room -= cost;
  }
  return printed;
}

/** A mend takes the place of an earlier edit, which may hold the editor's comma or an opening quotation mark. */
function withEditorsMarks(mend: TokenEdit, earlier: readonly TokenEdit[]): TokenEdit {
  const [opens = ""] = earlier.find(({ start }) => start === mend.start)?.text.match(/^["“]/) ?? [];
  // The comma that ends a name's edit closes the role that we put in.
  const last = earlier.find(({ end, reason }) => end === mend.end && reason !== "name");
  const [mark] = last?.text.match(/[,;:]$/) ?? [];
  const text = mark ? mend.text.replace(/,$/, "") + mark : mend.text;
  return { ...mend, text: text.startsWith(opens) ? text : opens + text };
}
