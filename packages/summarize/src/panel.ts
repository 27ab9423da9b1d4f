import { type Consultant, consult, type Expert } from "@mas/experts";
import { checkGrammar, createExpander, type Expander, shippedGrammar } from "@mas/qtsg";
import { MasError, openModelFile } from "@mas/tree";
import * as z from "zod/mini";
import shippedWeights from "../models/weights.json" with { type: "json" };
import type { Method, ModelSource, Settings, SummarizeOptions } from "./options.js";
import { RECIPES, type Recipe, type Seat } from "./recipes.js";

export interface Member extends Consultant {
  readonly name: string;
  readonly weight: number;
}

/** A recipe with the user's choices and models applied. */
export interface Panel {
  readonly members: readonly Member[];
  /** Absent when sentences stay whole. */
  readonly expand?: Expander;
  /** False when nothing looks at a tree, so that nothing need be parsed. */
  readonly needsTrees: boolean;
}

/** A weight is also a power, so a larger one overflows. */
const MAX_WEIGHT = 100;

type Models = SummarizeOptions["models"];

const opened = new WeakMap<ModelSource, { check: unknown; model: unknown }>();

/** The user's model called `name`, if there is one. A batch opens each file once. */
function givenModel<Model>(models: Models, name: string, check: (data: unknown) => Model): Model | undefined {
  if (!models || !Object.hasOwn(models, name)) return undefined;
  const file = models[name];
  if (opened.get(file)?.check !== check) {
    opened.set(file, { check, model: openModelFile(file.json, name, check, file.source).model });
  }
  return opened.get(file)?.model as Model;
}

function checkWeights(data: unknown): { weights: Readonly<Record<string, number>> } {
  return z
    .object({ weights: z.record(z.string(), z.number().check(z.gte(0), z.lte(MAX_WEIGHT))) })
    .parse(data);
}

/** The method's seats. Those of `default` take their weights from the `weights` model. */
function seatsOf(method: Method, models: Models): Seat[] {
  const tuned =
    method === "default" ? (givenModel(models, "weights", checkWeights) ?? shippedWeights.model) : undefined;
  const weights = new Map<string, number>(Object.entries(tuned?.weights ?? {}));
  return (RECIPES[method]?.seats ?? []).map((seat) => ({
    ...seat,
    weight: weights.get(seat.expert.name) ?? seat.weight,
  }));
}

/** The experts that a method asks, with their weights. A method without a solver has none. */
export function expertsOf(method: Method): { name: string; weight: number }[] {
  return seatsOf(method, undefined).map(({ expert, weight }) => ({ name: expert.name, weight }));
}

export function convene(recipe: Recipe, settings: Settings): Panel {
  const { method, models, experts = [], without = [] } = settings;
  const weights = new Map(Object.entries(settings.weights ?? {}));
  const seats = new Map(seatsOf(method, models).map((seat) => [seat.expert.name, seat]));
  for (const expert of experts) seats.set(expert.name, { weight: 1, ...seats.get(expert.name), expert });
  const stranger = [...without.filter((name) => name !== "qtsg"), ...weights.keys()].find(
    (name) => !seats.has(name),
  );
  if (stranger !== undefined) {
    throw new MasError(
      "usage",
      `The method ${method} has no expert "${stranger}". It has ${[...seats.keys()].join(", ")}.`,
    );
  }
  const taken = [...seats].flatMap(([name, seat]): Seat[] => {
    const weight = without.includes(name) ? 0 : (weights.get(name) ?? seat.weight);
    if (weight > 0) return [{ ...seat, weight }];
    return seat.standIn && !seats.has(seat.standIn.expert.name) ? [seat.standIn] : [];
  });
  const modelOf = ({ name, model, checkModel }: Expert): unknown =>
    (checkModel && givenModel(models, name, checkModel)) ?? model;
  const members = taken.map(({ expert, weight }) => ({
    ...consult(expert, modelOf(expert)),
    name: expert.name,
    weight,
  }));
  const rewrites = recipe.rewrites !== "none" && !settings.extractive && !without.includes("qtsg");
  const expand = rewrites
    ? createExpander(givenModel(models, "qtsg", checkGrammar) ?? shippedGrammar, {
        generalize: recipe.rewrites === "generalized",
      })
    : undefined;
  return {
    members,
    expand,
    needsTrees: rewrites || taken.some(({ expert }) => expert.edit || expert.advise || expert.mend),
  };
}
