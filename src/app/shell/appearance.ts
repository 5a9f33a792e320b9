import { effect } from '@preact/signals';
import { reducedMotion, textSize, theme } from '../ui/preferences.ts';
import { locale } from '../ui/venue.ts';

/** Mirrors the preferences on the root element, where the style sheets read them. */
export function followPreferences(): void {
  const root = document.documentElement;
  effect(() => {
    root.lang = locale();
    root.style.fontSize = `${textSize.value * 100}%`;
    root.dataset.theme = theme.value;
    root.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
    const paper = getComputedStyle(root).getPropertyValue('--paper');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', paper);
  });
}
