import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { IMPORT_MAP } from '#shared/commands/maps.ts';
import { countOf } from '#shared/words.ts';
import { currentRuleSetOf, useCampaign } from '../../state/campaign.ts';
import { attempt } from '../../state/commands.ts';
import { closeDialog, type OpenDialog } from '../../state/dialogs.ts';
import { chooseTool, showPage } from '../../state/view.ts';
import { FormDialog, Problem } from '../../ui/FormDialog.tsx';
import { Segments, TextInput } from '../../ui/inputs.tsx';
import { RuleSetInput } from './Preview.tsx';

export function MapFileDialog({ path, name: title, file }: Extract<OpenDialog, { kind: 'map-file' }>): ReactElement {
  const ruleSets = useCampaign((state) => state.rulebook.ruleSets);
  const [name, setName] = useState(title);
  const [rules, setRules] = useState(() => {
    // Thin walls are for fights, and are drawn on squares.
    const fitting =
      file.kind === 'universal' && ruleSets.find(({ hasFights, grid }) => hasFights && grid === 'squares');
    return (fitting || currentRuleSetOf(useCampaign.getState()))?.id ?? '';
  });
  const [portals, setPortals] = useState('doors');
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);

  async function bringIn(): Promise<void> {
    setBusy(true);
    const answer = await attempt(
      commandFor(IMPORT_MAP, { path, name, rules, portals: file.kind === 'universal' ? portals : undefined }),
    );
    setBusy(false);
    if (!answer?.ok) return setProblem(answer?.error ?? '');
    closeDialog();
    showPage('map');
    chooseTool(answer.data.aligned ? 'select' : 'align');
  }

  return (
    <FormDialog
      title="Import a map"
      roomy
      onClose={closeDialog}
      submit={{ label: 'Import', disabled: isBusy || !name.trim(), run: bringIn }}
    >
      <p className="muted">
        {file.kind === 'universal' ? file.summary : 'A picture. You can line the grid up with it next.'}
      </p>
      <TextInput label="Name" value={name} onChange={setName} autoFocus />
      <RuleSetInput among={ruleSets} value={rules} onChange={setRules} />
      {file.kind === 'universal' && file.unshut > 0 && (
        <Segments
          label={`${countOf(file.unshut, 'opening is', 'openings are')} not marked as shut. Map makers differ on what that means`}
          value={portals}
          onChange={setPortals}
          options={[
            { value: 'doors', label: 'Open doors' },
            { value: 'windows', label: 'Windows' },
          ]}
        />
      )}
      {problem && <Problem text={problem} />}
    </FormDialog>
  );
}
