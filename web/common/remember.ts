/** Keeps the last result, for as long as the arguments have the same JSON. */
export function remember<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { key: string; result: Result } | undefined;
  return (...args) => {
    const key = JSON.stringify(args);
    if (last?.key !== key) last = { key, result: compute(...args) };
    return last.result;
  };
}

/** Keeps one result for each object, for as long as the object lives. */
export function perObject<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}

const MAX_REMEMBERED = 10_000;

/** Works out each answer once, for texts such as names of tools and keys, of which a run repeats a few. */
export function perText<Answer extends string | number | boolean>(
  ask: (text: string) => Answer,
): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    let answer = answers.get(text);
    if (answer === undefined) {
      if (answers.size >= MAX_REMEMBERED) answers.clear();
      answer = ask(text);
      answers.set(text, answer);
    }
    return answer;
  };
}
