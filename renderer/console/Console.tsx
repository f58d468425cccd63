import { memo } from 'react';
import './console.css';
import { ChevronRight } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import type { Answer } from '#shared/api/answers.ts';
import { type Param, usageOf } from '#shared/commands/command.ts';
import { FailureNote } from '../forms/useSubmit.tsx';
import { currentRuleSetOf, useCampaign } from '../state/campaign.ts';
import { attempt, attemptLine } from '../state/commands.ts';
import { MODIFIER } from '../state/ipc.ts';
import { hintFor } from './completion.ts';

export const CONSOLE_ID = 'console';
const NAMED_KINDS = ['character', 'item', 'map', 'recipe', 'table', 'template', 'page', 'effect', 'sound'] as const;
const MOST_COMPLETIONS = 12;

function wordsFor({ type, choices = [] }: Param): readonly string[] {
  const state = useCampaign.getState();
  const kind = ['weapon', 'goods', 'anyItem'].includes(type) ? 'item' : type === 'targets' ? 'character' : type;
  const named = NAMED_KINDS.find((one) => one === kind || `${one}s` === kind);
  if (named) return [...state.records[named].values()].map(({ name }) => name);
  if (kind === 'terrain') return currentRuleSetOf(state)?.terrain.map(({ name }) => name) ?? [];
  if (kind === 'ruleSet') return state.rulebook.ruleSets.map(({ id }) => id);
  if (kind === 'ruling')
    return state.rulebook.rulings.flatMap(({ rulings }) =>
      rulings.filter(({ setting }) => setting).map(({ key }) => key),
    );
  return choices;
}

export const Console = memo(function Console(): ReactElement {
  const specs = useCampaign((state) => state.rulebook.specs);
  const [line, setLine] = useState('');
  const [answer, setAnswer] = useState<Answer | null>(null);
  /** The line that has been sent and not yet answered. */
  const unanswered = useRef('');
  const past = useRef({ lines: [''], place: 0 });
  const { spec, completions } = hintFor(line, specs, wordsFor);

  function edit(text: string): void {
    setLine(text);
    setAnswer(null);
  }

  /** A line that fails stays, to be mended. One that makes an entry shows in the timeline; a question shows here. */
  async function show(sent: string, pending: Promise<Answer | null>): Promise<void> {
    unanswered.current = sent;
    const result = await pending;
    unanswered.current = '';
    if (!result) return;
    if (result?.ok) setLine((now) => (now === sent ? '' : now));
    setAnswer(result?.ok && result.effect !== 'none' ? null : result);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key, shiftKey } = event;
    const history = past.current;
    if (key === 'Enter' && line.trim() && !event.nativeEvent.isComposing) {
      if (unanswered.current === line) return;
      past.current = { lines: ['', ...new Set([line, ...history.lines.slice(1)])], place: 0 };
      void show(line, attemptLine(line));
    } else if (key === 'Tab' && !shiftKey && completions[0]) edit(completions[0].line);
    else if (key === 'ArrowUp' || key === 'ArrowDown') {
      history.place = Math.max(0, Math.min(history.lines.length - 1, history.place + (key === 'ArrowUp' ? 1 : -1)));
      edit(history.lines[history.place] ?? '');
    } else if (key === 'Escape' && (line || answer)) edit('');
    else if (key === 'Escape') document.querySelector('canvas')?.focus();
    else return;
    event.preventDefault();
  }

  return (
    <div className="console">
      {(answer || spec || completions.length > 0) && (
        <section className="card console-note" aria-label="Console answer" tabIndex={-1}>
          {answer?.ok && <pre role="status">{answer.text}</pre>}
          {answer?.ok === false && <FailureNote failure={answer} onForce={(command) => show(line, attempt(command))} />}
          {!answer && spec && (
            <p>
              <code>{usageOf(spec)}</code> <span className="muted">{spec.summary}</span>
            </p>
          )}
          {!answer && completions.length > 0 && (
            <p className="row muted">
              <span className="grow clip">
                {completions
                  .slice(0, MOST_COMPLETIONS)
                  .map(({ word }) => word)
                  .join('  ·  ')}
              </span>
              <kbd>Tab</kbd>
            </p>
          )}
        </section>
      )}
      <label className="input">
        <ChevronRight />
        <input
          id={CONSOLE_ID}
          aria-label="Console"
          placeholder="Type a command, or help"
          value={line}
          onChange={(event) => edit(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <kbd>{MODIFIER} K</kbd>
      </label>
    </div>
  );
});
