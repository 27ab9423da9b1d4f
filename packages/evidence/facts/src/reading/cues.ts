/** What became of the people or things that a figure counts. News has many words for each. */
const OUTCOMES = {
  dead: `kill kills killed killing die dies died dying dead death deaths fatalities fatality perished slain bodies
    corpses lives toll drowned`,
  injured: "injure injures injured injuring injuries injury wound wounds wounded wounding hurt",
  missing: "missing unaccounted",
  homeless: "homeless displaced displacing",
  evacuated: "evacuate evacuated evacuating evacuees",
  rescued: "rescued rescuing",
  arrested: "arrest arrested arresting arrests detained detaining",
  infected: "infected infecting infections sickened sickening",
  hospitalized: "hospitalized hospitalised hospitalizations hospitalisations",
  destroyed: "destroy destroys destroyed destroying razed razing burned burnt gutted flattened",
} as const;

/** Words that say how long a statement will stay true, or that take an earlier one back. */
const CUES = {
  future: `will 'll wo expected expects expect scheduled due plans planned planning intends awaiting upcoming
    tomorrow next soon pending poised preparing forecast`,
  hedge:
    "may might could would likely possible possibly feared fear fears apparently unconfirmed suspected if whether",
  status: `still remain remains remained currently now yet continue continues continued continuing immediately
    unclear unknown latest today`,
  denial: "deny denies denied denying denial rumor rumors rumour rumours",
  retraction: `retract retracts retracted retraction corrected correction erroneous erroneously mistakenly
    incorrectly incorrect wrongly wrong falsely false untrue hoax misidentified misstated misreported misspoke
    retracting withdrew withdrawn withdraws withdrawing corrects correcting error mistake mistaken inaccurate
    unfounded fabricated recanted contrary`,
} as const;

export type Outcome = keyof typeof OUTCOMES;
export type Cue = keyof typeof CUES;

function byWord<Kind extends string>(lists: Readonly<Record<Kind, string>>): ReadonlyMap<string, Kind> {
  const kinds = Object.keys(lists) as Kind[];
  return new Map(kinds.flatMap((kind) => lists[kind].split(/\s+/).map((word) => [word, kind] as const)));
}

export const OUTCOME_OF: ReadonlyMap<string, Outcome> = byWord(OUTCOMES);
export const CUE_OF: ReadonlyMap<string, Cue> = byWord(CUES);

/** Nouns that a figure of people may have or lack, and still be the same. */
export const PEOPLE: RegExp = /^(?:people|persons?|others?|victims?|individuals?|more|names)$/;
/** The sign that stands for a unit. */
export const SIGNS: ReadonlyMap<string, string> = new Map(
  Object.entries({ dollar: "$", us$: "$", euro: "€", percent: "%", per: "%", "%": "%" }),
);
