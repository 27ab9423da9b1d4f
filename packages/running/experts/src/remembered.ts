/** Works out each answer once. `keyOf` says which questions are the same. */
export function remembered<Question, Answer>(
  answer: (question: Question) => Answer,
  keyOf: (question: Question) => unknown = (question) => question,
): (question: Question) => Answer {
  const answers = new Map<unknown, Answer>();
  return (question) => {
    const key = keyOf(question);
    let found = answers.get(key);
    if (found === undefined && !answers.has(key)) {
      found = answer(question);
      answers.set(key, found);
    }
    return found as Answer;
  };
}
