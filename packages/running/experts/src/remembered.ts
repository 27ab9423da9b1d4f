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

/** Works out the answer for each object once, and keeps it for as long as the object lives. */
export function perObject<Subject extends object, Answer>(
  answer: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  const answers = new WeakMap<Subject, Answer>();
  return (subject) => answers.get(subject) ?? (answers.set(subject, answer(subject)).get(subject) as Answer);
}
