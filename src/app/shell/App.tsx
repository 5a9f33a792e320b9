import { Component, type ComponentChildren, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { announcement } from '../feedback/announce.ts';
import { Notices } from '../settings/notices.tsx';
import { Toast } from '../ui/toast.tsx';
import { watchFileDrops } from './file-drop.ts';
import { route } from './route.ts';
import { loadScreen, type Screen } from './screens.tsx';
import { LoadFailed } from './Trouble.tsx';

/** A fault in one screen shows as a message, and the next screen starts clean. */
class Guard extends Component<{ screen: Screen; children: ComponentChildren }, { error?: unknown; on?: Screen }> {
  override componentDidCatch(error: unknown): void {
    reportError(error);
    this.setState({ error, on: this.props.screen });
  }

  override render(): ComponentChildren {
    return this.state.on === this.props.screen ? <LoadFailed error={this.state.error} /> : this.props.children;
  }
}

/** A new screen takes the focus that the old one took with it, so that keys and screen readers go on from there. */
function settleFocus(): void {
  if (document.activeElement !== document.body) return;
  scrollTo(0, 0);
  document.querySelector('main')?.focus({ preventScroll: true });
}

export function App(): JSX.Element {
  const [screen, setScreen] = useState<Screen>();
  useLayoutEffect(watchFileDrops, []);
  useLayoutEffect(
    () =>
      route.subscribe((wanted) => loadScreen(wanted).then((loaded) => route.peek() === wanted && setScreen(loaded))),
    [],
  );
  useLayoutEffect(settleFocus, [screen]);
  const view = screen?.view;
  return (
    <div class={view ? `mood mood-${view.game.id}` : 'mood'}>
      {view?.defs && (
        <svg class="unseen" aria-hidden="true" dangerouslySetInnerHTML={{ __html: `<defs>${view.defs}</defs>` }} />
      )}
      <Notices />
      {screen && <Guard screen={screen}>{screen.content}</Guard>}
      <Toast />
      <p class="unseen" role="status">
        {announcement}
      </p>
    </div>
  );
}
