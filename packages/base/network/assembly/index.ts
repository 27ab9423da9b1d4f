export { bestSplits, spanChances } from "./chart";
export { adam, addMultiple, dropOut } from "./learning";
export { lstm, lstmStepBack, pool } from "./lstm";
export { add, multiply, pack, transpose } from "./matrices";
export { scoreSpans, spanVector, spanVectorBack } from "./spans";
