// The party, and the others on the current map, as a row of faces one click from being selected.
import './cast.css';
import { CircleArrowUp, EyeOff } from 'lucide-react';
import { memo, type ReactElement, useState, useSyncExternalStore } from 'react';
import { Button, MenuTrigger } from 'react-aria-components';
import type { Character } from '#shared/model/records.ts';
import type { CharacterSummary } from '#shared/views/characters.ts';
import { useCampaign, useRoster } from '../state/campaign.ts';
import { goToCharacter } from '../state/going.ts';
import { select, useView } from '../state/view.ts';
import { Tip } from '../ui/Button.tsx';
import { Avatar } from '../ui/badges.tsx';
import { healthOf, vitalOf } from '../ui/figures.ts';
import { Menu } from '../ui/Menu.tsx';

/** In pixels: what the rest of the top bar needs, and what a face takes. */
const [REST_OF_BAR, FACE] = [1160, 36];
const [FEWEST_FACES, MOST_FACES] = [4, 16];

function roomForFaces(): number {
  return Math.min(MOST_FACES, Math.max(FEWEST_FACES, Math.floor((innerWidth - REST_OF_BAR) / FACE)));
}

function onResize(notify: () => void): () => void {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

function show(id: string): void {
  if (useView.getState().page === 'roster') select(id);
  else void goToCharacter(id);
}

function promptOf(summary: CharacterSummary | undefined): string | undefined {
  return summary?.conditions.find(({ tone }) => tone === 'good')?.label;
}

function stateOf({ hidden, life }: Character, summary: CharacterSummary | undefined): string[] {
  if (life === 'dead') return ['dead'];
  const vital = summary && vitalOf(summary);
  return [
    summary?.points && `${summary.points.left} AP left`,
    vital && `health ${vital.value} of ${vital.most}`,
    hidden && 'hidden',
    promptOf(summary),
  ].filter((part) => typeof part === 'string');
}

const Member = memo(function Member({ character }: { character: Character }): ReactElement {
  const { id, name, hidden, life } = character;
  const summary = useCampaign((state) => state.summaries.get(id));
  const isSelected = useView((view) => view.selected === id);
  const points = life === 'dead' ? 0 : summary?.points?.left;
  const elsewhere = useCampaign(
    ({ records, currentMap }) => character.at?.map !== currentMap && records.map.get(character.at?.map ?? '')?.name,
  );
  const label = [name, ...stateOf(character, summary), ...(elsewhere ? [`at ${elsewhere}`] : [])].join(', ');
  return (
    <Tip text={label}>
      <Button
        className={`member ${points === 0 ? 'spent' : ''} ${hidden ? 'secret' : ''} ${elsewhere ? 'elsewhere' : ''}`}
        aria-label={label}
        aria-current={isSelected || undefined}
        onPress={() => show(id)}
      >
        <Avatar character={character} health={summary && healthOf(summary)} />
        {Boolean(points) && <small data-points={points} />}
        {hidden ? <EyeOff /> : promptOf(summary) && <CircleArrowUp className="good" />}
      </Button>
    </Tip>
  );
});

function Overflow({ members }: { members: Character[] }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const entries = (isOpen ? members : []).map((one) => ({
    label: one.name,
    note: stateOf(one, useCampaign.getState().summaries.get(one.id)).join(', '),
    run: () => show(one.id),
  }));
  return (
    <MenuTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button className="button quiet small" aria-label={`${members.length} more of the cast`}>
        +{members.length}
      </Button>
      <Menu label="The rest of the cast" groups={[entries]} />
    </MenuTrigger>
  );
}

export const Cast = memo(function Cast(): ReactElement {
  const roster = useRoster();
  const currentMap = useCampaign((state) => state.currentMap);
  const room = useSyncExternalStore(onResize, roomForFaces);
  const cast = [
    ...roster.filter(({ side }) => side === 'player'),
    ...roster.filter(({ side, at, life }) => side !== 'player' && life !== 'dead' && at?.map === currentMap),
  ];
  // When not all fit, those who can act on this map come first.
  const isHere = ({ at, life }: Character): boolean => at?.map === currentMap && life !== 'dead';
  const ranked = [...cast.filter(isHere), ...cast.filter((one) => !isHere(one))];
  const rest = cast.length > room ? ranked.slice(room - 1) : [];
  const shown = rest.length > 0 ? ranked.slice(0, room - 1).sort((a, b) => cast.indexOf(a) - cast.indexOf(b)) : cast;
  const groups = Map.groupBy(shown, ({ side }) => (side === 'player' ? 'Party' : 'Others here'));
  return (
    <div className="cast">
      {[...groups].map(([heading, members]) => (
        <section key={heading} aria-label={heading}>
          {members.map((character) => (
            <Member key={character.id} character={character} />
          ))}
        </section>
      ))}
      {rest.length > 0 && <Overflow members={rest} />}
    </div>
  );
});
