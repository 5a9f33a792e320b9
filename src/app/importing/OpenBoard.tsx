import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { allCards, cardOf } from '../contract/cards.ts';
import { hrefOf } from '../router/route.ts';
import { pickFiles, readBoardFile } from '../storage/files.ts';
import { Field } from '../ui/fields.tsx';
import { errorText } from '../ui/venue.ts';
import { t } from '../widgets/messages/index.ts';
import { Page } from '../widgets/Page.tsx';
import { takeDrops } from './drop-handler.ts';
import type { Given } from './open.ts';
import { openedAsOther } from './other-files.ts';

export interface OpenBoardProps {
  /** The game on whose page it stands, which is tried first for a text that names none. */
  readonly game?: string;
  readonly text?: string;
  readonly error?: unknown;
}

/** A text area slows to a crawl with more than this; no board needs as much. */
const LONGEST_SHOWN = 100_000;

const loadImporter = () => Promise.all([import('./Choices.tsx'), import('./open.ts')]);

/** The paste box, which takes files too. */
export function OpenBoard(props: OpenBoardProps): JSX.Element {
  const [text, setText] = useState((props.text?.length ?? 0) > LONGEST_SHOWN ? '' : (props.text ?? ''));
  const [error, setError] = useState(props.error);
  const [question, setQuestion] = useState<{ view: JSX.Element; isFault: boolean }>();

  async function open(given: Given, chosen?: string): Promise<void> {
    try {
      const [{ Choices }, { openText }] = await loadImporter();
      const obstacle = await openText(given, props.game, chosen);
      setError(undefined);
      const view = obstacle && <Choices given={given} obstacle={obstacle} onGame={(game) => open(given, game)} />;
      setQuestion(view && { view, isFault: obstacle.problem !== undefined });
    } catch (fault) {
      refuse(fault);
    }
  }

  function refuse(fault: unknown): void {
    setError(fault);
    setQuestion(undefined);
  }

  async function openFile([file]: File[]): Promise<void> {
    try {
      if (!file || (await openedAsOther(file, props.game))) return;
      const board = await readBoardFile(file);
      if (board.length <= LONGEST_SHOWN) setText(board);
      open({ text: board, name: file.name });
    } catch (fault) {
      refuse(fault);
    }
  }

  useLayoutEffect(() => takeDrops(openFile), []);

  // A link that is no board text may hold several boards, which is a question and no fault.
  useLayoutEffect(() => {
    const { game, text: linked } = props;
    if (!game || !linked) return;
    void loadImporter().then(
      async ([, { holdsSeveral }]) => (await holdsSeveral(game, linked)) && open({ text: linked }, game),
      refuse,
    );
  }, []);

  return (
    <div class="stack">
      <Field label={t('open.label')}>
        <textarea
          rows={7}
          value={text}
          placeholder={(cardOf(props.game ?? '') ?? allCards()[0]).example}
          spellcheck={false}
          autoCapitalize="off"
          aria-invalid={error !== undefined || question?.isFault === true}
          onInput={(event) => {
            setText(event.currentTarget.value);
            // A choice belongs to the text that was read, while a fault stays in view to be mended.
            if (!question?.isFault) setQuestion(undefined);
          }}
        />
      </Field>
      {error !== undefined && (
        <p class="problem" role="alert">
          {errorText(error)}
        </p>
      )}
      {question?.view}
      <div class="row">
        <Button kind="primary" icon="play" data-action="open-text" onClick={() => open({ text })}>
          {t('open.play')}
        </Button>
        <Button icon="open" data-action="open-file" onClick={() => pickFiles('').then(openFile)}>
          {t('open.file')}
        </Button>
      </div>
    </div>
  );
}

/** What a link with a bad board shows: the cause, and the text to mend. */
export function BadBoard(props: OpenBoardProps & { game: string }): JSX.Element {
  return (
    <Page title={t('open.bad')} back={hrefOf(props.game)}>
      <div class="card">
        <OpenBoard {...props} />
      </div>
    </Page>
  );
}
