/** The parts of a document. Each list is in the order of `start`, an offset in the document's text. */
export interface Structure {
  /** For a PDF: the offset in `text` at which each page starts. */
  readonly pageStarts?: readonly number[];
  readonly headings?: readonly Heading[];
  /** For a transcript or an e-mail. A turn lasts until the next. */
  readonly turns?: readonly Turn[];
  /** For captions or a transcript with times. */
  readonly cues?: readonly Cue[];
}

/** Its words are not in the document's text. `start` is where the text under it begins. */
export interface Heading {
  readonly start: number;
  readonly text: string;
  /** From 1, the outermost. */
  readonly level: number;
}

export interface Turn {
  readonly start: number;
  /** Who says or writes it, if that is known. The name is not in the document's text. */
  readonly speaker?: string;
  /** For an earlier message that an e-mail quotes or forwards: 1 for the last before it, 2 for the one before that. */
  readonly quoted?: number;
}

export interface Cue {
  readonly start: number;
  /** From the start of the recording. */
  readonly seconds: number;
}

/** Where a passage stands in its document, as far as the document tells. */
export interface Place {
  /** The nearest heading above it. */
  readonly section?: string;
  /** From 1. */
  readonly page?: number;
  readonly speaker?: string;
  readonly quoted?: number;
  readonly seconds?: number;
}

export function placeAt({ pageStarts, headings, turns, cues }: Structure, offset: number): Place {
  const hasBegun = ({ start }: { readonly start: number }): boolean => start <= offset;
  const heading = headings?.findLast(hasBegun);
  const turn = turns?.findLast(hasBegun);
  const cue = cues?.findLast(hasBegun);
  return {
    ...(heading && { section: heading.text }),
    ...(pageStarts && { page: 1 + pageStarts.findLastIndex((start) => start <= offset) }),
    ...(turn?.speaker && { speaker: turn.speaker }),
    ...(turn?.quoted && { quoted: turn.quoted }),
    ...(cue && { seconds: cue.seconds }),
  };
}
