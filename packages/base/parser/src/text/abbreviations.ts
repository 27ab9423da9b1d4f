import { MONTH_PATTERN, WEEKDAY_PATTERN } from "@mas/text";

/**
 * What a word's full stop says about the sentence. After a `title` it goes on. After a `modifier` it ends
 * only before a word that typically opens one. A `closer` stands last in its phrase, so most capitals end it.
 * A `company` is a closer that a job title may follow.
 */
export type Abbreviation = "title" | "modifier" | "closer" | "company";

function anyOf(words: string, flags = ""): RegExp {
  return new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`, flags);
}

const TITLE =
  anyOf(`Mr Mrs Ms Mx Messrs Mme Mlle Drs? Profs? Revs? Fr Msgr Hon Pres Govs? Sens? Reps? Amb Atty
  Gens? Col Maj Capt Lt Lieut Sgt Cpl Pvt Pfc Spc Adm Cmdr Cdr Brig Det Insp Supt Asst Mt Ft
  MRS? DR GOV SEN GEN vs? Vs cf viz e\\.g i\\.e E\\.g I\\.e`);
const MODIFIER = anyOf(
  `Ste? Bros Pty Mfg Jr Sr Esq Dept Univ Assn Inst
  Tues? Thurs? Fri Ph\\.D approx dept govt \\p{Lu} (?:.*-)?(?:\\p{L}\\.)+\\p{L}`,
  "u",
);
const COMPANY = anyOf("Inc Corp Cos? Ltd Cie INC CORP CO LTD");
const CLOSER =
  anyOf(`etc al Jan Feb Apr Aug Sept? Oct Nov Dec [ap]\\.m [AP]\\.M Ave Blvd Rd Hwy lbs? oz ft sq hrs?
  (?:[DR]-)?(?:Ala|Ariz|Ark|Calif|Colo|Conn|Del|Fla|Ga|Ill|Ind|Kans?|Ky|La|Md|Mass|Mich|Minn|Miss|Mo|Mont)
  (?:[DR]-)?(?:Neb|Nev|Okla|Ore|Pa|Penn|Tenn|Tex|Va|W\\.Va|Vt|Wash|Wisc?|Wyo)`);
/** Ordinary words too, or too short to trust: they are abbreviations only before a number. */
const BEFORE_NUMBER = anyOf("nos? art figs? vols? sec ch pp? ca? est ext tel mar jun jul rs", "i");

/** Capitalized, these are seldom part of a name. */
export const OPENING_WORD =
  anyOf(`The A An This That These Those There Here It Its He She They We You I His Her Their
  Our My Your But And Or So Yet However Meanwhile Still Also Then Now Instead Thus Later Earlier Today Yesterday
  In On At By For From With Without To Of As After Before Since Until During Under Among Despite According About
  If When While Where Although Though Because Once What Who Why How Which Is Are Was Were Do Does Did Not No Nor
  Some Many Most More Both Each Every All Other Others Another Several Such Few One Two Three None Nobody Neither
  Only Even Last Officials Police Authorities Analysts Experts Critics People Mr\\. Mrs\\. Ms\\. Dr\\.`);

/** These follow a time or a place within a sentence: "9 a.m. Monday". */
export const TIME_WORD = anyOf(`${WEEKDAY_PATTERN} ${MONTH_PATTERN} [A-Z]{1,3}T UTC Eastern Central Pacific`);

/** A letter after one of these is not someone's initial, so its stop may end the sentence: "vitamin C." */
export const LETTERED_NOUN = anyOf(
  "vitamins? hepatitis influenza war plan type class group series grade generation",
  "i",
);

/** The word comes without its last full stop. */
export function abbreviationOf(written: string, beforeNumber: boolean): Abbreviation | undefined {
  // "then-Sen." and "post-Sept." end as their last parts do.
  const word = written.replace(/^\p{Ll}+-(?=\p{Lu}\p{Ll})/u, "");
  if (TITLE.test(word) || (beforeNumber && BEFORE_NUMBER.test(word))) return "title";
  if (CLOSER.test(word)) return "closer";
  if (COMPANY.test(word)) return "company";
  return MODIFIER.test(word) ? "modifier" : undefined;
}
