import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { ASK, NOTICE } from '#shared/api/channels.ts';
import type { PreloadApi } from '#shared/api/requests.ts';

const bridge: PreloadApi = {
  ask: (name, payload) => ipcRenderer.invoke(ASK, name, payload),
  listen(listener) {
    ipcRenderer.on(NOTICE, (_, notice: string) => listener(notice));
  },
  pathOf: (file: Parameters<typeof webUtils.getPathForFile>[0]) => webUtils.getPathForFile(file),
  platform: process.platform,
};

contextBridge.exposeInMainWorld('holdout', bridge);
