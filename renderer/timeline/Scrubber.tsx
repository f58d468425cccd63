import { Pause, Play, StepBack, StepForward } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { REWIND } from '#shared/commands/core.ts';
import { useCampaign } from '../state/campaign.ts';
import { send } from '../state/commands.ts';
import { visit } from '../state/past.ts';
import { useRequest } from '../state/useRequest.ts';
import { Button, IconButton } from '../ui/Button.tsx';

const PACE = 900;

export async function rewindTo(entry: number | string): Promise<void> {
  await visit(null);
  await send({ ...commandFor(REWIND, { entry: String(entry) }), map: undefined });
}

/** Takes the console's place while the GM looks at the past. */
export function Scrubber({ step }: { step: number }): ReactElement {
  const { done, undone } = useCampaign((state) => state.history);
  const [isPlaying, setPlaying] = useState(false);
  const [dragged, setDragged] = useState<number>();
  const [entry] = useRequest('timeline', { first: step, count: 1 }).value?.rows ?? [];
  const last = done + undone;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => (step < last ? visit(step + 1) : setPlaying(false)), PACE);
    return () => clearTimeout(timer);
  }, [isPlaying, step, last]);

  async function scrub(to: number): Promise<void> {
    setDragged(to);
    await visit(to);
    setDragged(undefined);
  }

  /** At the end there is nothing more to play, so it begins again. */
  async function togglePlaying(): Promise<void> {
    if (!isPlaying && step === last) await visit(0);
    setPlaying(!isPlaying);
  }

  return (
    <section className="row scrubber" aria-label="Looking back">
      <IconButton icon={StepBack} label="One step back" isDisabled={step === 0} onPress={() => visit(step - 1)} />
      <IconButton
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? 'Pause' : 'Play forward'}
        onPress={togglePlaying}
      />
      <IconButton icon={StepForward} label="One step on" isDisabled={step === last} onPress={() => visit(step + 1)} />
      <input
        className="grow"
        type="range"
        aria-label="Step"
        min={0}
        max={last}
        value={dragged ?? step}
        onChange={(event) => scrub(Number(event.target.value))}
      />
      <span className="muted">
        Step {step.toLocaleString('en')} of {last.toLocaleString('en')}
      </span>
      <Button isDisabled={step === done || entry?.step !== step} onPress={() => entry && rewindTo(entry.id)}>
        {step > done ? 'Redo' : 'Rewind'} to here
      </Button>
      <Button look="primary" onPress={() => visit(null)}>
        Back to now
      </Button>
    </section>
  );
}
