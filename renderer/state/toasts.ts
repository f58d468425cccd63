import { UNSTABLE_ToastQueue as ToastQueue } from 'react-aria-components';
import { create } from 'zustand';
import { ask, messageOf } from './ipc.ts';

export interface Toast {
  text: string;
  tone: 'plain' | 'problem';
  action?: { label: string; run(): void };
}

export const toasts = new ToastQueue<Toast>({ maxVisibleToasts: 1 });

/** The latest result, for screen readers. */
export const useAnnouncement = create<string>(() => '');

/** One at a time: an offer to force an action must not outlive the next thing that happens. */
export function toast(content: Toast): void {
  toasts.clear();
  toasts.add(content, { timeout: content.tone === 'problem' ? 10_000 : 5000 });
}

export function copyText(text: string): void {
  ask('copyText', text).then(
    () => toast({ text: 'Copied.', tone: 'plain' }),
    (error: unknown) => toast({ text: messageOf(error), tone: 'problem' }),
  );
}

export function showError(error: unknown): void {
  toast({ text: messageOf(error), tone: 'problem' });
}
