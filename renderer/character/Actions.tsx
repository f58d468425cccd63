import { ChevronUp, Ellipsis } from 'lucide-react';
import { memo, type ReactElement, useState } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import type { Action } from '#shared/views/actions.ts';
import { Odds } from '../forms/Odds.tsx';
import { iconOfAction } from '../icons/choosing.ts';
import { Icon } from '../icons/Icon.tsx';
import { useView } from '../state/view.ts';
import { Tip } from '../ui/Button.tsx';
import { Menu } from '../ui/Menu.tsx';
import { begin, entriesOf } from './begin.ts';
import { Modifier } from './Modifier.tsx';

/** In letters, of a button that is half a row wide and two lines high. */
const LINE = 16;

/** The name is at the top of the panel, so the reason can do without it. */
function shortened(refusal: string, who: string): string {
  const rest = refusal.startsWith(`${who} `)
    ? refusal.slice(who.length + 1).replace(/^(is|has) (?!\d)/, '')
    : refusal.replace(/^There is /, '');
  return rest.replace(/(, and cannot .*|: .*| this turn)?\.$/, '');
}

const ActionLine = memo(function ActionLine({ who, action }: { who: string; action: Action }): ReactElement {
  const { label, cost, refusal, how, choices } = action;
  const isAiming = useView((view) => view.aiming?.label === label);

  const note = refusal ? shortened(refusal, who) : (cost ?? '');
  const shape = label.length < LINE - 2 ? '' : label.length + note.length < 2 * LINE - 2 ? 'wrapped' : 'long';
  const hasMenu = how === 'menu' && choices.length > 0;
  const button = (
    <Tip text={refusal ?? (how === 'now' && choices[0] && <Odds command={choices[0].command} />)} placement="left">
      <Button
        className={`action ${shape} ${isAiming ? 'aiming' : ''} ${refusal ? 'refused' : ''}`}
        onPress={hasMenu ? undefined : () => begin(action, isAiming)}
      >
        <Icon name={iconOfAction(action)} />
        <span className="words">
          <b>{label}</b> <small>{note}</small>
        </span>
      </Button>
    </Tip>
  );
  if (!hasMenu) return button;
  return (
    <MenuTrigger>
      {button}
      <Menu label={label} groups={[entriesOf(choices)]} />
    </MenuTrigger>
  );
});

export const Actions = memo(function Actions({ who, actions }: { who: string; actions: Action[] }): ReactElement {
  const [showsAll, setShowsAll] = useState(false);
  const listed = actions.filter((action) => !action.item);
  const occasional = listed.filter((action) => action.occasional);
  return (
    <section aria-label="Actions">
      <div className="row">
        <h3 className="eyebrow grow">Actions</h3>
        <Modifier />
      </div>
      <div className="actions">
        {[...listed.filter((action) => !action.occasional), ...(showsAll ? occasional : [])].map((action) => (
          <ActionLine key={action.label} who={who} action={action} />
        ))}
        {occasional.length > 0 && (
          <Button className="action" aria-expanded={showsAll} onPress={() => setShowsAll(!showsAll)}>
            {showsAll ? <ChevronUp /> : <Ellipsis />}
            <span className="words">
              {showsAll ? (
                <b>Fewer actions</b>
              ) : (
                <>
                  <b>More:</b> <small>{occasional.map(({ label }) => label.toLowerCase()).join(', ')}</small>
                </>
              )}
            </span>
          </Button>
        )}
      </div>
    </section>
  );
});
