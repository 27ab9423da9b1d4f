import { judge } from "@mas/drafts";
import { picker } from "@mas/expert-worth";
import type { Component, EditedCluster, Examples, Line, Trained } from "@mas/experts";
import file from "../models/languages.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import { countedConcepts, heaviest } from "./concepts.js";
import { masked } from "./mask.js";

export interface Model {
  readonly picker: typeof picker.model;
  readonly judge: typeof judge.model;
}

/** Each cluster has made-up words of its own, so that none of them can become a cue. */
function maskedCluster(cluster: EditedCluster, at: number): EditedCluster {
  const own = masked(cluster, "en", `w${at}x`);
  const find = ({ id }: Line["sentence"]): Line["sentence"] => own.sentences[id];
  const maskLine = (line: Line): Line => ({ ...line, sentence: find(line.sentence) });
  return {
    ...own,
    offered: own.offered.map(find),
    briefing: own.briefing.map((line) => ({ ...maskLine(line), alternatives: line.alternatives.map(find) })),
    drafts: own.drafts.map((draft) => ({ ...draft, lines: draft.lines.map(maskLine) })),
    concepts: own.drafts.length > 0 ? heaviest(countedConcepts(cluster, "en"), cluster) : undefined,
  };
}

function train({ edited = [] }: Examples): Trained<Model> {
  const learn = <Own>({ train }: Component<Own>, from: readonly EditedCluster[]): Trained<Own> =>
    train?.({ clusters: [], compressions: [], edited: from }) as Trained<Own>;
  const all = edited.map(maskedCluster);
  const picking = learn(
    picker,
    all.filter(({ drafts }) => drafts.length === 0),
  );
  const marked = all
    .filter(({ drafts }) => drafts.length > 0)
    .map((each) => ({
      ...each,
      annotations: new Map([[picker.name, picker.annotate(each, picking.model, [])]]),
    }));
  const judging = learn(judge, marked);
  return {
    model: { picker: picking.model, judge: judging.model },
    scores: { briefings: picking.scores?.clusters ?? 0, ...judging.scores },
  };
}

/** The default method's picker and judge, learned from English whose words were masked. */
export const anyLanguage: Component<Model> = {
  name: "languages",
  version: manifest.version,
  // JSON has no tuples.
  model: file.model as unknown as Model,
  train,
};
