import { connectiveAt, isSpeechVerb, isStopWord, isTimeWord, isTitle } from "@mas/text";
import { isWordlike, type RawSentence } from "@mas/tree";

/** Someone whom a document names in full. */
export interface Person {
  /** "Ada Lund". */
  readonly name: string;
  /** The word that the document uses alone: "Lund". */
  readonly surname: string;
  /** The role that stands before the name: "Deputy Mayor". */
  readonly title?: string;
  /** The role that follows it: "a spokeswoman for the port". */
  readonly description?: string;
}

/** Tokens of a sentence, from `start` up to `end`. */
export interface Run {
  readonly sentence: RawSentence;
  readonly start: number;
  readonly end: number;
}

const COURTESY = /^(?:Mr|Ms|Mrs|Dr|Sir)\.?$/;
const PARTICLE = /^(?:bin|al|de|da|del|van|von|der|la|le)$/;
/** What follows a name to tell generations apart, and cannot stand for it: "Jr.", "II". */
const GENERATION = /^(?:[JS]n?r|[IVX]+)\.?$/;
/** What makes one place of another, as in "West Virginia". */
const PLACE_WORD =
  /^(?:(?:North|South|East|West)(?:ern)?|New|Central|San|Santa|Los|Las|St\.|Saint|Fort|Air)$/;
