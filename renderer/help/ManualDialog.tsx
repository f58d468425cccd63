import './help.css';
import { type MouseEvent, type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { fold } from '#shared/words.ts';
import { closeDialog } from '../state/dialogs.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { htmlOf, PAGES } from './manual.ts';

export function ManualDialog(): ReactElement {
  const [place, setPlace] = useState({ page: '', heading: '' });
  const [sought, setSought] = useState('');
  const article = useRef<HTMLElement>(null);
  const words = fold(sought);
  const listed = PAGES.filter(({ text }) => fold(text).includes(words));
  const page = listed.find(({ name }) => name === place.page) ?? listed[0];

  // biome-ignore lint/correctness/useExhaustiveDependencies: the article's contents follow from the page
  useLayoutEffect(() => {
    const blocks = [...(article.current?.querySelectorAll<HTMLElement>('h3, h4, h5, p, li, tr, pre') ?? [])];
    const found = words ? blocks.filter((block) => fold(block.textContent).includes(words)) : [];
    for (const block of blocks) block.classList.toggle('sought', found.includes(block));
    const target = words ? found[0] : blocks.find((block) => block.dataset.anchor === place.heading);
    const view = article.current;
    view?.scrollTo(
      0,
      target ? target.getBoundingClientRect().top - view.getBoundingClientRect().top + view.scrollTop - 8 : 0,
    );
  }, [page, place, words]);

  function follow({ target }: MouseEvent): void {
    const link = target instanceof Element ? target.closest<HTMLElement>('[data-page]') : null;
    if (!link) return;
    setSought('');
    setPlace({ page: link.dataset.page || (page?.name ?? ''), heading: link.dataset.heading ?? '' });
  }

  return (
    <FormDialog title="Manual" wide onClose={closeDialog}>
      <div className="manual">
        <nav aria-label="Pages of the manual">
          <TextInput
            bare
            autoFocus
            label="Search the manual"
            placeholder="Search…"
            value={sought}
            onChange={setSought}
          />
          {listed.map(({ name, title }) => (
            <button
              key={name}
              type="button"
              className="line"
              aria-current={name === page?.name ? 'page' : undefined}
              onClick={() => setPlace({ page: name, heading: '' })}
            >
              {title}
            </button>
          ))}
        </nav>
        <article
          ref={article}
          className="prose"
          aria-label={page?.title ?? 'Nothing found'}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it
          tabIndex={0}
          onClickCapture={follow}
          // biome-ignore lint/security/noDangerouslySetInnerHtml: these are the app's own pages, with HTML off
          dangerouslySetInnerHTML={{ __html: htmlOf(page?.text ?? 'No page has those words.') }}
        />
      </div>
    </FormDialog>
  );
}
