export { headlineFor } from "./headline.js";
export { byOutlet, pageOf } from "./sources.js";
export { findStories, type Story, type StoryOptions } from "./stories.js";
