// The apps' bundler gives this module a file of its own, so that English never reads the model.
import file from "../models/languages.json" with { type: "json" };

export const shipped: unknown = file.model;
