// The player screen only listens. It is given no way to send.
import { contextBridge, ipcRenderer } from 'electron';
import { BROADCAST } from '#shared/api/channels.ts';
import type { PlayerPreloadApi } from '#shared/api/player-screen.ts';

const bridge: PlayerPreloadApi = {
  listen(listener) {
    ipcRenderer.on(BROADCAST, (_, broadcast: string) => listener(broadcast));
  },
};

contextBridge.exposeInMainWorld('holdoutScreen', bridge);
