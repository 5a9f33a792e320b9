import { signal } from '@preact/signals';

/** A page with a use of its own for dropped files sets this while it is shown, and returns the files it leaves. */
export const fileDropHandler = signal<((files: File[]) => File[] | undefined) | undefined>(undefined);
