// The party, and the others on the current map, one click from being selected.
import { EyeOff } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Character } from '#shared/records.ts';
import { useCampaign, useRoster } from '../state/campaign.ts';
import { select, useView } from '../state/view.ts';
import { Avatar, Meter } from '../ui/badges.tsx';

const Member = memo(function Member({ character }: { character: Character }): ReactElement {
  const { id, name, hidden } = character;
  const meter = useCampaign((state) => state.cards.get(id)?.meters[0]);
  const points = useCampaign((state) => state.cards.get(id)?.points?.left);
  const isSelected = useView((view) => view.selected === id);
  return (
    <li>
      <Button className="row" aria-current={isSelected || undefined} onPress={() => select(id)}>
        <span className="badged" aria-hidden title={points === undefined ? undefined : `${points} AP left`}>
          <Avatar character={character} />
          {Boolean(points) && <small data-points={points} />}
        </span>
        <span className="grow">
          <span className={`clip ${hidden ? 'secret' : ''}`}>{name}</span>
          {meter && <Meter {...meter} />}
        </span>
        {hidden && <EyeOff className="secret" />}
      </Button>
    </li>
  );
});

export function Cast(): ReactElement | null {
  const roster = useRoster();
  const currentMap = useCampaign((state) => state.currentMap);
  const groups = [
    { heading: 'Party', members: roster.filter(({ side }) => side === 'player') },
    {
      heading: 'Others here',
      members: roster.filter(({ side, at, life }) => side !== 'player' && life !== 'dead' && at?.map === currentMap),
    },
  ].filter(({ members }) => members.length > 0);
  if (groups.length === 0) return null;
  return (
    <div className="cast">
      {groups.map(({ heading, members }) => (
        <section key={heading} aria-label={heading}>
          <h3 className="eyebrow">{heading}</h3>
          <ul>
            {members.map((character) => (
              <Member key={character.id} character={character} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
