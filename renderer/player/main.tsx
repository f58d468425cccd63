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
import { stayConnected, usePhone } from '../socket/socket.ts';
import type { Step } from './PlayerScreen.tsx';
import { PlayerScreen } from './PlayerScreen.tsx';

declare global {
  interface Window {
    /** A television's browser has none. */
    holdoutScreen?: PlayerPreloadApi;
  }
}

const element = document.getElementById('root');
if (element) {
  const root = createRoot(element);
  let broadcast: Broadcast = {
    ...{ view: null, ruleSets: [], outlook: null, ping: null, ruler: null, invite: null, showsCode: false },
    ...{ handout: null, picture: null, recap: null, blank: true, calibrating: false, ...keptSteeringSchema.parse({}) },
  };
  let step: Step = { count: 0, events: [] };
  let tracts: TractShape[] = [];
  // The view, a town's streets and the framing arrive apart, and only when they change.
  const show = ({ tracts: fresh, ...news }: Partial<Broadcast> & { tracts?: TractShape[] }): void => {
    const { view: before } = broadcast;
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
  };
  window.holdoutScreen?.listen((json) => show(JSON.parse(json)));
  if (!window.holdoutScreen) {
    usePhone.subscribe(({ lobby, who, content, framing }) =>
      lobby || who ? location.replace('/') : show({ ...content, ...framing }),
    );
    stayConnected();
  }
}
