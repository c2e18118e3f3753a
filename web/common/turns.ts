/** Gives a function that starts each task once those before it have ended, however they ended. */
export function createTurns(): <Result>(task: () => Promise<Result>) => Promise<Result> {
  let latest: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = latest.then(task);
    latest = result.catch(() => undefined);
    return result;
  };
}
