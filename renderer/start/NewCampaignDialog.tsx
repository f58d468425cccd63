import { Dices, FilePlus, MapPinned } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { useCampaign } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { ask, messageOf } from '../state/ipc.ts';
import { enter } from '../state/opening.ts';
import { showPage } from '../state/view.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { CheckInput, TextInput } from '../ui/inputs.tsx';

const STARTS = [
  { id: 'ready', icon: Dices, label: 'Ready start', note: 'A town, a party and a first scene' },
  { id: 'town', icon: MapPinned, label: 'Your own town', note: 'Real streets, from OpenStreetMap' },
  { id: 'blank', icon: FilePlus, label: 'Blank', note: 'Bring your own maps and survivors' },
];

export function NewCampaignDialog(): ReactElement {
  const welcome = useCampaign((state) => state.welcome);
  const { ruleSets = [], addOns = [], folder } = welcome ?? {};
  const [name, setName] = useState('');
  const [start, setStart] = useState('ready');
  const [ticked, setTicked] = useState<string[]>();
  const usual = [...ruleSets.slice(0, 1), ...addOns].map(({ id }) => id);
  const townRules = ruleSets.find(({ hasFights }) => !hasFights)?.id;
  // A ready start suggests Overland for its town, and a real town cannot do without it.
  const addsTown = townRules && (start === 'town' || (start === 'ready' && !ticked));
  const chosen = [...new Set([...(ticked ?? usual), ...(addsTown ? [townRules] : [])])];
  const [shelf, setShelf] = useState(true);
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);

  function create(): void {
    setBusy(true);
    ask('create', { name, ruleSets: chosen, shelf, isReady: start === 'ready' }).then(
      (opened) => {
        enter(opened);
        showPage('map');
        if (start === 'town') GAME_MENU['own-town']();
      },
      (error: unknown) => {
        setProblem(messageOf(error));
        setBusy(false);
      },
    );
  }

  async function chooseFolder(): Promise<void> {
    const picked = await ask('chooseFolder', null);
    useCampaign.setState({ welcome: welcome && { ...welcome, folder: picked } });
  }

  return (
    <FormDialog
      title="New campaign"
      roomy
      onClose={closeDialog}
      submit={{
        label: 'Create',
        disabled: isBusy || !name.trim() || !ruleSets.some(({ id }) => chosen.includes(id)),
        run: create,
      }}
    >
      <TextInput label="Name" value={name} onChange={setName} placeholder="Ashford Crossing" autoFocus />
      <RadioGroup className="starts" aria-label="Start with" orientation="horizontal" value={start} onChange={setStart}>
        {STARTS.filter(({ id }) => townRules || id !== 'town').map(({ id, icon: Icon, label, note }) => (
          <Radio key={id} value={id}>
            <Icon />
            <b>{label}</b>
            <small>{note}</small>
          </Radio>
        ))}
      </RadioGroup>
      <div className="field">
        <span className="label">Rule sets</span>
        <small className="muted">
          Skirmish and Overland suit a table or a forum; Survival, with one action a round, is best at a table.
        </small>
        <div className="games">
          {[...ruleSets, ...addOns].map(({ id, name: label, summary }) => (
            <CheckInput
              key={id}
              label={label}
              value={chosen.includes(id)}
              isDisabled={start === 'town' && id === townRules}
              onChange={(on) => setTicked(on ? [...chosen, id] : chosen.filter((other) => other !== id))}
            >
              <span>
                <b>{label}</b>
                <br />
                <span className="muted">{summary}</span>
              </span>
            </CheckInput>
          ))}
        </div>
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