/** Lower-case words that belong to a title. After any other, where the title starts is in doubt. */
const TITLE_WORD =
  /^(?:former|deputy|acting|vice|assistant|senior|prime|police|security|press|foreign|defense|national|state|party|opposition|adviser|['’]s)$/i;
const MAX_NAME_TOKENS = 4;
const MAX_ROLE_TOKENS = 8;

/** The sentences of this one's document, out of all those of the input. */
export function documentOf({ id, index, document }: RawSentence, all: readonly RawSentence[]): RawSentence[] {
  let end = id;
  while (all[end]?.document === document) end++;
  return all.slice(id - index, end);
}

function isCapitalized(word = ""): boolean {
  return /^(?:al-|el-)?\p{Lu}[\p{L}.'’-]*$/u.test(word);
}

function isOneWord({ start, end }: Run): boolean {
  return end - start === 1;
}

function wordsOf({ tokens }: RawSentence): string[] {
  return tokens.map(({ text }) => text);
}

function textOf({ sentence, start, end }: Run): string {
  const { text, tokens } = sentence;
  return text
    .slice(tokens[start].start - sentence.start, tokens[end - 1].end - sentence.start)
    .replace(/\s+/g, " ");
}

/** The runs of capitalized words, each without any title before it. */
export function namesIn(sentence: RawSentence): Run[] {
  const words = wordsOf(sentence);
  const belongs = (at: number): boolean =>
    isCapitalized(words[at])
      ? !isTitle(words[at]) &&
        !isTimeWord(words[at]) &&
        !(words[at].length > 2 && isStopWord(words[at])) &&
        !connectiveAt(words, at) &&
        !/^(?:I|A|An|In|On|At|As|If|He|It|We)$/.test(words[at])
      : PARTICLE.test(words[at] ?? "") && isCapitalized(words[at + 1]);
  const runs: Run[] = [];
  for (let start = 0; start < words.length; start++) {
    if (!belongs(start)) continue;
    let end = start + 1;
    while (belongs(end)) end++;
    runs.push({ sentence, start, end });
    start = end;
  }
  return runs;
}

/** The title before a name, if it is plain where it starts. */
function titleBefore({ sentence, start: name }: Run): string | undefined {
  const words = wordsOf(sentence);
  if (!isTitle(words[name - 1] ?? "") && !/^advis[eo]r$/i.test(words[name - 1] ?? "")) return undefined;
  const isBoundary = (at: number): boolean =>
    at < 0 ||
    /^[,;:"“”]$/.test(words[at]) ||
    isSpeechVerb(words[at]) ||
    isTimeWord(words[at]) ||
    connectiveAt(words, at) !== undefined ||
    (isStopWord(words[at]) && !/^(?:of|the|an?|and|for|his|her|its|their|['’]s)$/i.test(words[at]));
  let start = name;
  while (!isBoundary(start - 1)) {
    const word = words[--start];
    if (!(isCapitalized(word) && !isStopWord(word)) && !isTitle(word) && !TITLE_WORD.test(word))
      return undefined;
  }
  if (name - start > MAX_ROLE_TOKENS || words.slice(start, name).every((word) => COURTESY.test(word)))
    return undefined;
  const title = textOf({ sentence, start, end: name });
  return start === 0 && TITLE_WORD.test(words[0]) && !isCapitalized(words[1])
    ? title[0].toLowerCase() + title.slice(1)
    : title.replace(/^Former/, "former");
}

/** The short description between commas after a name. */
function descriptionAfter({ sentence, end: name }: Run): string | undefined {
  const words = wordsOf(sentence);
  const end = words.findIndex((word, at) => at > name && /^[,.;(]$/.test(word));
  const role = words.slice(name + 1, end);
  const opensAsRole = /^(?:an?|the)$/.test(role[0]) || role.slice(0, 4).some(isTitle);
  const isWhole =
    words[end] === "." ||
    (words[end] === "," && !isCapitalized(words[end + 1]) && !/^(?:and|or)$/.test(words[end + 1]));
  const isPlain = !role.some(
    (word) => isSpeechVerb(word) || /^(?:who|that|which|his|her|its|their|["“”])$/.test(word),
  );
  const endsInInitial = role.at(-1)?.length === 1 && isCapitalized(role.at(-1));
  if (words[name] !== "," || role.length < 2 || role.length > MAX_ROLE_TOKENS || endsInInitial)
    return undefined;
  return opensAsRole && isWhole && isPlain ? textOf({ sentence, start: name + 1, end }) : undefined;
}

function isPerson(introduction: Run, mentions: readonly Run[]): boolean {
  const around = ({ sentence, start, end }: Run): string[] =>
    [start - 1, end, end + 1].map((at) => sentence.tokens[at]?.text ?? "");
  const [before, after, next] = around(introduction);
  const firstWords = wordsOf(introduction.sentence).slice(introduction.start, introduction.end - 1);
  const isThing =
    firstWords.some((word) => PLACE_WORD.test(word)) ||
    mentions.some((mention) => /^(?:the|in)$/i.test(around(mention)[0]) && !isWordlike(around(mention)[1]));
  if (isThing || /^(?:the|an?|in|at)$/i.test(before)) return false;
  const hasAge = after === "," && /^(?:\d\d|who)$/.test(next);
  return (
    hasAge ||
    mentions.some((mention) => isTitle(around(mention)[0]) || around(mention).slice(0, 2).some(isSpeechVerb))
  );
}

/** The people of one document, by surname. A surname that two people share is left out. */
export function peopleIn(document: readonly RawSentence[]): Map<string, Person> {
  const byWord = new Map<string, Run[]>();
  for (const run of document.flatMap(namesIn)) {
    const last = run.sentence.tokens.findLastIndex(({ text }, at) => at < run.end && !GENERATION.test(text));
    for (const at of last < run.start ? [] : new Set([run.start, last])) {
      const { text } = run.sentence.tokens[at];
      if (!byWord.get(text)?.push(run)) byWord.set(text, [run]);
    }
  }
  const people = new Map<string, Person>();
  for (const [surname, mentions] of byWord) {
    const [introduction] = mentions;
    const { sentence, start, end } = introduction;
    if (end - start < 2 || end - start > MAX_NAME_TOKENS) continue;
    const name = textOf(introduction);
    const standsAlone = (at: number): boolean =>
      byWord.get(sentence.tokens[at].text)?.some(isOneWord) ?? false;
    const isLast = sentence.tokens[end - 1].text === surname;
    const isFirst = sentence.tokens[start].text === surname;
    const isFamilyName = isLast ? !standsAlone(start) || mentions.length > 1 : isFirst && standsAlone(start);
    const isOnePerson = mentions.every((run) => isOneWord(run) || textOf(run) === name);
    // In "Meet Ada Lund", a longer name cannot be told from a verb and a name.
    const opensByChance = start === 0 && end - start > 2 && !/\.$/.test(sentence.tokens[1].text);
    // In "Ambassador to Norway Ada Lund", the title runs into the name.
    const [office, link] = [start - 2, start - 1].map((at) => sentence.tokens[at]?.text ?? "");
    const endsTitle =
      end - start > 2 && /^(?:to|of|for)$/.test(link) && (isCapitalized(office) || isTitle(office));
    const isName = !opensByChance && !endsTitle;
    // A first word is a family name only if it acts as a person alone: it may be a place or a firm before the name.
    const evidence = isLast ? mentions : mentions.filter(isOneWord);
    if (!isName || !isFamilyName || !isOnePerson || !isPerson(introduction, evidence)) continue;
    const [title, description] = [titleBefore(introduction), descriptionAfter(introduction)];
    people.set(surname, { name, surname, title, description });
  }
  return people;
}
