import { type JudgedGap, linksOf, type Operator, operatorsOf } from "@mas/guards";
import {
  isSpeechVerb,
  isTimeWord,
  isTitle,
  isWeekday,
  liesWithinQuotation,
  resolvePronoun,
  speechKind,
} from "@mas/text";
import { isWordlike, pairMarks, type RawSentence, type Sentence, subjectOf, type Token } from "@mas/tree";
import type { Candidate } from "./candidates.js";

/** No person reads an automatic cut, so it needs a confident parse, and is held to stricter rules than an editor's. */
const MIN_CONFIDENCE = 0.8;
/** In tokens. */
const MAX_SETTING = 6;
/** A phrase that holds one of these may be the caveat of what is kept. */
const CAVEATS: readonly Operator[] = ["negation", "denial", "condition", "contrast"];
/** After one of these words, dropping a modifier makes the claim stronger: "no {foreign} ships were hit". */
const NARROWING: readonly Operator[] = ["negation", "denial", "hedge", "condition", "limit", "rank"];
/** These point back at something, though not at one kind of noun. */
const POINTER =
  /^(?:this|these|those|such|there|then|another|others?|same|latter|similar|also|too|both|later|earlier|again)$/;

/** Questions, fragments, doubtful parses and the middle of a quotation are left as they are. */
export function mayBeCut(sentence: Sentence, all: readonly RawSentence[]): boolean {
  const links = linksOf(sentence);
  const root = links.findIndex(({ role }) => role === "root");
  return (
    sentence.confidence >= MIN_CONFIDENCE &&
    links.some(({ role, governor }) => role === "subject" && governor === root) &&
    !sentence.text.includes("?") &&
    !liesWithinQuotation(sentence, all)
  );
}

export function isVetoed(cut: Candidate, judged: JudgedGap): boolean {
  const { gap, findings } = judged;
  // The description is slow to make, so the vetoes that read it come last.
  const has = (measure: string): boolean => Boolean(judged.description.measures[measure]);
  const isSetOff = cut.kind === "aside" || cut.kind === "bracket";
  if (findings.length + gap.orphans.length > 0 || breaksQuotation(cut) || leadsIntoSpeaker(cut)) return true;
  if (cut.kind === "connective") return losesTime(cut);
  return (
    losesName(cut) ||
    breaksList(cut) ||
    hasDoubtfulCommas(cut) ||
    takesStatement(cut) ||
    losesTime(cut) ||
    losesSpeaker(cut) ||
    strandsReference(cut) ||
    limitsHost(cut, has("loses limit")) ||
    CAVEATS.some((operator) => has(`loses ${operator}`)) ||
    (!isSetOff && cut.kind !== "setting" && NARROWING.some((operator) => has(`under ${operator}`)))
  );
}

/** A quotation is kept whole or dropped whole. */
function breaksQuotation({ sentence: { tokens }, dropped }: Candidate): boolean {
  const [start, end] = [dropped[0].start, dropped[dropped.length - 1].end];
  return pairMarks(tokens).some(
    ({ kind, open = -1, close = tokens.length }) =>
      kind === "quotation" && start <= close && open < end && (open < start || end <= close),
  );
}

/** An aside must not take away the name of what it follows, or the role of a bare name. */
function losesName({ sentence, kind, parent, head, start, end }: Candidate): boolean {
  const { tokens } = sentence;
  const { governor, role } = linksOf(sentence)[head];
  if (kind !== "aside" || parent.label !== "NP") return false;
  const isName = (at: number): boolean => tokens[at].tag.startsWith("NNP");
  // "The gorilla, named Harambe,".
  const gives =
    role === "apposition"
      ? isName(head) || isName(start)
      : tokens[start].tag === "VBN" && start + 1 < end && isName(start + 1);
  if (gives) return true;
  const isDescribed = tokens
    .slice(parent.start, start)
    .some(({ text, tag }) => (isTitle(text) && !text.endsWith(".")) || /^(?:NNS?|DT)$/.test(tag));
  const tellsRole = role === "apposition" && tokens[head].tag !== "CD";
  return tellsRole && isName(governor) && !isDescribed;
}

/** What looks like an aside may be an item of a list, or hold the list's last items. */
function breaksList({ sentence, kind, head, start, end }: Candidate): boolean {
  const { tokens } = sentence;
  const verb = tokens.findIndex((token, at) => at >= end && hasTense(token));
  const joins = (from: number, to?: number): boolean =>
    tokens.slice(from, to).some(({ tag }) => tag === "CC");
  const goesOn =
    joins(end + 2, verb < 0 ? undefined : verb) || (tokens[end + 1]?.tag === "CC" && verb !== end + 2);
  return kind === "aside" && (goesOn || (linksOf(sentence)[head].role === "apposition" && joins(start, end)));
}

/**
 * Commas have many jobs, and a parser often gives one the wrong job. So an aside must be the only one in its subject, with
 * the verb right after it, or else end the statement and not be the rest of an earlier phrase: "told his lawyer, Lund, to lie".
 */
function hasDoubtfulCommas({ sentence, kind, head, start, end }: Candidate): boolean {
  const { tokens } = sentence;
  const links = linksOf(sentence);
  const hasMark = (from: number): boolean =>
    tokens.slice(from, start - 1).some(({ tag }) => tag === "," || tag === ":");
  const rest = tokens.slice(end).filter(({ text }) => isWordlike(text));
  if (kind !== "aside") return false;
  if (tokens[start].tag === "CC" || operatorsOf(sentence)[start]?.operator === "time") return true;
  const endsBeforeThat = ({ text }: Token, at: number): boolean =>
    text === "," && tokens[start + at + 1].lemma === "that";
  if (tokens.slice(start, end).some(endsBeforeThat)) return true;
  const subjects = links.filter(({ role, phrase }) => role === "subject" && phrase.start < start);
  if (subjects.some(({ phrase }) => head < phrase.end) && rest.length > 0)
    return hasMark(Math.min(...subjects.map(({ phrase }) => phrase.start))) || !hasTense(rest[0]);
  const endsStatement =
    rest.length === 0 || (isSpeechVerb(rest[rest.length - 1].text) && rest.filter(hasTense).length === 1);
  return !endsStatement || (hasMark(0) && /^(?:TO|IN|MD|VB[DZP]?)$/.test(tokens[start].tag));
}

