import worth, { picker } from "@mas/expert-worth";
import { annotationOf, type Writer } from "@mas/experts";
import file from "../models/judge.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import { checkModel, type Model } from "./model.js";
import { paragraphStarts } from "./order.js";
import { train } from "./train.js";
import { openingsOf, write } from "./write.js";

export { inFixedOrder } from "./in-order.js";
export { inReadingOrder } from "./order.js";

/** Writes drafts in several ways, improves the best, and ranks them by the marks that readers would give. */
export const judge: Writer<Model> = {
  name: "judge",
  version: manifest.version,
  description: "The draft that reads best",
  model: file.model,
  checkModel,
  needs: [picker],
  weighs: [worth],
  create(model, reading, weights) {
    const picking = annotationOf(reading, picker);
    const articles = openingsOf(picking, reading.words);
    return {
      wanted: articles.flat(),
      write: (desk) => write(desk, { model, weights, picker: picking, articles, budget: reading.words }),
      paragraphStarts: (lines) => paragraphStarts(picking.profiles(lines), reading.words),
    };
  },
  learnsFromLabels: true,
  train,
};
