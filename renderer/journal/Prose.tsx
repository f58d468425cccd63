import { EyeOff } from 'lucide-react';
import { type MouseEvent, type ReactElement, useMemo } from 'react';
import type { Found } from '#shared/model/writings.ts';
import { useCampaign } from '../state/campaign.ts';
import { useRequest } from '../state/useRequest.ts';
import { follow, linked, newPage } from './follow.ts';
import { renderMarkdown } from './markdown.ts';
import './journal.css';

/** A link to something that is not there offers to make that page. */
function onClick({ target }: MouseEvent): void {
  const name = target instanceof HTMLElement ? target.dataset.link : undefined;
  if (name === undefined) return;
  const found = linked(useCampaign.getState().records, name);
  if (found) follow(found);
  else newPage(name);
}

export function Prose({ text }: { text: string }): ReactElement {
  const records = useCampaign((state) => state.records);
  const html = useMemo(() => renderMarkdown(text, (name) => linked(records, name) !== undefined), [text, records]);
  // biome-ignore lint/security/noDangerouslySetInnerHtml: renderMarkdown escapes all that the GM wrote
  return <div className="prose" onClickCapture={onClick} dangerouslySetInnerHTML={{ __html: html }} />;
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
