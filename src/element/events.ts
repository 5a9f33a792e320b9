import type { BoxEvents } from './api.ts';

/** Fires one of the element's events. */
export type Tell = <Type extends keyof BoxEvents>(type: Type, detail: BoxEvents[Type]) => void;

export const tellerOf =
  (host: Element): Tell =>
  (type, detail) =>
    void host.dispatchEvent(new CustomEvent(type, { bubbles: true, composed: true, detail }));
