import { EyeOff } from 'lucide-react';
import { type MouseEvent, type ReactElement, useEffect, useMemo, useRef } from 'react';
import { flushSync } from 'react-dom';
import { commandFor } from '#shared/commands/command.ts';
import { ROLL } from '#shared/commands/core.ts';
import type { Found } from '#shared/model/writings.ts';
import { linksIn, readLink, writingKey } from '#shared/model/writings.ts';
import { fold, unaccented } from '#shared/words.ts';
import { send } from '../state/commands.ts';
import { showError, toast, useAnnouncement } from '../state/toasts.ts';
import { useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';
import { follow, followLink } from './follow.ts';
import { Markdown } from './Markdown.tsx';
import type { Rendering } from './markdown.ts';
import { withBoxToggled } from './markdown.ts';

interface Props {
  text: string;
  /** From `writingKey`. */
  source: string;
  /** Its dice are rolled in secret. */
  isSecret?: boolean;
  onChange(text: string): void;
}

function showHeading(prose: HTMLElement | null, heading: string): void {
  const headings = [...(prose?.querySelectorAll('h4, h5, h6') ?? [])];
  headings
    .find(({ textContent }) => unaccented(textContent) === unaccented(heading))
    ?.scrollIntoView({ block: 'start' });
}

async function roll(notation: string, isSecret: boolean): Promise<void> {
  if (await send(commandFor(ROLL, { notation, secret: isSecret ? 'on' : undefined })))
    toast({ text: useAnnouncement.getState(), tone: 'plain' });
}

/** A writing as the GM reads it: its links lead somewhere, its dice roll and its boxes tick. */
export function Prose({ text, source, isSecret = false, onChange }: Props): ReactElement {
  const prose = useRef<HTMLDivElement>(null);
  const names = useMemo(() => [...new Set(linksIn(text))], [text]);
  const { value, fresh } = useRequest('links', names.length > 0 ? names : undefined);
  const targets = fresh ? value : undefined;
  const rendering = useMemo(
    (): Rendering => ({ isLive: true, nameOf: (name) => (targets ? targets[names.indexOf(fold(name))]?.name : name) }),
    [names, targets],
  );
  const sought = useView((view) => view.headingSought);
  useEffect(() => {
    if (sought && writingKey('page', { id: sought.page }) === source) showHeading(prose.current, sought.heading);
  }, [sought, source]);

  function click({ target }: MouseEvent): void {
    if (!(target instanceof HTMLElement)) return;
    const { link: written, roll: dice, line } = target.dataset;
    const link = written === undefined ? undefined : readLink(written);
    if (link?.name) followLink(link).catch(showError);
    else if (link) showHeading(prose.current, link.heading ?? '');
    else if (dice) void roll(dice, isSecret || target.closest('mark, .secret-part') !== null);
    else if (line) {
      flushSync(() => onChange(withBoxToggled(text, Number(line))));
      prose.current?.querySelector<HTMLElement>(`[data-line="${line}"]`)?.focus();
    }
  }
  return <Markdown ref={prose} text={text} rendering={rendering} onClickCapture={click} />;
}

export function FoundList({ found, label }: { found: Found[]; label: string }): ReactElement {
  return (
    <ul className="found" aria-label={label}>
      {found.map((one) => (
        <li key={`${one.kind} ${one.id} ${one.name}`}>
          <button type="button" onClick={() => follow(one)}>
            <span className={`row ${one.secret ? 'secret' : ''}`}>
              {one.secret && <EyeOff />}
              <b className="grow clip">{one.name}</b>
              <small className="muted">{one.kind === 'appointment' ? 'scheduled' : one.kind}</small>
            </span>
            {one.excerpt && <small className="muted clip">{one.excerpt}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
}

export function Backlinks({ name }: { name: string }): ReactElement | null {
  const found = useRequest('backlinks', name).value ?? [];
  if (found.length === 0) return null;
  return (
    <section className="field">
      <h3 className="eyebrow">Linked from</h3>
      <FoundList found={found} label={`Links to ${name}`} />
    </section>
  );
}
