import { Check, CircleHelp, Minus, Pencil, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { RESOLVE } from '#shared/commands/posts.ts';
import type { Step, TriedStep } from '#shared/views/posts.ts';
import { send } from '../state/commands.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { TextInput } from '../ui/inputs.tsx';

interface Props {
  /** Whose it is. */
  name: string;
  step: TriedStep;
  isBehind: boolean;
  isNext: boolean;
  /** `spans` is how many steps go, from this one on. */
  onReplace(steps: Step[], spans?: number): void;
  onReword(words: string): void;
  /** Lets a refused action fail, so that the post says why. */
  onWaive(): void;
}

/** Each keystroke is kept with the step, so a half-typed edit survives a restart. */
function Rewording({ step, onReplace, onReword }: Props): ReactElement {
  const [text, setText] = useState(step.editing ?? '');
  const cancel = (): void => onReplace(step.words || step.line ? [{ ...step, editing: undefined }] : []);
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        onReword(text);
      }}
    >
      <div className="grow">
        <TextInput
          bare
          autoFocus
          label="The action, in plain words"
          placeholder="Shoot the bandit, rolled 7 and 15"
          value={text}
          onChange={(editing) => {
            setText(editing);
            onReplace([{ ...step, editing }]);
          }}
          onKeyDown={(event) => event.key === 'Escape' && cancel()}
        />
      </div>
      <Button look="small" type="submit">
        Read it
      </Button>
      <IconButton icon={X} label="Leave it as it was" onPress={cancel} />
    </form>
  );
}

export function PlanStep(props: Props): ReactElement {
  const { name, step, isBehind, isNext, onReplace, onWaive } = props;
  const { isWaived, failure, offers = [] } = step;
  const { words, line, title, dice, rolls, apLeft, broken, forceable, remark, options = [], editing } = step;
  if (isBehind)
    return (
      <li className="row muted">
        {isWaived ? <Minus /> : <Check />} {title || words}
      </li>
    );
  if (editing !== undefined)
    return (
      <li>
        <Rewording {...props} />
      </li>
    );
  return (
    <li
      className={
        isWaived && (line === null || broken) ? 'muted' : line === null ? 'asks' : broken ? 'broken' : undefined
      }
    >
      <div className="row">
        {line === null && <CircleHelp />}
        <span className="grow">{line === null ? <q>{words}</q> : title}</span>
        {(dice.length > 0 || rolls) && (
          <span className="chip">
            {[dice.join(', '), rolls && (dice.length > 0 ? 'rest to roll' : 'to roll')].filter(Boolean).join(', ')}
          </span>
        )}
        {apLeft !== undefined && !broken && <small className="muted">{apLeft} AP left</small>}
        <IconButton icon={Pencil} label="Reword this action" onPress={() => onReplace([{ ...step, editing: words }])} />
        <IconButton
          icon={X}
          label="Drop this action"
          onPress={() => (broken && !isWaived ? onWaive() : onReplace([]))}
        />
      </div>
      {(broken ?? remark) && <p className="why">{broken ?? remark}</p>}
      {isWaived && line === null && <p className="why">It will be passed over.</p>}
      {failure && (
        <p className="why">
          The post will say: “{name}
          {failure}.”
        </p>
      )}
      <div className="row choices">
        {[...offers, ...options].map(({ label, lines, spans }) => (
          <Button
            key={label}
            look="small"
            onPress={() =>
              onReplace(
                lines.map((one) => ({ words, line: one })),
                spans,
              )
            }
          >
            {label}
          </Button>
        ))}
        {broken && !isWaived && (
          <Button look="small" onPress={onWaive}>
            Let it fail
          </Button>
        )}
        {isNext && line !== null && (!broken || forceable) && (
          <Button look="small" onPress={() => send({ ...commandFor(RESOLVE, {}), force: Boolean(broken) })}>
            {broken ? 'Do it anyway' : 'Play this one'}
          </Button>
        )}
      </div>
    </li>
  );
}
