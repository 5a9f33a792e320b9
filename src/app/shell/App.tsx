import { Component, type ComponentChildren, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ArtDefs } from '../../ui/Art.tsx';
import { Notices } from '../pages/settings/notices.tsx';
import { route } from '../router/route.ts';
import { Toast } from '../ui/toast.tsx';
import { venue } from '../ui/venue.ts';
import { LoadFailed } from '../widgets/Trouble.tsx';
import { watchFiles } from './file-drop.ts';
import { loadScreen, type Screen } from './screens.tsx';

/** A fault in one screen shows as a message, and the next screen starts clean. */
class Guard extends Component<{ children: ComponentChildren }, { error?: unknown; on?: ComponentChildren }> {
  override componentDidCatch(error: unknown): void {
    reportError(error);
    this.setState({ error, on: this.props.children });
  }

  override render(): ComponentChildren {
    return this.state.on === this.props.children ? <LoadFailed error={this.state.error} /> : this.props.children;
  }
}

/** A new screen takes the focus that the old one took with it, so that keys and screen readers go on from there. */
function settleFocus(): void {
  if (document.activeElement !== document.body) return;
  scrollTo(0, 0);
  // In a frame, the focus belongs to the page around it until the player brings it here.
  if (self !== top && !document.hasFocus()) return;
  document.querySelector('main')?.focus({ preventScroll: true });
}

export function App(): JSX.Element {
  const [screen, setScreen] = useState<Partial<Screen>>({});
  useLayoutEffect(watchFiles, []);
  useLayoutEffect(
    () =>
      route.subscribe(async (wanted) => {
        // The old screen goes at once, or a quick tap would land in the game that was left. Its mood stays meanwhile.
        if (wanted.arrival !== 'again') setScreen((old) => ({ view: old?.view }));
        const loaded = await loadScreen(wanted);
        if (route.peek() === wanted) setScreen(loaded);
      }),
    [],
  );
  useLayoutEffect(settleFocus, [screen]);
  const view = screen.view;
  return (
    <div class={view ? `mood mood-${view.game.id}` : 'mood'}>
      {view && <ArtDefs look={view.look} />}
      <Notices />
      {screen.content ? <Guard>{screen.content}</Guard> : <div class="loading" />}
      <Toast />
      <p class="unseen" role="status">
        {venue.announcement}
      </p>
    </div>
  );
}
