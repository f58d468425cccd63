import { type ReactElement, useEffect } from 'react';
import { Slider, SliderThumb, SliderTrack } from 'react-aria-components';
import { FRAMINGS, PIXELS_TO_AN_INCH, type Steering, TOKENS_SHOWN } from '#shared/api/player-screen.ts';
import { byName } from '#shared/model/records.ts';
import { useCampaign } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { lookHere, orderScreen, showPicture, useScreen } from '../state/screen.ts';
import { Button } from '../ui/Button.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { CheckInput, Segments, SelectInput } from '../ui/inputs.tsx';

const FRAMING_WORDS = {
  action: ['The action', 'What the party has seen, and on a large map whoever acted last.'],
  whole: ['Whole map', 'The whole of the map that the party is on.'],
  follow: ['Follow me', 'It pans and zooms as you do, so they can tell where you are looking.'],
  locked: ['Locked', 'It stays put, whatever you do, until you move it from here.'],
} as const;

const TOKEN_WORDS = { all: 'All', others: 'Not the party', none: 'None' };

const steer = (change: Partial<Steering>): void => void orderScreen({ steer: change });

function Calibration({ inch, calibrating }: Steering): ReactElement {
  useEffect(() => () => steer({ calibrating: false }), []);
  return (
    <div className="row">
      <Button onPress={() => steer({ calibrating: !calibrating })}>
        {calibrating ? 'Hide the ruler' : 'Calibrate'}
      </Button>
      {calibrating && (
        <>
          <Slider
            className="slider grow"
            aria-label="Pixels to an inch"
            minValue={PIXELS_TO_AN_INCH.min}
            maxValue={PIXELS_TO_AN_INCH.max}
            step={0.2}
            defaultValue={inch}
            onChange={(value) => steer({ inch: value })}
          >
            <SliderTrack>
              <SliderThumb />
            </SliderTrack>
          </Slider>
          <span className="muted">{inch.toFixed(1)} px. Match it to a real ruler.</span>
        </>
      )}
    </div>
  );
}

export function ScreenDialog(): ReactElement | null {
  const status = useScreen((state) => state.status);
  const byId = useCampaign((state) => state.records.page);
  const pages = [...byId.values()].filter(({ secret }) => !secret).sort(byName);
  if (!status) return null;
  const { place, displays, framing, handout } = status;
  return (
    <FormDialog title="Player screen" roomy onClose={closeDialog}>
      <div className="row">
        {place === 'shut' ? (
          <Button look="primary" autoFocus onPress={() => orderScreen({ place: 'window' })}>
            Open in a window
          </Button>
        ) : (
          <Button onPress={() => orderScreen({ place: 'shut' })}>Shut it</Button>
        )}
        <div className="grow">
          <SelectInput
            bare
            label="Where it shows"
            placeholder={displays.length > 0 ? 'Or fill a display…' : 'Shut'}
            value={place === 'shut' ? '' : String(place)}
            options={[
              { value: 'window', label: 'In a window' },
              ...displays.map(({ id, label }) => ({ value: String(id), label: `Full screen on ${label}` })),
            ]}
            onChange={(value) => orderScreen({ place: value === 'window' ? value : Number(value) })}
          />
        </div>
      </div>
      {displays.length === 0 && (
        <p className="muted">
          This desktop does not let Holdout choose a display. Move the window there, and press <kbd>F11</kbd> in it.
        </p>
      )}
      <div className="row">
        <Segments
          bare
          label="Framing"
          value={framing}
          options={FRAMINGS.map((value) => ({ value, label: FRAMING_WORDS[value][0] }))}
          onChange={(value) => lookHere({ framing: FRAMINGS.find((one) => one === value) ?? framing })}
        />
        {framing === 'locked' && <Button onPress={() => lookHere()}>Move it to my view</Button>}
      </div>
      <p className="muted">{FRAMING_WORDS[framing][1]}</p>
      <div>
        <CheckInput label="Blank the screen" value={status.blank} onChange={(blank) => steer({ blank })}>
          Blank the screen <kbd>F9</kbd>
        </CheckInput>
        <CheckInput label="Show the party" value={status.showsParty} onChange={(showsParty) => steer({ showsParty })} />
        <CheckInput
          label="One-inch cells, for miniatures"
          value={status.trueSize}
          onChange={(trueSize) => steer({ trueSize })}
        />
      </div>
      {status.trueSize && <Calibration {...status} />}
      <div className="row wrap">
        <Segments
          label="Turned"
          value={String(status.turns)}
          options={[0, 1, 2, 3].map((turns) => ({ value: String(turns), label: `${90 * turns}°` }))}
          onChange={(turns) => steer({ turns: Number(turns) })}
        />
        <Segments
          label="Tokens"
          value={status.tokens}
          options={TOKENS_SHOWN.map((value) => ({ value, label: TOKEN_WORDS[value] }))}
          onChange={(value) => steer({ tokens: TOKENS_SHOWN.find((one) => one === value) ?? 'all' })}
        />
      </div>
      <SelectInput
        label="Handout: a public page of the journal"
        value={pages.find(({ name }) => name === handout)?.id ?? 'none'}
        options={[{ value: 'none', label: 'None' }, ...pages.map(({ id, name }) => ({ value: id, label: name }))]}
        onChange={(id) => steer({ handout: byId.get(id)?.name ?? null })}
      />
      <div className="row">
        <Button isDisabled={place === 'shut'} onPress={() => showPicture()}>
          Show a picture…
        </Button>
        {(status.picture ?? handout ?? status.recap) && (
          <Button onPress={() => steer({ picture: null, handout: null, recap: null })}>
            Take it down <kbd>F8</kbd>
          </Button>
        )}
      </div>
      <p className="muted">
        On the map, <kbd>X</kbd> pings the cell under the pointer.
      </p>
    </FormDialog>
  );
}
