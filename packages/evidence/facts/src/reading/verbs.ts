/** Each irregular verb: its base, then its past forms. Forms that are more often other words are left out. */
const IRREGULAR = `
  arise arose arisen, beat beaten, become became, begin began begun, blow blew blown, break broke broken,
  bring brought, build built, burn burnt, buy bought, catch caught, choose chose chosen, come came, cut, deal dealt,
  dig dug, draw drew drawn, drive drove driven, eat ate eaten, fall fell fallen, feel felt, fight fought, find found,
  flee fled, fly flew flown, freeze froze frozen, get got gotten, give gave given, go went gone, grow grew grown,
  hang hung, hear heard, hide hid hidden, hit, hold held, hurt, keep kept, know knew known, lay laid, lead led,
  leave left, lose lost, make made, mean meant, meet met, pay paid, put, quit, ride rode ridden, rise rose risen,
  run ran, say said, see saw seen, seek sought, sell sold, send sent, set, shake shook shaken, shoot shot,
  show shown, shut, sink sank sunk, sit sat, slide slid, speak spoke spoken, spend spent, split, spread, stand stood,
  steal stole stolen, strike struck, sweep swept, swear swore sworn, take took taken, teach taught, tear tore torn,
  tell told, think thought, throw threw thrown, undergo underwent undergone, uphold upheld, wear wore worn, win won,
  withdraw withdrew withdrawn, write wrote written`;

const BASES: ReadonlyMap<string, string> = new Map(
  IRREGULAR.trim()
    .split(/,\s+/)
    .flatMap((entry) => {
      const [base, ...forms] = entry.split(" ");
      return (forms.length > 0 ? forms : [base]).map((form) => [form, base] as const);
    }),
);

const AUXILIARY =
  /^(?:is|are|was|were|am|has|have|had|do|does|did|will|would|can|could|may|might|must|should|shall|wo|ca|['’](?:re|ve|ll|m|d)|remains?)$/;

export type VerbForm = "auxiliary" | "past" | "gerund";

/** The form of verb that a word in lower case looks like. The simple present looks like a noun, and has none. */
export function verbForm(word: string): VerbForm | undefined {
  if (AUXILIARY.test(word)) return "auxiliary";
  if (BASES.has(word) || (/^[a-z]{2,}ed$/.test(word) && !/^(?:hundred|[a-z]+[^r]eed|need)$/.test(word)))
    return "past";
  return /^[a-z]{2,}ing$/.test(word) && !/^(?:during|including|[a-z]*thing|morning|evening)$/.test(word)
    ? "gerund"
    : undefined;
}

/** "flown" gives "fly". Any other word stays, since the stemmer knows the regular endings. */
export function baseOf(word: string): string {
  return BASES.get(word) ?? word;
}
