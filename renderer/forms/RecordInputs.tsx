import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import { byName } from '#shared/model/records.ts';
import { fold } from '#shared/words.ts';
import { useCampaign, useRoster } from '../state/campaign.ts';
import { effectText } from '../state/effects.ts';
import { CheckInput, optionsOf, SearchInput } from '../ui/inputs.tsx';
import type { PickedKind } from './making.ts';
import { makerOf } from './making.ts';

interface Props {
  label: string;
  value: string;
  bare?: boolean;
  autoFocus?: boolean;
  placeholder?: string;
  onChange(value: string): void;
}

/** Picks one record by its name. */
export function RecordInput({
  kind,
  first = [],
  ...props
}: Props & { kind: PickedKind; first?: string[] }): ReactElement {
  const records = useCampaign((state) => state.records[kind]);
  const names = [...records.values()].sort(byName).map(({ name }) => name);
  return <SearchInput {...props} options={optionsOf([...first, ...names])} onMake={makerOf(kind)} />;
}

/** Some of the party. Its value is their names in the order ticked, with commas between. */
export function PartyInput({ label, value, onChange }: Props): ReactElement {
  const party = useRoster().flatMap(({ name, side, life }) => (side === 'player' && life === 'alive' ? name : []));
  const [chosen, setChosen] = useState(value ? value.split(',') : []);
  function change(next: string[]): void {
    setChosen(next);
    onChange(next.join(','));
  }
  return (
    <fieldset className="field">
      <legend className="label">{label}</legend>
      <div className="row wrap">
        {[...new Set([...party, ...chosen])].map((name) => (
          <CheckInput
            key={name}
            label={name}
            value={chosen.includes(name)}
            onChange={(isOn) => change(isOn ? [...chosen, name] : chosen.filter((one) => one !== name))}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** Its value is their names, with commas between. */
export function EffectsInput({ label, value, onChange }: Props): ReactElement {
  const records = useCampaign((state) => state.records);
  const names = value.split(',').flatMap((name) => (['none', ''].includes(fold(name)) ? [] : name.trim()));
  const change = (next: string[]): void => onChange([...new Set(next)].join(', ') || 'none');
  return (
    <div className="field whole">
      <span className="label">{label}</span>
      {names.map((name) => {
        const effect = [...records.effect.values()].find((one) => one.name === name);
        return (
          <p key={name} className="row">
            <Button
              className="chip"
              aria-label={`Remove ${name}`}
              onPress={() => change(names.filter((one) => one !== name))}
            >
              {name} <X />
            </Button>
            <small className="muted grow">{effect && effectText(records, effect)}</small>
          </p>
        );
      })}
      <RecordInput
        bare
        kind="effect"
        label={`${label}: add an effect`}
        placeholder="Add an effect…"
        value=""
        onChange={(name) => name && change([...names, name])}
      />
    </div>
  );
}
