import type { Method } from "@mas/summarize";

interface MethodFacts {
  readonly label: string;
  readonly description: string;
  /** Only a method with a solver can work around a pin, a ban or a restored phrase. */
  readonly steerable: boolean;
}

export const METHOD_FACTS: Readonly<Record<Method, MethodFacts>> = {
  default: {
    label: "Default",
    description: "Writes several drafts, and prints the one that a learned judge expects to read best.",
    steerable: true,
  },
  coverage: {
    label: "Coverage",
    description: "The most content that fits, with a proof. It reads less smoothly.",
    steerable: true,
  },
  "ma-ilp": {
    label: "MA-ILP",
    description: "Woodsend and Lapata (2012), as published.",
    steerable: true,
  },
  icsi: {
    label: "ICSI",
    description: "Whole sentences that cover the most common word pairs.",
    steerable: true,
  },
  ness2: {
    label: "NESS2",
    description: "Genest and others (2009): the best set of the top sentences.",
    steerable: false,
  },
  "ness2-greedy": {
    label: "NESS2 greedy",
    description: "The same scores, taking the best sentence first.",
    steerable: false,
  },
  lead: {
    label: "Lead",
    description: "The opening sentences of the latest document.",
    steerable: false,
  },
};

export const METHOD_NAMES = Object.keys(METHOD_FACTS) as readonly Method[];
