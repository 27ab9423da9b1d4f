// Ranges, since patterns this size are slow to compile with Unicode properties.
const UPPER = "A-ZÀ-ÞĞİŁŞŠŽ";
const LETTER = "A-Za-zÀ-ž";
const MONTH = String.raw`(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}\.?`;
const DAY = String.raw`(?:${MONTH} \d{1,2}|\d{1,2} ${MONTH})(?:,? \d{4})?`;
const NAME = `[${UPPER}][${LETTER}.'’]*(?:[ /-](?:[${UPPER}][${LETTER}.'’]*|of|de|da|del|la|el|es|al|au|am|on|upon|and|the)){0,4}`;
const CAPITALS = String.raw`(?:Ma?c|De|La|St\. )?[${UPPER}][${UPPER}.'’]+(?:[ /-](?:(?:Mc)?[${UPPER}][${UPPER}.'’]*|de|da|del|es|al)){0,5}`;
const WHERE_AND_WHEN = String.raw`(?:, ?(?:the )?${NAME}| \(${NAME}\)){0,2}(?:,? ?${DAY})?`;
const AGENCY =
  "AP|AFP|UPI|ANI|PTI|IANS|CNA|CNN|BBC|NPR|AAP|EFE|ANSA|TASS|dpa|DPA|Reuters|REUTERS|[Xx]inhua|Bloomberg|Kyodo|Yonhap|" +
  "Associated Press|Agence France-Presse|Business Wire|BUSINESS WIRE|GLOBE NEWSWIRE|Undated|UNDATED";
const KNOWN_CREDIT = String.raw`(?:\( ?(?:The )?(?:${AGENCY})(?:[ /-][\w -]{1,20})? ?(?:\)|(?=--|_))|/PRNewswire[\w -]{0,20}/)`;
const ANY_CREDIT = String.raw`\([${UPPER}][${LETTER}\d .&/-]{1,30}\)`;
const DASH = "(?:[—–―_]|--+|-(?= |The )|(?<= )-) ?";
const STORY = String.raw`(?=[${UPPER}\d"“'‘\x60$£€]|[ie][${UPPER}])`;

const CREDITED = [
  `(?:${NAME}${WHERE_AND_WHEN}(?:,? |--)?|${DAY} )?${KNOWN_CREDIT} ?(?:${DASH}|: )`,
  `(?:${CAPITALS}${WHERE_AND_WHEN} |${NAME} (?=\\(CNN))?${KNOWN_CREDIT} ?${STORY}`,
  `${CAPITALS}${WHERE_AND_WHEN},? ${ANY_CREDIT} ?(?:${DASH}|: )${STORY}`,
];
const UNCREDITED = [
  `(?:${CAPITALS} ${DASH})?${CAPITALS}, ?${NAME} ?${DASH}${STORY}`,
  `${NAME}(?:, ${NAME})?, ${DAY}(?: ${ANY_CREDIT})? ?${DASH}${STORY}`,
];
/** These could also be a sentence's subject with an aside: "NASA — America's space agency — said". */
const LIKELY = [
  `(?:Washington|New York|London|Paris) ${DASH}${STORY}`,
  `${CAPITALS}${WHERE_AND_WHEN} ?${DASH}(?:${DAY} ?${DASH})?${STORY}`,
  `${NAME}, ${NAME} ${DASH}${STORY}`,
];

/** Finds a dateline at the start of a text. These patterns are slow to compile, so few runs get past the `cue`. */
function finder(cue: string, patterns: readonly string[]): (opening: string) => string | undefined {
  const [needed, dateline] = [new RegExp(cue), new RegExp(`^(?:${patterns.join("|")})`)];
  return (opening) => (needed.test(opening) ? dateline.exec(opening)?.[0] : undefined);
}

/** A dash, and not the hyphen of "anti-American", ahead of a story's first word. */
const DASH_CUE = String.raw`[—–―_-](?<!\w-(?! |The )) ?${STORY}`;
const creditedIn = finder(`${KNOWN_CREDIT}|\\) ?(?:${DASH}|: )${STORY}`, CREDITED);
const uncreditedIn = finder(DASH_CUE, UNCREDITED);
const likelyIn = finder(DASH_CUE, LIKELY);
const labelIn = finder(`: ${STORY}`, [`${CAPITALS}${WHERE_AND_WHEN}: ${STORY}`]);
const AFTER_PREAMBLE = new RegExp(
  String.raw`^.{20,400}?[.)] (?=[A-Z]{4}[A-Z ]{0,16}(?:, ${NAME})?(?: -- | _ | \([A-Z]{2,4}\): )${STORY})`,
);
const LONGEST = 120;
/** Every dateline has one of these, and most paragraphs have none. */
const DATELINE_MARK = /[—–―_:(/-]/;

/** A wire may run its headline and notes into the story's first paragraph, ahead of the dateline. */
export function withoutPreamble(paragraph: string): string {
  return /^[^a-z]{20}/.test(paragraph) ? paragraph.replace(AFTER_PREAMBLE, "") : paragraph;
}

/** Strips "PLACE, date (Agency) —" from the story's opening, and from each item of a news roundup. */
export function withoutDatelines(paragraphs: readonly string[]): string[] {
  const openings = paragraphs.map((paragraph) => {
    const opening = paragraph.slice(0, LONGEST);
    return DATELINE_MARK.test(opening) ? opening : "";
  });
  // One "NEW DELHI:" is a dateline. Several such labels are the speakers of a transcript.
  const hasOneLabel = openings.filter(labelIn).length === 1;
  const likely = openings.map(likelyIn);
  const isRoundup = likely.filter(Boolean).length >= 3;
  return paragraphs.map((paragraph, at) => {
    const certain = creditedIn(openings[at]) ?? uncreditedIn(openings[at]);
    if (certain) return paragraph.slice(certain.length);
    const bare = likely[at];
    if (bare && isPlace(bare, paragraph, at < 3 || isRoundup)) return paragraph.slice(bare.length);
    return at === 0 && hasOneLabel ? paragraph.slice(labelIn(paragraph)?.length) : paragraph;
  });
}

function isPlace(dateline: string, paragraph: string, mayOpenStory: boolean): boolean {
  if (/^\p{Lu}[\p{Lu} ]{6}/u.test(dateline)) return true;
  const [sentence] = paragraph.slice(dateline.length, 400).split(/\p{Ll}{2}[.!?] /u, 1);
  const closesAside = sentence.split(/[—–]|--| [-_] /).length % 2 === 0;
  return mayOpenStory && !closesAside;
}
