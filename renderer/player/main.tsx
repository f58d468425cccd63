import '../state/no-eval.ts';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '../ui/tokens.css';
import '../ui/controls.css';
import '../journal/journal.css';
import './player.css';
import { createRoot } from 'react-dom/client';
import type { Broadcast, PlayerPreloadApi } from '#shared/api/player-screen.ts';
import { PlayerScreen } from './PlayerScreen.tsx';

declare global {
  interface Window {
    holdoutScreen: PlayerPreloadApi;
  }
}

const element = document.getElementById('root');
if (element) {
  const root = createRoot(element);
  let broadcast: Broadcast = {
    ...{ view: null, ruleSets: [], outlook: null, ping: null, handout: null, blank: true, calibrating: false },
    ...{ framing: 'whole', trueSize: false, inch: 96, showsParty: true },
  };
  // The view and its framing arrive apart, and only when they change.
  window.holdoutScreen.listen((json) => {
    broadcast = { ...broadcast, ...JSON.parse(json) };
    root.render(<PlayerScreen broadcast={broadcast} />);
  });
}
