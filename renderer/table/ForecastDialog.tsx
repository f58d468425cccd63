import { type ReactElement, useState } from 'react';
import type { Estimate, Forecast } from '#shared/model/chances.ts';
import { percent } from '#shared/words.ts';
import { useActivity } from '../state/activity.ts';
import { useCampaign } from '../state/campaign.ts';
import { closeDialog } from '../state/dialogs.ts';
import { useRequest } from '../state/useRequest.ts';
import { FormDialog, Problem } from '../ui/FormDialog.tsx';
import { CheckInput } from '../ui/inputs.tsx';
import { numbered } from '../ui/numbered.ts';

const TOPIC = 'forecast';
const LONGEST_CHART = 30;

function Bar({ estimate: { value, margin }, tone }: { estimate: Estimate; tone: string }): ReactElement {
  return (
    <span className="estimate">
      <span aria-hidden className="track">
        <span className={tone} style={{ width: `${100 * value}%` }} />
      </span>
      <b>{percent(value)}</b>
      <small className="muted">± {(100 * margin).toFixed(1)}</small>
    </span>
  );
}

function Lengths({ turns: { value, margin, spread } }: Pick<Forecast, 'turns'>): ReactElement {
  const late = spread.slice(LONGEST_CHART - 1).reduce((sum, share) => sum + share, 0);
  const shares = spread.length > LONGEST_CHART ? [...spread.slice(0, LONGEST_CHART - 1), late] : spread;
  return (
    <section>
      <p>
        It lasts <b>{value.toFixed(1)} turns</b> <span className="muted">± {margin.toFixed(2)}, on average</span>
      </p>
      <ol className="lengths" aria-label="Share of fights that end in each turn">
        {numbered(shares).map(({ key, value: share }) => (
          <li key={key} title={percent(share)}>
            <span
              role="img"
              aria-label={percent(share)}
              style={{ height: `${(3.2 * share) / Math.max(...shares)}rem` }}
            />
            {key + 1}
            {key === LONGEST_CHART - 1 && '+'}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Findings({ forecast }: { forecast: Forecast }): ReactElement {
  const { runs, against, won, wipe, undecided, turns, breach, survivors, tactics } = forecast;
  const endings = [
    { label: 'The party wins', estimate: won, tone: 'safe' },
    { label: 'A wipe: nobody standing', estimate: wipe, tone: 'deadly' },
    ...(undecided.value > 0 ? [{ label: 'Neither side can finish it', estimate: undecided, tone: 'grave' }] : []),
    ...(breach
      ? [
          {
            label: `They break in, after ${breach.turn.value.toFixed(1)} turns`,
            estimate: breach.chance,
            tone: 'grave',
          },
        ]
      : []),
  ];
  const fates = (
    [
      { key: 'death', label: 'Dies', tone: 'deadly' },
      { key: 'down', label: 'Is left down', tone: 'grave' },
      { key: 'infection', label: 'Is infected', tone: 'sickly' },
    ] as const
  ).filter(({ key }) => key === 'death' || survivors.some((one) => one[key].value > 0));
  return (
    <>
      <p>
        Against <b>{against}</b>, played {runs.toLocaleString('en')} times.
      </p>
      <dl className="endings">
        {endings.map(({ label, ...bar }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Bar {...bar} />
            </dd>
          </div>
        ))}
      </dl>
      <table className="table fates">
        <thead>
          <tr>
            {['Survivor', ...fates.map(({ label }) => label)].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {survivors.map((one) => (
            <tr key={one.name}>
              <td>{one.name}</td>
              {fates.map(({ key, tone }) => (
                <td key={key}>
                  <Bar estimate={one[key]} tone={tone} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {turns.spread.length > 0 && <Lengths turns={turns} />}
      <p className="muted">
        {tactics} Margins hold 19 times in 20.{' '}
        {!fates.some(({ key }) => key === 'infection') && 'Nobody was infected. '}
        The campaign and its dice are untouched.
      </p>
    </>
  );
}

export function ForecastDialog(): ReactElement {
  const hasHidden = useCampaign(({ records, currentMap }) =>
    [...records.character.values()].some(({ hidden, at, life }) => hidden && life !== 'dead' && at?.map === currentMap),
  );
  const [hidden, setHidden] = useState(hasHidden);
  const { value, fresh, error } = useRequest('forecast', { hidden, topic: TOPIC }, { showsErrors: true });
  const result = error ?? (fresh ? value : undefined);
  const share = useActivity(({ jobs }) => jobs.findLast(({ topic }) => topic === TOPIC)?.share ?? 0);
  return (
    <FormDialog
      title="How deadly is this?"
      wide
      onClose={closeDialog}
      closeLabel={result ? 'Close' : 'Cancel'}
      extra={hasHidden && <CheckInput label="The hidden join in" value={hidden} onChange={setHidden} />}
    >
      {result === undefined && <progress aria-label="Fights played" value={share} />}
      {typeof result === 'string' && <Problem text={result} />}
      {typeof result === 'object' && <Findings forecast={result} />}
    </FormDialog>
  );
}
