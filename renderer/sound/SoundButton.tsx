import './sound.css';
import { Ellipsis, Play, Plus, Square, Volume2, VolumeX } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import {
  Dialog,
  DialogTrigger,
  Label,
  MenuTrigger,
  Popover,
  Slider,
  SliderThumb,
  SliderTrack,
} from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { CLEAR_LOOP, DELETE_SOUND, LARGEST_SOUND_MB, LOOP, RENAME_SOUND } from '#shared/commands/sounds.ts';
import { byName, type Sound } from '#shared/model/records.ts';
import { currentMapOf, useCampaign } from '../state/campaign.ts';
import { send, sendUndoable } from '../state/commands.ts';
import { openDialog } from '../state/dialogs.ts';
import { ask } from '../state/ipc.ts';
import { useScreen } from '../state/screen.ts';
import { showError } from '../state/toasts.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { CheckInput, SelectInput } from '../ui/inputs.tsx';
import { Menu } from '../ui/Menu.tsx';
import { addSoundFiles, followTable, mapHeard, pressCue, setVolume, switchSound, useSound } from './playing.ts';

const SILENCE = 'silence';

function LoopChoice({ sounds }: { sounds: Sound[] }): ReactElement | null {
  const screen = useScreen((state) => state.status);
  const map = useCampaign(currentMapOf);
  const heard = useCampaign((state) => mapHeard(state, screen));
  if (!map) return null;
  return (
    <>
      <SelectInput
        label={`Loop on ${map.name}`}
        value={map.loop ?? SILENCE}
        options={[{ value: SILENCE, label: 'No loop' }, ...sounds.map(({ id, name }) => ({ value: id, label: name }))]}
        onChange={(id) => void send(id === SILENCE ? commandFor(CLEAR_LOOP, {}) : commandFor(LOOP, { sound: { id } }))}
      />
      {heard?.id !== map.id && (
        <small className="muted">The loop follows the player screen, which shows {heard?.name ?? 'no map'}.</small>
      )}
    </>
  );
}

function Cue({ sound, onLeave }: { sound: Sound; onLeave(): void }): ReactElement {
  const isOn = useSound((state) => state.isOn);
  const isPlaying = useSound(({ cues }) => cues.has(sound.id));
  const rename = (): void => {
    onLeave();
    openDialog({
      kind: 'command',
      title: `Rename ${sound.name}`,
      command: commandFor(RENAME_SOUND, { sound: sound.name, name: sound.name }),
      fixed: ['sound'],
      submit: 'Rename',
    });
  };
  const entries = [
    { label: 'Rename…', run: rename },
    { label: 'Delete', run: () => void sendUndoable(commandFor(DELETE_SOUND, { sound })) },
  ];
  return (
    <li className="row">
      <Button
        icon={isPlaying ? Square : Play}
        aria-pressed={isPlaying}
        isDisabled={!isOn}
        onPress={() => pressCue(sound)}
      >
        <span className="clip">{sound.name}</span>
      </Button>
      <MenuTrigger>
        <IconButton icon={Ellipsis} label={`More for ${sound.name}`} tip="" />
        <Menu label={sound.name} placement="bottom end" groups={[entries]} />
      </MenuTrigger>
    </li>
  );
}

function SoundPanel({ onLeave }: { onLeave(): void }): ReactElement {
  const { isOn, volume } = useSound();
  const sounds = [...useCampaign((state) => state.records.sound).values()].sort(byName);
  const choose = (): void => void ask('chooseSound', null).then((path) => addSoundFiles(path ? [path] : []), showError);
  return (
    <>
      <CheckInput label="Sound on" value={isOn} onChange={switchSound} />
      <Slider className="slider field" value={volume} step={5} onChange={setVolume}>
        <Label>Volume</Label>
        <SliderTrack>
          <SliderThumb />
        </SliderTrack>
      </Slider>
      {sounds.length > 0 && (
        <>
          <LoopChoice sounds={sounds} />
          <div className="field">
            <span className="label">Cues</span>
            <ul aria-label="Cues">
              {sounds.map((sound) => (
                <Cue key={sound.id} sound={sound} onLeave={onLeave} />
              ))}
            </ul>
          </div>
        </>
      )}
      <Button icon={Plus} onPress={choose}>
        Add a sound…
      </Button>
      <small className="muted">
        Or drop audio files on the window, up to {LARGEST_SOUND_MB} MB each. They are kept in the campaign.
      </small>
    </>
  );
}

/** It lasts as long as the open campaign does, and so does the sound. */
export function SoundButton(): ReactElement {
  const isOn = useSound((state) => state.isOn);
  useEffect(followTable, []);
  return (
    <DialogTrigger>
      <IconButton icon={isOn ? Volume2 : VolumeX} label={`Sound: ${isOn ? 'on' : 'off'}`} />
      <Popover className="card sound-popover" offset={6} placement="bottom end">
        <Dialog className="sound-panel" aria-label="Sound">
          {({ close }) => <SoundPanel onLeave={close} />}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
