import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { AppView } from '../../contract/view.ts';
import { Conversion } from '../../importing/Conversion.tsx';
import { errorText } from '../../ui/venue.ts';
import type { LevelDocument } from './document.ts';
import { t } from './messages/index.ts';

/** A pause this long in typing begins a new step of undo. */
const PAUSE_MS = 800;
const MOST_NUMBERED = 9999;

/** The board text with numbered lines, and any error marked at its line. */
export function TextPane({ view, edited }: { view: AppView; edited: LevelDocument }): JSX.Element {
  const { text, error } = edited.current.value;
  const id = useId();
  const area = useRef<HTMLTextAreaElement>(null);
  const margin = useRef<HTMLDivElement>(null);
  const burst = useRef({ at: 0 });
  const line = error?.place?.line;
  const lines = text.split(/\r\n?|\n/, MOST_NUMBERED).length;

  const follow = (): void => margin.current?.style.setProperty('--scrolled', `${area.current?.scrollTop ?? 0}px`);
  useLayoutEffect(() => {
    const element = area.current;
    if (!line || !element || element.matches(':focus')) return;
    const lineHeight = Number.parseFloat(getComputedStyle(element).lineHeight);
    element.scrollTop = line * lineHeight - element.clientHeight / 2;
  }, [line]);

  function onInput(value: string, at: number): void {
    if (at - burst.current.at > PAUSE_MS) burst.current = { at };
    burst.current.at = at;
    edited.type(value, burst.current);
  }

  return (
    <section class="card editor-text">
      <label for={id}>{t('text')}</label>
      <div class="editor-lines">
        <div class="editor-margin" ref={margin} aria-hidden="true">
          {line !== undefined && <mark data-line={line} style={{ '--line': line }} />}
          <pre>{Array.from({ length: lines }, (_, index) => index + 1).join('\n')}</pre>
        </div>
        <textarea
          id={id}
          ref={area}
          value={text}
          rows={Math.max(6, Math.min(lines, 14))}
          wrap="off"
          spellcheck={false}
          autoCapitalize="off"
          autoComplete="off"
          aria-invalid={error !== undefined}
          aria-describedby={error && `${id}-error`}
          onScroll={follow}
          onInput={(event) => onInput(event.currentTarget.value, event.timeStamp)}
        />
      </div>
      {error && (
        <p class="problem" id={`${id}-error`}>
          {errorText(error)}
        </p>
      )}
      <Conversion view={view} text={text} onConvert={(board) => edited.type(board)} />
    </section>
  );
}
