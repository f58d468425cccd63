import { FileText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { ENLIST } from '#shared/commands/core.ts';
import { countOf, listOf, quoted } from '#shared/words.ts';
import { useSubmit } from '../forms/useSubmit.tsx';
import { closeDialog } from '../state/dialogs.ts';
import { ask } from '../state/ipc.ts';
import { showError } from '../state/toasts.ts';
import { useDryRun, useRequest } from '../state/useRequest.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { SIDE_OPTIONS } from '../ui/figures.ts';
import type { Option } from '../ui/inputs.tsx';
import { Segments, SelectInput, TextInput } from '../ui/inputs.tsx';
import { numbered } from '../ui/numbered.ts';

const LEFT_OUT = '-';
/** A longer list would be slow to draw, and its end is read no differently. */
const MOST_PREVIEWED = 100;
const MOST_REMARKS = 6;
const MENDS: { kind: 'repeats' | 'unknown'; label: string; options: Option[] }[] = [
  {
    kind: 'repeats',
    label: 'A name that is taken',
    options: [
      { value: 'number', label: 'Number it' },
      { value: 'skip', label: 'Leave them out' },
    ],
  },
  {
    kind: 'unknown',
    label: 'An item that is not in the library',
    options: [
      { value: 'create', label: 'Create it' },
      { value: 'skip', label: 'Leave it out' },
    ],
  },
];
const EXAMPLE =
  'Ana - 100 Health, Attack 12, Defense 9, Strength 30 [Pistol]\nRaider: HP 60, Atk 10, Def 8, Str 25 (NPC) [Machete]';

/** Only a first guess, which the preview shows and the GM can change. */
function guessSide(name: string): string | undefined {
  if (/^npc\b/i.test(name)) return 'npc';
  return /^zombie\b/i.test(name) ? 'zombie' : undefined;
}

export function StatLinesDialog({ initial }: { initial: string }): ReactElement {
  const [lines, setLines] = useState(initial);
  const [chosen, setChosen] = useState(new Map<string, string>());
  const { submit, problem } = useSubmit();
  const table = useRequest('rosterColumns', lines.trim() ? lines : undefined);
  const [mapped, setMapped] = useState<Record<string, string>>({});
  const meanings = table.value?.columns.map(
    ({ heading, meaning }, column) => mapped[`${column} ${heading}`] ?? (meaning || LEFT_OUT),
  );
  const columns = meanings?.join(',');
  const [mending, setMending] = useState({ repeats: 'number', unknown: 'create' });
  const { value: rehearsal, fresh } = useDryRun(
    lines.trim() && table.fresh ? commandFor(ENLIST, { lines, columns, ...mending }) : undefined,
  );
  const { added = [], skipped = [], mended = [] } = rehearsal?.ok ? rehearsal.data : {};
  const sides = new Map(
    added.map(({ name, side }) => [
      name,
      chosen.get(name) ?? (side === 'player' && !meanings?.includes('side') ? guessSide(name) : side) ?? side,
    ]),
  );

  return (
    <FormDialog
      title="Import characters"
      wide
      onClose={closeDialog}
      submit={{
        label: added.length > 0 ? `Add ${countOf(added.length, 'character')}` : 'Add',
        disabled: added.length === 0 || !fresh,
        run: () => submit(commandFor(ENLIST, { lines, columns, ...mending }, [...sides])),
      }}
      extra={
        <Button
          icon={FileText}
          onPress={() => ask('readText', {}).then((text) => text !== null && setLines(text), showError)}
        >
          From a file…
        </Button>
      }
    >
      <TextInput
        label="Paste CSV, cells from a spreadsheet, or stat lines. Attack and Strength are totals with the weapon."
        value={lines}
        onChange={setLines}
        placeholder={EXAMPLE}
        multiline
        autoFocus
      />
      {table.value && (
        <div className="columns">
          {numbered(table.value.columns).map(({ key: column, value: { heading, sample } }) => (
            <SelectInput
              key={column}
              label={`${heading}${sample && `: ${quoted(sample.slice(0, 14))}`}`}
              value={meanings?.[column] ?? LEFT_OUT}
              options={[
                { value: LEFT_OUT, label: 'Leave out' },
                ...(table.value?.meanings ?? []).map(({ key, label }) => ({ value: key, label })),
              ]}
              onChange={(meaning) => setMapped({ ...mapped, [`${column} ${heading}`]: meaning })}
            />
          ))}
        </div>
      )}
      {rehearsal?.ok === false && <Problem text={rehearsal.error} />}
      {MENDS.filter(
        ({ kind, options }) => mended.some((one) => one.kind === kind) || mending[kind] !== options[0]?.value,
      ).map(({ kind, ...choice }) => (
        <Segments
          key={kind}
          {...choice}
          value={mending[kind]}
          onChange={(value) => setMending({ ...mending, [kind]: value })}
        />
      ))}
      {mended.length > 0 && (
        <ul className="warning" aria-label="What is mended">
          {numbered(mended.slice(0, MOST_REMARKS)).map(({ key, value }) => (
            <li key={key}>{value.text}</li>
          ))}
          {mended.length > MOST_REMARKS && <li>And {mended.length - MOST_REMARKS} more.</li>}
        </ul>
      )}
      {added.length > 0 && (
        <table className="table" aria-label="Who will be added">
          <tbody>
            {added.slice(0, MOST_PREVIEWED).map(({ name, summary, gear }) => (
              <tr key={name}>
                <td>
                  <b>{name}</b>
                </td>
                <td className="muted">{summary}</td>
                <td>{gear}</td>
                <td>
                  <Segments
                    bare
                    label={`Side of ${name}`}
                    value={sides.get(name) ?? ''}
                    options={SIDE_OPTIONS}
                    onChange={(side) => setChosen(new Map(chosen).set(name, side))}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {added.length > MOST_PREVIEWED && <p className="muted">And {added.length - MOST_PREVIEWED} more.</p>}
      {!table.value && skipped.length > 0 && (
        <p className="muted">Skipped, with no stats: {listOf(skipped.map(quoted))}</p>
      )}
      {problem}
    </FormDialog>
  );
}
