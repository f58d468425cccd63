// Text maps, in and out.

import { Copy, FileText } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { Answer } from '#shared/api/answers.ts';
import { commandFor } from '#shared/commands/command.ts';
import { EXPORT_MAP, SHOW_MAP, TYPE_MAP } from '#shared/commands/maps.ts';
import { capitalised, countOf } from '#shared/words.ts';
import { useSubmit } from '../../forms/useSubmit.tsx';
import { currentMapOf, currentRuleSetOf, useCampaign } from '../../state/campaign.ts';
import { attempt } from '../../state/commands.ts';
import { closeDialog } from '../../state/dialogs.ts';
import { ask } from '../../state/ipc.ts';
import { copyText, showError, toast } from '../../state/toasts.ts';
import { useDryRun } from '../../state/useRequest.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog, Problem } from '../../ui/FormDialog.tsx';
import { CheckInput, optionsOf, SelectInput, TextInput } from '../../ui/inputs.tsx';
import { RuleSetInput } from './Preview.tsx';

const MOST_UNKNOWN = 16;

export function TextMapDialog(initial: { text: string; name: string }): ReactElement {
  const { ruleSets } = useCampaign((state) => state.rulebook);
  const [rows, setRows] = useState(initial.text);
  const [name, setName] = useState(initial.name);
  const [rules, setRules] = useState(() => currentRuleSetOf(useCampaign.getState())?.id ?? '');
  const [meanings, setMeanings] = useState(new Map<string, string>());
  const { submit, problem } = useSubmit();
  const terrain = ruleSets.find(({ id }) => id === rules)?.terrain.filter(({ isFlooring }) => !isFlooring) ?? [];
  const chosen = [...meanings].filter(
    ([symbol, meaning]) => rows.includes(symbol) && terrain.some((one) => one.name === meaning),
  );
  const command = commandFor(TYPE_MAP, { name: name.trim() || 'Untitled', rows, rules }, chosen);
  const { value: trial, fresh } = useDryRun(rows.trim() ? command : undefined);
  const unknown = trial?.ok === false ? (trial.unknown ?? []) : [];
  const symbols = [...new Set([...chosen.map(([symbol]) => symbol), ...unknown])].slice(0, MOST_UNKNOWN).sort();
  const made = trial?.ok ? trial.data : undefined;
  return (
    <FormDialog
      title="New map from text"
      roomy
      onClose={closeDialog}
      submit={{ label: 'Create', disabled: !made || !fresh, run: () => submit(command) }}
      extra={
        <Button
          icon={FileText}
          onPress={() => ask('readText', {}).then((text) => text !== null && setRows(text), showError)}
        >
          From a file…
        </Button>
      }
    >
      <TextInput label="Name" placeholder="Untitled" value={name} onChange={setName} autoFocus />
      <RuleSetInput among={ruleSets} value={rules} onChange={setRules} />
      <div className="text-map">
        <TextInput label="The map, one symbol to a cell" value={rows} onChange={setRows} multiline />
      </div>
      <p className="row wrap muted">
        {terrain.map((one) => (
          <span key={one.name}>
            <kbd className="chip">{one.symbols}</kbd> {one.name}
          </span>
        ))}
      </p>
      {trial?.ok === false && (
        <Problem text={trial.error.replace(/ Or give it a terrain.*/, ' Or choose its terrain here.')} />
      )}
      {symbols.length > 0 && (
        <div className="columns">
          {symbols.map((symbol) => (
            <SelectInput
              key={symbol}
              label={`${symbol === ' ' ? 'A space' : symbol} stands for`}
              value={meanings.get(symbol) ?? ''}
              options={optionsOf(
                terrain.map((one) => one.name),
                capitalised,
              )}
              onChange={(meaning) => setMeanings(new Map(meanings).set(symbol, meaning))}
            />
          ))}
        </div>
      )}
      {made && (
        <p role="status">
          {made.width} × {made.height}
          {made.pins > 0 && `, with ${countOf(made.pins, 'pin')}`}
          {trial?.ok && trial.warning && <span className="warning">. {trial.warning}</span>}
        </p>
      )}
      {problem}
    </FormDialog>
  );
}

export function MapTextDialog(): ReactElement {
  const name = useCampaign((state) => currentMapOf(state)?.name) ?? 'Map';
  const [isBare, setBare] = useState(false);
  const hasFog = useCampaign((state) => currentMapOf(state)?.fog) ?? false;
  const [isForPlayers, setForPlayers] = useState(hasFog);
  const players = isForPlayers ? 'on' : undefined;
  const [shown, setShown] = useState<Answer | null>(null);
  const { submit, problem } = useSubmit(() => toast({ text: `${name} is saved as text.`, tone: 'plain' }));
  const bare = isBare ? 'on' : undefined;
  useEffect(() => void attempt(commandFor(SHOW_MAP, { bare, players })).then(setShown), [bare, players]);
  const save = (): Promise<void> =>
    ask('chooseSaveFile', { name, extension: 'txt' }).then(
      (path) => (path ? submit(commandFor(EXPORT_MAP, { path, bare, players })) : undefined),
      showError,
    );
  return (
    <FormDialog
      title={`${name} as text`}
      roomy
      onClose={closeDialog}
      extra={
        shown?.ok && (
          <>
            <Button icon={Copy} onPress={() => copyText(shown.text)}>
              Copy
            </Button>
            <Button icon={FileText} onPress={save}>
              Save…
            </Button>
          </>
        )
      }
    >
      {shown?.ok && <pre className="text-map input">{shown.text}</pre>}
      {shown?.ok === false && <Problem text={shown.error} />}
      <CheckInput label="Terrain only" value={isBare} onChange={setBare} />
      {hasFog && <CheckInput label="Only what the players have seen" value={isForPlayers} onChange={setForPlayers} />}
      {problem}
    </FormDialog>
  );
}
