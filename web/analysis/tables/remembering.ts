const MAX_REMEMBERED = 10_000;

/** Works out each answer once, for texts such as names of tools and keys, of which a run repeats a few. */
export function remembering<Answer extends string | boolean>(ask: (text: string) => Answer): (text: string) => Answer {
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
