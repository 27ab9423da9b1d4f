export {
  isMonth,
  isTimeWord,
  isWeekday,
  MONTH_PATTERN,
  MONTHS,
  monthNumber,
  WEEKDAY_PATTERN,
  WEEKDAYS,
  weekdayNumber,
} from "./calendar.js";
export { type Connective, type ConnectiveKind, connectiveAt } from "./connectives.js";
export { holdsNegation, isNegation } from "./negation.js";
export { isPossessivePronoun, type PronounKind, pronounKind } from "./pronouns.js";
export { creditsSource, isPlainSpeechVerb, isSpeechVerb, type SpeechKind, speechKind } from "./speech.js";
export { isTitle } from "./titles.js";
