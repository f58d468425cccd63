// Each survivor's life as a strip: its height is their health.
import { Fragment, type MouseEvent, type ReactElement } from 'react';
import type { Lifelines } from '#shared/views/timeline.ts';
import { lookBackAt } from '../state/past.ts';
import { useRequest } from '../state/useRequest.ts';

type State = Lifelines['lines'][number]['states'][number];

function toneOf(state: NonNullable<State>): string {
  if (state.life !== 'alive') return state.life;
  return state.infected ? 'infected' : state.health < 1 ? 'hurt' : 'well';
}

const TONES = { well: 'Unhurt', hurt: 'Wounded', infected: 'Infected', dead: 'Dead', undead: 'Risen' };

function Strip({ states, name }: Lifelines['lines'][number]): ReactElement {
  const runs: { from: number; to: number; tone: string; height: number }[] = [];
  for (const [index, state] of states.entries()) {
    const run = runs.at(-1);
    if (!state) continue;
    const [tone, height] = [
      toneOf(state),
      state.life === 'alive' ? 0.25 + 0.75 * state.health : state.life === 'dead' ? 0.12 : 0.4,
    ];
    if (run?.to === index && run.tone === tone && run.height === height) run.to += 1;
    else runs.push({ from: index, to: index + 1, tone, height });
  }
  const story = runs.map(({ tone }) => tone).filter((tone, index, all) => tone !== all[index - 1]);
  return (
    <svg
      viewBox={`0 0 ${states.length} 1`}
      preserveAspectRatio="none"
      role="img"
      aria-label={`${name}: ${story.join(', then ')}`}
    >
      {runs.map(({ from, to, tone, height }) => (
        <rect key={from} className={tone} x={from} y={1 - height} width={to - from} height={height} />
      ))}
    </svg>
  );
}

export function StripChart(): ReactElement | null {
  const lives = useRequest('lifelines', null).value;
  return lives && lives.lines.length > 0 ? <LivesChart {...lives} /> : null;
}

export function LivesChart({ lines, moments }: Lifelines): ReactElement {
  const dawns = moments.flatMap(({ day }, index) => (day === moments[index - 1]?.day ? [] : [{ day, index }]));
  const every = Math.ceil(dawns.length / 10);
  const jump = ({ clientX, currentTarget }: MouseEvent<HTMLElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    lookBackAt((moments[Math.floor(((clientX - left) / width) * moments.length)] ?? moments.at(-1))?.step ?? 0);
  };
  return (
    <section className="strip-chart" aria-label="The survivors' lives">
      <span />
      <p className="days">
        {dawns
          .filter((_, order) => order % every === 0)
          .map(({ day, index }) => (
            <small key={day} style={{ left: `${(100 * index) / moments.length}%` }}>
              Day {day}
            </small>
          ))}
      </p>
      {lines.map((line) => (
        <Fragment key={line.id}>
          <b className="clip">{line.name}</b>
          <button type="button" title="Click to look back at that moment" onClick={jump}>
            <Strip {...line} />
          </button>
        </Fragment>
      ))}
      <span />
      <p className="row legend muted">
        {Object.entries(TONES).map(([tone, label]) => (
          <small key={tone}>
            <i className={tone} /> {label}
          </small>
        ))}
      </p>
    </section>
  );
}
