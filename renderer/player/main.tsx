import '../state/no-eval.ts';
import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '../ui/tokens.css';
import '../ui/controls.css';
import '../journal/journal.css';
import './player.css';
import { replaceEqualDeep } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import type { Broadcast, PlayerPreloadApi } from '#shared/api/player-screen.ts';
import { keptSteeringSchema } from '#shared/api/player-screen.ts';
import type { TractShape } from '#shared/model/towns.ts';
import { entriesSince } from '#shared/views/moments.ts';
import type { Step } from './PlayerScreen.tsx';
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
    ...{ view: null, ruleSets: [], outlook: null, ping: null, ruler: null },
    ...{ handout: null, picture: null, recap: null, blank: true, calibrating: false, ...keptSteeringSchema.parse({}) },
  };
  let step: Step = { count: 0, events: [] };
  let tracts: TractShape[] = [];
  // The view, a town's streets and the framing arrive apart, and only when they change.
  window.holdoutScreen.listen((json) => {
    const { view: before } = broadcast;
    const { tracts: fresh, ...news }: Partial<Broadcast> & { tracts?: TractShape[] } = JSON.parse(json);
    tracts = fresh ?? tracts;
    if (news.view?.map && tracts.length > 0) news.view.map.tracts = tracts;
    broadcast = replaceEqualDeep(broadcast, { ...broadcast, ...news });
    if (broadcast.view?.timeline !== before?.timeline) {
      const events = entriesSince(before?.timeline ?? [], broadcast.view?.timeline ?? []).flatMap(
        (entry) => entry.events,
      );
      step = { count: step.count + Number(events.length > 0), events };
    }
    root.render(<PlayerScreen broadcast={broadcast} step={step} />);
  });
}
