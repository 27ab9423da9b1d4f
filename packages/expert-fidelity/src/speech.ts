import { anyOf } from "./analysis.js";

/** Verbs that pass on a statement without doubting or denying it. */
export const SAYING = anyOf(`say, tell, report, announce, add, state, confirm, note, explain, write`);

/** Any form of a word that credits a statement to someone. */
export const CREDITING = anyOf(`
  says?, said, saying, told, tells?, report(?:s|ed), according, announced, added, stated, confirmed, noted,
  wrote, claim(?:s|ed|ing)?, alleg\\w+, argu(?:es?|ed), believe[sd]?, thinks?, contend(?:s|ed)?, insist(?:s|ed)?,
  warn(?:s|ed)?, estimate[sd], predict(?:s|ed)?, suggest(?:s|ed)?, show(?:s|ed), testified, quot(?:ed|ing), citing`);
