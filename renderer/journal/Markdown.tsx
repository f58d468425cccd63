import './journal.css';
import { type MouseEventHandler, type ReactElement, type Ref, useMemo } from 'react';
import type { Rendering } from './markdown.ts';
import { renderMarkdown } from './markdown.ts';

/** With no `rendering` it is only to be read, as on paper or the player screen. */
export function Markdown({
  text,
  rendering,
  ...props
}: {
  text: string;
  rendering?: Rendering;
  onClickCapture?: MouseEventHandler<HTMLElement>;
  ref?: Ref<HTMLDivElement>;
}): ReactElement {
  const html = useMemo(() => ({ __html: renderMarkdown(text, rendering) }), [text, rendering]);
  // biome-ignore lint/security/noDangerouslySetInnerHtml: renderMarkdown escapes all that the GM wrote
  return <div className="prose" {...props} dangerouslySetInnerHTML={html} />;
}
