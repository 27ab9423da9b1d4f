export type { Briefing, BriefingStory, Change, FailedInput, Statement } from "./briefing/briefing.js";
export { briefingToHtml, failureToHtml, storyToHtml } from "./briefing/html.js";
export { briefingToMarkdown } from "./briefing/markdown.js";
export { briefingToText } from "./briefing/text.js";
export { alertsOf, counted, methodOf, paragraphsOf, verdictOn } from "./captions.js";
export {
  type Citation,
  type Citations,
  citationOf,
  citationsOf,
  citedParagraphs,
  placeOf,
  referenceOf,
} from "./citations.js";
export { type Quote, type Remark, remarksOn } from "./evidence.js";
export { toExplanation } from "./explanation.js";
export { toHtml } from "./html/page.js";
export { toMarkdown } from "./markdown.js";
export { type SourcePiece, sourcePieces } from "./pieces.js";
export { toBullets, toCitedText, toText, toTimeline } from "./plain.js";
export { printable } from "./printable.js";
export type {
  TerminalOptions as BriefingTextOptions,
  TerminalOptions as ExplanationOptions,
} from "./terminal.js";
export { type TimelineEntry, type Timing, timelineOf } from "./timeline.js";
