import { MessageSquare, QrCode as QrIcon, UserX } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { PhonesStatus } from '#shared/api/phones.ts';
import { commandFor } from '#shared/commands/command.ts';
import type { PhoneMode } from '#shared/commands/phones.ts';
import { PHONE_MODES, PHONES_MAY, PHONES_OFF, PHONES_ON, SEAT } from '#shared/commands/phones.ts';
import type { Character } from '#shared/model/records.ts';
import { useRoster } from '../state/campaign.ts';
import { attempt, send } from '../state/commands.ts';
import { closeDialog } from '../state/dialogs.ts';
import { whisperTo } from '../state/game-menu.ts';
import { orderPhones, usePhones } from '../state/phones.ts';
import { orderScreen, useScreen } from '../state/screen.ts';
import { showError } from '../state/toasts.ts';
import { Avatar } from '../ui/Avatar.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';
import { CheckInput, Segments, SelectInput } from '../ui/inputs.tsx';
import { QrCode } from '../ui/QrCode.tsx';
import { PhoneRequests } from './PhoneRequests.tsx';

const MODE_LABELS: Record<PhoneMode, string> = {
  look: 'Only look',
  propose: 'Propose, and I accept',
  act: 'Act freely',
};

function SeatRow({
  character,
  status,
  onShow,
}: {
  character: Character;
  status: PhonesStatus;
  onShow(url: string): void;
}): ReactElement {
  const { name } = character;
  const seat = status.seats.find(({ who }) => who === name);
  async function showCode(): Promise<void> {
    const answer = await attempt(commandFor(SEAT, { who: character }));
    if (answer?.ok) onShow(answer.data.url);
  }
  return (
    <li className="row">
      <Avatar character={character} />
      <b className="grow clip">{name}</b>
      <span className={seat?.isConnected ? 'good' : 'muted'}>
        {seat ? (seat.isConnected ? 'Connected' : 'Away') : 'No seat'}
      </span>
      <IconButton icon={MessageSquare} label={`Whisper to ${name}`} onPress={() => whisperTo(name)} />
      <IconButton icon={QrIcon} label={`A code for ${name} alone`} onPress={showCode} />
      <IconButton
        icon={UserX}
        label={`Remove the seat of ${name}`}
        isDisabled={!seat}
        onPress={() => orderPhones({ remove: seat?.key })}
      />
    </li>
  );
}

function Serving({ status, url }: { status: PhonesStatus; url: string }): ReactElement {
  const party = useRoster().filter(
    ({ side, life, name }) => side === 'player' && (life === 'alive' || status.seats.some(({ who }) => who === name)),
  );
  const showsCode = useScreen((screen) => screen.status?.showsCode ?? false);
  const [own, setOwn] = useState<string>();
  const seat = status.seats.find((one) => one.url === own);
  return (
    <>
      <div className="phones">
        <figure>
          <QrCode url={seat?.url ?? url} />
          <figcaption>
            {seat ? (
              <Button look="small" onPress={() => setOwn(undefined)}>
                For {seat.who} alone. Done
              </Button>
            ) : (
              <code>{url}</code>
            )}
          </figcaption>
        </figure>
        <ul aria-label="Seats">
          {party.map((character) => (
            <SeatRow key={character.id} character={character} status={status} onShow={setOwn} />
          ))}
          {status.seats
            .filter(({ who }) => who === null)
            .map(({ key, isConnected }) => (
              <li key={key} className="row">
                <b className="grow">A player screen</b>
                <span className={isConnected ? 'good' : 'muted'}>{isConnected ? 'Connected' : 'Away'}</span>
                <IconButton icon={UserX} label="Remove that screen" onPress={() => orderPhones({ remove: key })} />
              </li>
            ))}
        </ul>
      </div>
      <PhoneRequests />
      <CheckInput
        label="Show the code on the player screen"
        value={showsCode}
        onChange={(on) => orderScreen({ steer: { showsCode: on } })}
      />
      <details>
        <summary>{status.wasReached ? 'If a phone cannot connect' : 'Nobody has connected yet. What to check'}</summary>
        <ol className="checks">
          <li>The phone is on the same Wi-Fi as this computer, and not on mobile data.</li>
          <li>It is not a guest network, which keeps devices apart. A phone's hotspot will do instead.</li>
          <li>This computer's firewall lets Holdout take connections on private networks.</li>
          <li>With a VPN on, the address above may be the VPN's. Try another from the list.</li>
        </ol>
      </details>
    </>
  );
}

export function PhonesDialog(): ReactElement | null {
  const status = usePhones((state) => state.status);
  const [chosen, setChosen] = useState<string>();

  useEffect(() => void orderPhones({}).catch(showError), []);
  if (!status) return null;
  const { url, addresses, mode } = status;
  const host = url ? new URL(url).hostname : (chosen ?? addresses[0]?.address ?? '');
  const switchOn = (address: string): Promise<boolean> => send(commandFor(PHONES_ON, { host: address }));
  return (
    <FormDialog title="Phones" wide onClose={closeDialog}>
      <div className="row">
        <Button
          look={url ? undefined : 'primary'}
          onPress={() => (url ? send(commandFor(PHONES_OFF, {})) : switchOn(host))}
        >
          {url ? 'Switch off' : 'Switch on'}
        </Button>
        <div className="grow">
          <SelectInput
            bare
            label="Address"
            value={host}
            options={addresses.map(({ address, name }) => ({
              value: address,
              label: `${address} (${address === '127.0.0.1' ? 'this computer only' : name})`,
            }))}
            onChange={(address) => (url ? switchOn(address) : setChosen(address))}
          />
        </div>
      </div>
      <Segments
        label="Players may"
        value={mode}
        options={PHONE_MODES.map((value) => ({ value, label: MODE_LABELS[value] }))}
        onChange={(value) => send(commandFor(PHONES_MAY, { mode: value }))}
      />
      {url ? (
        <Serving status={status} url={url} />
      ) : (
        <p className="muted">
          Each player scans a code, and has their sheet, the map and your whispers on their own phone. It needs no
          internet and no install. It is not encrypted, so use a network that you trust.
        </p>
      )}
    </FormDialog>
  );
}
