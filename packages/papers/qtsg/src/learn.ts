import type { TreePair } from "./align.js";
import { deletedPhraseAt, describeRule, type Grammar, kindOf, type Pattern, type Rule } from "./rule.js";
import { type Decision, type Sightings, sightingsIn, slotOf } from "./sightings.js";
import { type Swap, swapsIn } from "./substitutions.js";

interface Evidence extends Sightings {
  readonly group: string | number;
  readonly swaps: readonly Swap[];
}

/** Sightings of one kind, and the number of groups that showed any. */
interface Tally<Item> {
  readonly items: readonly Item[];
  readonly count: number;
}

/**
 * How often summaries must delete a kind of phrase, of the times that they delete or keep it. The solver cuts
 * wherever it may, so the bar rises with what a wrong cut would lose.
 */
const MIN_SHARE = { namedWord: 0.25, setOff: 0.4, other: 0.65 };
/** A kind's share starts from that of the wider kind, which weighs as much as this many sightings. */
const PRIOR = 5;

/** §3.6: the rules that are seen in at least `minCount` groups and are acceptable, most frequent first. */
export function learnGrammar(pairs: readonly TreePair[], minCount = 3): Grammar {
  const evidence = pairs.map((pair, at) => ({
    ...sightingsIn(pair),
    swaps: swapsIn(pair),
    group: pair.group ?? at,
  }));
  const seen = tally(evidence, ({ reshapings }) => reshapings, describeRule);
  const reshapings = frequent(seen, minCount).map(({ items, count }) => ({ ...items[0], count }));
  const rules = [
    ...deletions(
      reshapings.filter((rule) => kindOf(rule) === "deletion"),
      evidence,
      minCount,
    ),
    // A reordering that deletes nothing loses nothing, so it need only be frequent.
    ...reshapings.filter((rule) => kindOf(rule) === "reordering" && deletedPhraseAt(rule) < 0),
    ...extractions(evidence, minCount),
    ...substitutions(evidence, minCount),
  ];
  return { rules: rules.sort((a, b) => b.count - a.count) };
}

function tally<Item>(
  evidence: readonly Evidence[],
  itemsOf: (each: Evidence) => readonly Item[],
  keyOf: (item: Item) => string,
): Map<string, Tally<Item>> {
  const found = new Map<string, { items: Item[]; groups: Set<Evidence["group"]> }>();
  for (const each of evidence) {
    for (const item of itemsOf(each)) {
      const key = keyOf(item);
      const entry = found.get(key) ?? { items: [], groups: new Set() };
      entry.items.push(item);
      entry.groups.add(each.group);
      found.set(key, entry);
    }
  }
  return new Map([...found].map(([key, { items, groups }]) => [key, { items, count: groups.size }]));
}

function frequent<Item>(tallies: ReadonlyMap<string, Tally<Item>>, minCount: number): Tally<Item>[] {
  return [...tallies.values()].filter(({ count }) => count >= minCount);
}

/** Narrows each deletion of one child to the openings and the heads that summaries usually delete in its slot. */
function deletions(seen: readonly Rule[], evidence: readonly Evidence[], minCount: number): Rule[] {
  const { byOpening, byHead } = usuallyDeleted(evidence, minCount);
  return seen.flatMap((rule) => {
    if (keepsOneConjunct(rule)) return [rule];
    if (rule.source.filter((label) => /^[A-Z$]/.test(label)).length > rule.target.length + 1) return [];
    const isHere = ({ slot }: Decision): boolean => slot === slotOf(rule);
    const [opened, named] = [byOpening.filter(isHere), byHead.filter(isHere)];
    return [...new Set([...opened, ...named].map(({ opening }) => opening))].map((opening) => {
      if (opened.some((each) => each.opening === opening)) return { ...rule, opening };
      const heads = named.flatMap((each) => (each.opening === opening ? each.head : []));
      return { ...rule, opening, heads: heads.sort() };
    });
  });
}

/** As in Figure 1's VP CC VP ⇒ VP. Summaries usually keep both, but either is a whole phrase of the same kind. */
function keepsOneConjunct({ label, source, target }: Pattern): boolean {
  const shape = source.filter((child) => child !== ",").join(" ");
  return shape === `${label} CC ${label}` && target.length === 1;
}

/** One decision for each kind of phrase that passes `MIN_SHARE`. */
function usuallyDeleted(
  evidence: readonly Evidence[],
  minCount: number,
): Record<"byOpening" | "byHead", Decision[]> {
  /** Tells kinds apart by `keyOf`, and gives the frequent ones and the share of any. */
  const kinds = (keyOf: (decision: Decision) => string, widerShare?: (decision: Decision) => number) => {
    const [deleted, kept] = [true, false].map((wanted) =>
      tally(evidence, ({ decisions }) => decisions.filter(({ isDeleted }) => isDeleted === wanted), keyOf),
    );
    const share = (decision: Decision): number => {
      const [yes, no] = [deleted, kept].map((side) => side.get(keyOf(decision))?.count ?? 0);
      return widerShare ? (yes + PRIOR * widerShare(decision)) / (yes + no + PRIOR) : yes / (yes + no);
    };
    return { share, frequent: frequent(deleted, minCount).map(({ items }) => items[0]) };
  };
  const slots = kinds(({ slot }) => slot);
  const openings = kinds(({ slot, opening }) => `${slot}/${opening}`, slots.share);
  const heads = kinds(({ slot, opening, head }) => `${slot}/${opening}[${head}]`, openings.share);
  const barFor = ({ slot }: Decision): number => (/[,:]|PRN/.test(slot) ? MIN_SHARE.setOff : MIN_SHARE.other);
  return {
    byOpening: openings.frequent.filter((kind) => openings.share(kind) >= barFor(kind)),
    byHead: heads.frequent.filter(
      (kind) => heads.share(kind) >= (kind.isOneWord ? MIN_SHARE.namedWord : barFor(kind)),
    ),
  };
}

/** A reported clause is taken only from the speakers whom summaries often leave out, such as "officials". */
function extractions(evidence: readonly Evidence[], minCount: number): Rule[] {
  const sighted = ({ extractions }: Evidence): readonly Pattern[] => extractions;
  const speakers = frequent(
    tally(evidence, sighted, ({ heads }) => String(heads)),
    minCount,
  );
  const heads = speakers.flatMap(({ items }) => items[0].heads ?? []).sort();
  if (heads.length === 0) return [];
  const seen = tally(evidence, sighted, (rule) => describeRule({ ...rule, heads: undefined }));
  return frequent(seen, minCount).map(({ items, count }) => ({ ...items[0], heads, count }));
}

/**
 * A swap must be the most frequent of its words. One word often stands for another by chance, so there, keeping the
 * word is a rival too. A swap gives a rule for each phrase in which it was seen.
 */
function substitutions(evidence: readonly Evidence[], minCount: number): Rule[] {
  const seen = tally(
    evidence,
    ({ swaps }) => swaps,
    ({ replaces, word }) => `${replaces} ⇒ ${word}`,
  );
  const swaps = frequent(seen, minCount);
  return swaps.flatMap(({ items, count }) => {
    if (swaps.some((rival) => rival.items[0].replaces === items[0].replaces && rival.count > count))
      return [];
    const rules = items.flatMap(({ rule }) => (rule ? [{ ...rule, count }] : []));
    return [...new Map(rules.map((rule) => [describeRule(rule), rule])).values()];
  });
}
