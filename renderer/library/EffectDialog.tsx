// Writes an effect as sentences, with pickers for their words.

import { Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import type { NamedConsequence } from '#shared/model/effects.ts';
import { AIM_LABELS, MOMENT_LABELS, STAT_LABELS } from '#shared/model/effects.ts';
import type { Consequence } from '#shared/model/kinds/effect.ts';
import {
  AIMS,
  CONSEQUENCES,
  EFFECT_STATS,
  KIND_TAKEN,
  MOMENTS,
  MOST_CONSEQUENCES,
  ZONE_LOOKS,
} from '#shared/model/kinds/effect.ts';
import type { EffectTrial } from '#shared/views/characters.ts';
import { capitalised, fold, oneOfA, percent } from '#shared/words.ts';
import { RecordInput } from '../forms/RecordInputs.tsx';
import { useSubmit } from '../forms/useSubmit.tsx';
import { useCampaign } from '../state/campaign.ts';
import type { OpenDialog } from '../state/dialogs.ts';
import { closeDialog } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { CheckInput, optionsOf, SelectInput, StepperInput, TextInput } from '../ui/inputs.tsx';
import { numbered } from '../ui/numbered.ts';
import type { EffectDraft } from './effect-draft.ts';
import { commandOf, consequenceFor, draftOf } from './effect-draft.ts';

const VERB_LABELS: Record<Consequence['verb'], string> = {
  hurt: 'is hurt by',
  mend: 'is mended by',
  apply: 'is, or gets',
  lift: 'is no longer',
  draw: 'draws from',
  recruit: 'is joined by',
  give: 'gets the item',
  ignite: 'catches fire',
  story: 'tells the table',
  noise: 'makes a noise of',
};

function Word<T extends string>({
  label,
  value,
  labels,
  among,
  onChange,
}: {
  label: string;
  value: T;
  labels: Record<T, string>;
  among: readonly T[];
  onChange(value: T): void;
}): ReactElement {
  return (
    <SelectInput
      bare
      label={label}
      value={value}
      options={among.map((one) => ({ value: one, label: labels[one] }))}
      onChange={(picked) => onChange(among.find((one) => one === picked) ?? value)}
    />
  );
}

function ConsequenceLine({
  value,
  onChange,
}: {
  value: NamedConsequence;
  onChange(value: NamedConsequence | undefined): void;
}): ReactElement {
  const { verb, aim, name = '', text = '', lasts = '' } = value;
  const kind = KIND_TAKEN[verb];
  const edit = (change: Partial<NamedConsequence>): void => onChange({ ...value, ...change });
  const hasText = !['apply', 'lift', 'draw', 'ignite'].includes(verb);
  return (
    <div className="sentence">
      <Word label="Who" value={aim} labels={AIM_LABELS} among={AIMS} onChange={(next) => edit({ aim: next })} />
      <Word
        label="What happens"
        value={verb}
        labels={VERB_LABELS}
        among={CONSEQUENCES}
        onChange={(next) => onChange(consequenceFor(next, aim))}
      />
      {kind && (
        <RecordInput
          bare
          kind={kind}
          label={capitalised(kind)}
          placeholder={`${capitalised(oneOfA(kind))}…`}
          value={name}
          onChange={(next) => edit({ name: next })}
        />
      )}
      {verb === 'apply' && (
        <>
          for{' '}
          <TextInput
            bare
            label="For how long"
            placeholder="its usual time"
            value={lasts}
            onChange={(next) => edit({ lasts: next })}
          />
        </>
      )}
      {hasText && (
        <TextInput
          bare
          label={verb === 'story' ? 'Words' : 'How much'}
          placeholder={kind ? '1' : ''}
          value={text}
          onChange={(next) => edit({ text: next })}
        />
      )}
      {(verb === 'hurt' || verb === 'mend') && <small className="muted">Health / Injuries or scrapes</small>}
      <IconButton icon={X} label="Remove this result" onPress={() => onChange(undefined)} />
    </div>
  );
}

type Editing = { draft: EffectDraft; edit(change: Partial<EffectDraft>): void };

function Changes({ draft: { changes, stops }, edit }: Editing): ReactElement {
  const unused = EFFECT_STATS.filter((stat) => !changes.some((one) => one.stat === stat));
  const [next] = unused.includes('rolls') ? (['rolls'] as const) : unused;
  return (
    <section className="field" aria-label="While it holds">
      <h3 className="eyebrow">While it holds</h3>
      {numbered(changes).map(({ key, value: { stat, by } }) => (
        <div key={key} className="sentence">
          <StepperInput
            bare
            label="By how much"
            min={-1000}
            max={1000}
            value={by}
            onChange={(text) => edit({ changes: changes.with(key, { stat, by: text }) })}
          />
          <Word
            label="What it changes"
            value={stat}
            labels={STAT_LABELS}
            among={[stat, ...unused]}
            onChange={(picked) => edit({ changes: changes.with(key, { stat: picked, by }) })}
          />
          <IconButton
            icon={X}
            label="Remove this change"
            onPress={() => edit({ changes: changes.toSpliced(key, 1) })}
          />
        </div>
      ))}
      <div className="sentence">
        {next && (
          <Button icon={Plus} onPress={() => edit({ changes: [...changes, { stat: next, by: '-2' }] })}>
            Change a number
          </Button>
        )}
        <CheckInput label="The bearer cannot act" value={stops} onChange={(on) => edit({ stops: on })} />
      </div>
    </section>
  );
}

function Trigger({ draft: { when, on, sides, consequences }, edit }: Editing): ReactElement {
  const add = (): void =>
    edit({
      when: when.length > 0 ? when : ['turn'],
      consequences: [...consequences, consequenceFor('hurt', when.includes('hit') ? 'other' : 'self')],
    });
  return (
    <section className="field" aria-label="What it sets off">
      <h3 className="eyebrow">What it sets off</h3>
      {consequences.length > 0 && (
        <>
          <div className="sentence">
            When
            {MOMENTS.map((moment) => (
              <ToggleButton
                key={moment}
                className="button small"
                isSelected={when.includes(moment)}
                onChange={(isOn) =>
                  edit({ when: MOMENTS.filter((one) => (one === moment ? isOn : when.includes(one))) })
                }
              >
                {MOMENT_LABELS[moment]}
              </ToggleButton>
            ))}
          </div>
          <div className="sentence brief">
            on{' '}
            <TextInput
              bare
              label="The least that the die needs"
              placeholder="any"
              value={on}
              onChange={(text) => edit({ on: text })}
            />{' '}
            or more of a d
            <TextInput bare label="The die's sides" value={sides} onChange={(text) => edit({ sides: text })} />
          </div>
        </>
      )}
      {numbered(consequences).map(({ key, value }) => (
        <ConsequenceLine
          key={key}
          value={value}
          onChange={(next) =>
            edit({ consequences: next ? consequences.with(key, next) : consequences.toSpliced(key, 1) })
          }
        />
      ))}
      <div className="sentence">
        <Button icon={Plus} isDisabled={consequences.length >= MOST_CONSEQUENCES} onPress={add}>
          {consequences.length > 0 ? 'And also' : 'Make something happen'}
        </Button>
      </div>
    </section>
  );
}

function Trials({ draft }: { draft: EffectDraft }): ReactElement | null {
  const found = useRequest('effectTrials', commandOf({ ...draft, name: draft.name.trim() || 'This effect' })).value;
  if (!found) return null;
  const stated = ({ chance, stake }: EffectTrial['before']): string => `${percent(chance)} ${stake}`;
  return (
    <section className="trials" aria-label="Preview" aria-live="polite">
      {'problem' in found ? (
        <p className="muted">{found.problem}</p>
      ) : (
        <b>{found.sentence || 'A label, which does nothing by itself.'}</b>
      )}
      {'trials' in found &&
        found.trials.map(({ game, label, before, after }) => (
          <p key={game + label} className="row muted">
            <span className="grow">
              {game}: {label.toLowerCase()}
            </span>
            {stated(before)}
            {stated(after) !== stated(before) && <b className="warning">→ {stated(after)}</b>}
          </p>
        ))}
    </section>
  );
}

export function EffectDialog({ id, look, afterwards }: Extract<OpenDialog, { kind: 'effect' }>): ReactElement {
  const records = useCampaign((state) => state.records);
  const old = records.effect.get(id ?? '');
  const [draft, setDraft] = useState(() => draftOf(records, old, look));
  const { submit, problem } = useSubmit<{ name: string }>(({ name }) => afterwards?.(name));
  const edit = (change: Partial<EffectDraft>): void => setDraft((now) => ({ ...now, ...change }));
  const namesake = old ? undefined : [...records.effect.values()].find(({ name }) => fold(name) === fold(draft.name));
  return (
    <FormDialog
      title={old ? `Edit ${old.name}` : 'New effect'}
      wide
      onClose={closeDialog}
      submit={{
        label: old ? 'Save' : 'Add',
        disabled: !draft.name.trim() || namesake !== undefined,
        run: () => submit(commandOf(draft)),
      }}
    >
      <div className="columns">
        {!old && (
          <TextInput
            label="Name"
            placeholder="Dazed"
            value={draft.name}
            onChange={(name) => edit({ name })}
            autoFocus
          />
        )}
        <TextInput
          label="Lasts"
          placeholder="2 turns, or 3h"
          value={draft.lasts}
          onChange={(lasts) => edit({ lasts })}
        />
        <SelectInput
          label="Look, as a zone"
          value={draft.look}
          options={optionsOf(ZONE_LOOKS, capitalised)}
          onChange={(value) => edit({ look: ZONE_LOOKS.find((one) => one === value) })}
        />
        <CheckInput label="Secret" value={draft.secret} onChange={(secret) => edit({ secret })} />
      </div>
      {namesake && <Problem text={`There is already an effect called ${namesake.name}.`} />}
      <Changes draft={draft} edit={edit} />
      <Trigger draft={draft} edit={edit} />
      <Trials draft={draft} />
      {problem}
    </FormDialog>
  );
}
