// What this device has chosen for itself. A school can turn storage off, and then it is forgotten.

export function preference(name: string): string | undefined {
  try {
    return localStorage.getItem(`quizisles.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function prefer(name: string, value: string): void {
  try {
    localStorage.setItem(`quizisles.${name}`, value);
  } catch {
    return;
  }
}
