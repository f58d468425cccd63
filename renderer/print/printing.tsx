import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Payloads } from '#shared/api/requests.ts';
import { ask } from '../state/ipc.ts';

export type PaperSize = Payloads['savePdf']['paper'];

/** The pages are in the window only while it prints, and are never seen on the screen. Answers whether they were saved. */
export async function savePdf(pages: ReactElement, name: string, paper: PaperSize): Promise<boolean> {
  const holder = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'paper' }));
  const root = createRoot(holder);
  try {
    flushSync(() => root.render(pages));
    await Promise.allSettled([...holder.querySelectorAll('img')].map((image) => image.decode()));
    return await ask('savePdf', { name, paper });
  } finally {
    root.unmount();
    holder.remove();
  }
}