/** "Republicans (58 percent of them)" and "reefs, which alone had warmed," limit what they follow. */
function limitsHost({ sentence: { tokens }, kind, start, end }: Candidate, losesLimit: boolean): boolean {
  const isShare = tokens.slice(start, end).some(({ lemma }) => /^(?:of|percent|%)$/.test(lemma));
  const isComparedLater = tokens
    .slice(end)
    .some(({ tag, lemma }) => /^(?:JJR|RBR)$/.test(tag) && lemma !== "later");
  // ", where the rebels operate" mostly says why the place is named at all.
  const explainsPlace = tokens[start].lemma === "where";
  return kind === "bracket" ? isShare : kind === "aside" && (losesLimit || isComparedLater || explainsPlace);
}

function hasTense({ tag }: Token): boolean {
  return /^(?:VB[DZP]|MD)$/.test(tag);
}

/** A long setting may say more than where the words were spoken. In "said in a note that it fell", it may even hold what was said. */
function takesStatement({ sentence: { tokens }, kind, start, end }: Candidate): boolean {
  const isQualified = tokens[end]?.lemma === "that" && tokens.slice(end + 1, end + 2).some(hasTense);
  const goesOn = /^(?:,|:|IN|TO)$/.test(tokens[end]?.tag ?? "") && tokens[end].lemma !== "that";
  const isWhole = tokens[end - 1].tag.startsWith("NN") && !goesOn && end - start <= MAX_SETTING;
  return kind === "setting" && (isQualified || !isWhole || tokens.slice(start, end).some(hasTense));
}

/** In "In fact, she said, it rains", the opening phrase is what makes "she said" an aside. */
function leadsIntoSpeaker({ sentence: { tokens }, kind, end }: Candidate): boolean {
  const comma = tokens.findIndex(({ text }, at) => at > end && text === ",");
  return (kind === "connective" || kind === "opening") && comma > 0 && isSpeechVerb(tokens[comma - 1].text);
}

/** Without "in 1989", an old arrest reads as today's. An aside on a noun has a time of its own. */
function losesTime({ sentence, kind, parent, start, end }: Candidate): boolean {
  if (parent.label === "NP") return false;
  const operators = operatorsOf(sentence);
  const lost = sentence.tokens.slice(start, end);
  const isTime = (word: string): boolean => isTimeWord(word) && !(kind === "setting" && isWeekday(word));
  const setsTime = lost.some(({ text }, at) => operators[start + at]?.operator === "time" || isTime(text));
  const hasOwnVerb = lost.some(({ tag }) => tag.startsWith("VB"));
  return setsTime && (kind !== "aside" || !hasOwnVerb);
}

/** A parser often hangs a closing ", police said" on the last phrase, though it speaks for the whole sentence. */
function losesSpeaker({ sentence, kind, head, start, end }: Candidate): boolean {
  const operators = operatorsOf(sentence);
  // In ", the AP projects", the verb may have been taken for a noun.
  const last = sentence.tokens[end - 1];
  const mayBeVerb = kind === "aside" && last.tag === "NNS";
  if (mayBeVerb && (speechKind(last.text) || sentence.tokens[end - 2].tag === "NNP")) return true;
  return sentence.tokens.some(({ tag, lemma }, at) => {
    const operator = at >= start && at < end ? operators[at]?.operator : undefined;
    if (operator !== "speech" && operator !== "claim") return false;
    // "…, saying that" and "who said that" speak only for what follows them.
    const isOwn =
      kind === "aside" && (tag === "VBG" ? at === head : /^wh/.test(sentence.tokens[at - 1]?.lemma));
    return !isOwn || /^(?:accord|cite|quote)/.test(lemma);
  });
}

/** Whether a later word may lean on the dropped ones: a pronoun, "the" with a dropped noun, a bare surname or a pointer. */
function strandsReference({ sentence, kind, parent, start, end }: Candidate): boolean {
  const { tokens, tree } = sentence;
  const earlier = new Set(tokens.slice(0, start).map(({ lemma }) => lemma));
  const nouns = tokens
    .slice(start, end)
    .filter(({ tag, lemma }) => tag.startsWith("NN") && !isTimeWord(lemma));
  const introduced = new Set(nouns.map(({ lemma }) => lemma).filter((lemma) => !earlier.has(lemma)));
  // After an aside on the subject, a pronoun is taken to mean the subject.
  const describesSubject = (kind === "aside" || kind === "bracket") && parent === subjectOf(tree);
  return tokens.some(({ lemma, tag }, at) => {
    if (at < end) return false;
    const pronoun = resolvePronoun(sentence, at);
    if (pronoun) {
      const meansSubject =
        (describesSubject || kind === "setting") && pronoun.possible.some((noun) => noun < start);
      return !meansSubject && pronoun.possible.some((noun) => start <= noun && noun < end);
    }
    if (tag.startsWith("NN")) return introduced.has(lemma);
    const pointsBack = POINTER.test(lemma) && tag !== "EX" && !isTimeWord(tokens[at + 1]?.text ?? "");
    return pointsBack && nouns.length > 0 && kind !== "setting";
  });
}
