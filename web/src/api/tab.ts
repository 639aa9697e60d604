// What outlives a refresh of the tab. Each name holds one value, which only its owner gets back, so
// a seat inherits nothing from the one before. A school can turn storage off, and the game plays on.

export function keptInTab<Value>(name: string, owner: string): Value | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(`quizisles.${name}`) ?? "{}");
    return kept.owner === owner ? kept.value : undefined;
  } catch {
    return undefined;
  }
}

export function keepInTab(name: string, owner: string, value: unknown): void {
  try {
    sessionStorage.setItem(`quizisles.${name}`, JSON.stringify({ owner, value }));
  } catch {
    return;
  }
}
