import { type ReactElement, useState } from 'react';
import { useCampaign } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { ask, messageOf } from '../state/ipc.ts';
import { enter } from '../state/opening.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { CheckInput, TextInput } from '../ui/inputs.tsx';

export function NewCampaignDialog(): ReactElement {
  const welcome = useCampaign((state) => state.welcome);
  const { ruleSets = [], addOns = [], folder } = welcome ?? {};
  const [name, setName] = useState('');
  const [chosen, setChosen] = useState([...ruleSets.slice(0, 1), ...addOns].map(({ id }) => id));
  const [shelf, setShelf] = useState(true);
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);

  function create(): void {
    setBusy(true);
    ask('create', { name, ruleSets: chosen, shelf }).then(enter, (error: unknown) => {
      setProblem(messageOf(error));
      setBusy(false);
    });
  }

  async function chooseFolder(): Promise<void> {
    const picked = await ask('chooseFolder', null);
    useCampaign.setState({ welcome: welcome && { ...welcome, folder: picked } });
  }

  return (
    <FormDialog
      title="New campaign"
      onClose={closeDialog}
      submit={{
        label: 'Create',
        disabled: isBusy || !name.trim() || !ruleSets.some(({ id }) => chosen.includes(id)),
        run: create,
      }}
    >
      <TextInput label="Name" value={name} onChange={setName} placeholder="Ashford Crossing" autoFocus />
      <div className="field">
        <span className="label">Rule sets</span>
        {[...ruleSets, ...addOns].map(({ id, name: label, summary }) => (
          <CheckInput
            key={id}
            label={label}
            value={chosen.includes(id)}
            onChange={(on) => setChosen(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
          >
            <span>
              <b>{label}</b>
              <br />
              <span className="muted">{summary}</span>
            </span>
          </CheckInput>
        ))}
      </div>
      <CheckInput label="Starter shelf" value={shelf} onChange={setShelf}>
        <span>
          <b>Starter shelf</b>
          <br />
          <span className="muted">Conditions, zones, special zombies, items and search tables</span>
        </span>
      </CheckInput>
      <div className="row muted">
        <small className="grow clip" title={folder}>
          Saved in {folder}
        </small>
        <Button look="small" onPress={chooseFolder}>
          Change…
        </Button>
      </div>
      {problem && <Problem text={problem} />}
    </FormDialog>
  );
}
