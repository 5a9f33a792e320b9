import { reportTrouble } from './status.ts';

// localStorage throws when it is full, and even on being named when the browser forbids it.

export function readLocal(name: string): string | null {
  try {
    return localStorage.getItem(name);
  } catch {
    return null;
  }
}

/** Returns whether the text was stored. */
export function writeLocal(name: string, text: string): boolean {
  try {
    localStorage.setItem(name, text);
    return true;
  } catch {
    return false;
  }
}

/** Like `writeLocal`, for data that has no other home: a failure is reported to the player. */
export function keepLocal(name: string, text: string): void {
  try {
    localStorage.setItem(name, text);
    reportTrouble('localStorage', undefined);
  } catch (error) {
    reportTrouble('localStorage', { error });
  }
}

export function removeLocal(name: string): void {
  if (readLocal(name) !== null) localStorage.removeItem(name);
}

export function localNames(prefix: string): string[] {
  try {
    return Array.from({ length: localStorage.length }, (_, i) => localStorage.key(i) ?? '').filter((name) =>
      name.startsWith(prefix),
    );
  } catch {
    return [];
  }
}

/** The value of a JSON text, or the text itself if it is not JSON. */
export function parseOrKeep(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
