const ARTICLE = "(?:this|our) (?:article|story|report|post|piece|item)";
/** "Correction:", "CORRECTED-", "(Corrects the toll", and not "Corrections officers". */
const LABEL =
  /^\W*(?:correct(?:ions?|ed)|clarifications?|retract(?:ion|ed)|withdrawn|for the record)\s*(?:[:.,()\]–—-]|$)|^[([]corrects /i;
/** An outlet's own words on what it got wrong. */
const ADMISSION = new RegExp(
  [
    `\\b(?:earlier|previous|original|initial) versions? of (?:${ARTICLE}|the (?:article|story))`,
    `\\b${ARTICLE}\\b.{0,60}\\b(?:amended|(?:in)?correct|clarif|retract|withdrawn|taken down|been removed|originally|wrongly|mis(?:stated|spel|taken|identif))`,
    "^\\W*editor['’]?s['’]? note\\b.*\\b(?:(?:in)?correct|wrong|error|retract|withdr[ae]w)",
    '^[^"“]*\\bwe (?:have )?(?:wrongly|incorrectly|mistakenly|retract|withdraw|regret the error|apologi[sz]e\\b.*\\berror)',
    `\\bno longer stands? (?:by|behind) ${ARTICLE}`,
  ].join("|"),
  "i",
);
const RETRACTION = /\bretract|\bwithdr[ae]w|\btaken down|\bno longer stand|\bbeen removed/i;

/** Whether the sentence or title is an outlet's notice that it corrects or retracts its own report. */
export function noticeKindOf(text: string): "correction" | "retraction" | undefined {
  if (!LABEL.test(text) && !ADMISSION.test(text)) return undefined;
  return RETRACTION.test(text) ? "retraction" : "correction";
}
