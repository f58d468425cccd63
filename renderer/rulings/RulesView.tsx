import './rulings.css';
import { RotateCcw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { RULE, RULE_SET } from '#shared/commands/core.ts';
import type { RulingValue } from '#shared/model/records.ts';
import { SOLE } from '#shared/model/records.ts';
import type { Ruling, Setting } from '#shared/views/rulebook.ts';
import { describeValue } from '#shared/views/rulebook.ts';
import { fold } from '#shared/words.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { useView } from '../state/view.ts';
import { IconButton } from '../ui/Button.tsx';
import { optionsOf, Segments, TextInput } from '../ui/inputs.tsx';

interface ControlProps {
  title: string;
  setting: Setting;
  value: RulingValue;
  onChange(text: string): Promise<unknown>;
}

function Control({ title, setting, value, onChange }: ControlProps): ReactElement {
  const [draft, setDraft] = useState<string>();
  const current = describeValue(value, setting);
  if (setting.type === 'switch' || setting.type === 'choice') {
    const choices = setting.type === 'choice' ? setting.choices : ['on', 'off'];
    return (
      <Segments
        bare
        label={title}
        value={current}
        options={optionsOf(choices)}
        onChange={(choice) => choice !== current && onChange(choice)}
      />
    );
  }

  async function settle(): Promise<void> {
    if (draft !== undefined && draft !== current) await onChange(draft);
    setDraft(undefined);
  }

  return (
    <div className={`row ${setting.type === 'number' ? 'amount' : 'span'}`}>
      <TextInput
        bare
        label={title}
        value={draft ?? current}
        onChange={setDraft}
        onBlur={settle}
        onKeyDown={({ key, target }) => key === 'Enter' && target instanceof HTMLElement && target.blur()}
      />
      {setting.type === 'number' && <span className="muted">{setting.unit}</span>}
    </div>
  );
}

function RulingLine({ ruling: { key, origin, title, reason, setting } }: { ruling: Ruling }): ReactElement {
  const changed = useCampaign((state) => state.records.ruling.get(key)?.value);
  const change = (value: string): Promise<boolean> => send(commandFor(RULE, { key, value }));
  const usual = setting ? describeValue(setting.initial, setting) : '';
  return (
    <li className="row">
      <span className={`chip ${origin === 'house' ? 'warning' : ''}`}>{origin}</span>
      <p className="grow">
        <b>{title}</b>
        <br />
        <span className="muted">{reason}</span>
      </p>
      {changed !== undefined && (
        <IconButton icon={RotateCcw} label={`Back to ${usual}`} onPress={() => change(usual)} />
      )}
      {setting && <Control title={title} setting={setting} value={changed ?? setting.initial} onChange={change} />}
    </li>
  );
}

function RuleSetSwitches(): ReactElement {
  const { ruleSets = [], addOns = [] } = useCampaign((state) => state.welcome) ?? {};
  const inPlay = useCampaign((state) => state.records.campaign.get(SOLE)?.ruleSets) ?? [];
  return (
    <section className="rulings">
      <h3 className="eyebrow">Rule sets in play</h3>
      <ul>
        {[...ruleSets, ...addOns].map(({ id, name, summary }) => {
          const current = inPlay.includes(id) ? 'on' : 'off';
          return (
            <li key={id} className="row">
              <p className="grow">
                <b>{name}</b> <span className="muted">{summary}</span>
              </p>
              <Segments
                bare
                label={`${name} rules`}
                value={current}
                options={optionsOf(['on', 'off'])}
                onChange={(state) => state !== current && send(commandFor(RULE_SET, { name: id, state }))}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function RulesView(): ReactElement {
  const groups = useCampaign((state) => state.rulebook.rulings);
  const sought = useView((view) => view.rulingSought);
  const matching = groups
    .map(({ heading, rulings }) => ({
      heading,
      rulings: rulings.filter(({ title, reason }) => fold(`${title} ${reason}`).includes(fold(sought))),
    }))
    .filter(({ rulings }) => rulings.length > 0);
  return (
    <>
      <div className="page-head">
        <h2>Rules</h2>
        <p className="muted grow">
          A reading picks one meaning of a game's text; a house ruling fills a gap. A change applies from now on.
        </p>
        <TextInput
          bare
          label="Find a ruling"
          placeholder="Find a ruling"
          value={sought}
          onChange={(rulingSought) => useView.setState({ rulingSought })}
        />
      </div>
      <div className="page-body">
        {!sought && <RuleSetSwitches />}
        {matching.length === 0 && <p className="muted">No ruling mentions that.</p>}
        {matching.map(({ heading, rulings }) => (
          <section key={heading} className="rulings">
            <h3 className="eyebrow">{heading}</h3>
            <ul>
              {rulings.map((ruling) => (
                <RulingLine key={ruling.key} ruling={ruling} />
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
