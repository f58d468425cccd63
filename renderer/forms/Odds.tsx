// The chances of a command's outcomes. Quick ones come first; if they were sampled, the thorough ones replace them.

import { type ReactElement, useId } from 'react';
import type { Command } from '#shared/commands/command.ts';
import type { Chances } from '#shared/model/chances.ts';
import { percent } from '#shared/words.ts';
import { withModifier } from '../state/commands.ts';
import { useRequest } from '../state/useRequest.ts';
import { useView } from '../state/view.ts';

export function useThorough(command: Command, quick: Chances | undefined): Chances | undefined {
  const topic = useId();
  const { value, fresh } = useRequest('odds', quick && !quick.exact ? { command, topic } : undefined);
  return (fresh && value) || quick;
}

export function ChanceList({ odds }: { odds: Chances }): ReactElement {
  return (
    <span className="chances">
      {odds.chances.map(([outcome, chance]) => (
        <span key={outcome}>
          <b>{percent(chance)}</b> {outcome}
        </span>
      ))}
      {!odds.exact && <span>(sampled)</span>}
    </span>
  );
}

/** It shows nothing for a command that dice do not decide. `quick` saves asking for them. */
export function Odds({ command, quick }: { command: Command; quick?: Chances }): ReactElement | null {
  const modified = withModifier(
    command,
    useView((view) => view.modifier),
  );
  const known = modified === command ? quick : undefined;
  const preview = useRequest('preview', known ? undefined : modified);
  const odds = useThorough(modified, known ?? (preview.fresh ? preview.value?.odds : undefined));
  return odds ? <ChanceList odds={odds} /> : null;
}
