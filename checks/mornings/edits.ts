/** The edited text, and the words by which the edit must be told. Nothing, if the text has no place for it. */
type Edit = (text: string) => { text: string; expected?: string } | undefined;

const OPENING_CHARACTERS = 600;
/** A caption is not read as part of the article, so an edit in one would test nothing. */
const CAPTIONED = /\b(?:photo|image)/i;

/** Replaces the pattern's first match in the opening. */
function replacing(pattern: RegExp, by: (found: string) => string): Edit {
  return (text) => {
    const opening = text.slice(0, OPENING_CHARACTERS);
    const [found] = (!CAPTIONED.test(opening) && pattern.exec(opening)) || [];
    return found ? { text: text.replace(pattern, by), expected: by(found) } : undefined;
  };
}

function noting(place: (text: string, note: string) => string, note: string): Edit {
  return (text) => ({ text: place(text, note), expected: note.slice(-30) });
}

const below = (text: string, note: string): string => `${text}\n\n${note}`;

/** What outlets do to an article under the same link. */
export const EDITS: Readonly<Record<string, Edit>> = {
  "a correction below": noting(below, "Correction: We misspelled a name. It is Ilse Varga, not Ilsa Verga."),
  "a figure": replacing(/(?<=[a-z] )[1-9]\d{0,2} [a-z]{3,}s\b/, (found) =>
    found.replace(/\d+/, (n) => `${+n + 17}`),
  ),
  "a time stamp": (text) => ({ text: below(text, "This report was updated at 9:54 a.m. ET on Tuesday.") }),
  "a negation": replacing(/(?<=[a-z] )(?:will|was|were|has) (?!not)[a-z]{4,}/, (found) =>
    found.replace(" ", " not "),
  ),
  "a retraction": noting(
    (_, note) => note,
    "This article has been withdrawn, as its sources did not hold up.",
  ),
  "new typography": (text) => ({ text: text.replaceAll("'", "’").replaceAll(". ", ".  ") }),
  "a name": replacing(/(?<=[a-z] [A-Z][a-z]+ )[A-Z][a-z]{3,}(?=,| [a-z])/, () => "Okonkwo"),
  "a note above": noting(
    (text, note) => below(note, text),
    "Editor's note: An earlier version of this story wrongly gave a quotation to a spokesman.",
  ),
  "a day": replacing(/(?<=[a-z] )(?:Mon|Tues|Wednes|Thurs|Fri)day [a-z]+/, (found) =>
    found.replace(/\w+/, "Sunday"),
  ),
  "an amendment": noting(
    below,
    "This article was amended on 5 March to remove a claim that we cannot support.",
  ),
};
