// The player screen only listens. It is given no way to send.
import { contextBridge, ipcRenderer } from 'electron';
import { BROADCAST } from '#shared/channels.ts';
import type { PlayerBridge } from '#shared/player-screen.ts';

const bridge: PlayerBridge = {
  listen(listener) {
    ipcRenderer.on(BROADCAST, (_, broadcast: string) => listener(broadcast));
  },
};

contextBridge.exposeInMainWorld('holdoutScreen', bridge);
