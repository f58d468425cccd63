// The party, and the others on the current map, one click from being selected.
import { CircleArrowUp, EyeOff } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Character } from '#shared/model/records.ts';
import { useCampaign, useRoster } from '../state/campaign.ts';
import { select, useView } from '../state/view.ts';
import { Avatar, Meter } from '../ui/badges.tsx';
import { vitalOf } from '../ui/figures.ts';

const Member = memo(function Member({ character }: { character: Character }): ReactElement {
  const { id, name, hidden } = character;
  const summary = useCampaign((state) => state.summaries.get(id));
  const points = summary?.points?.left;
  const meter = summary && vitalOf(summary);
  const prompt = summary?.conditions.find(({ tone }) => tone === 'good');
  const isSelected = useView((view) => view.selected === id);
  return (
    <li>
      <Button className="row" aria-current={isSelected || undefined} onPress={() => select(id)}>
        <span className="badged" aria-hidden title={points === undefined ? undefined : `${points} AP left`}>
          <Avatar character={character} />
          {Boolean(points) && <small data-points={points} />}
        </span>
        <span className="grow">
          <span className={`clip ${hidden ? 'secret' : ''}`} title={name}>
            {name}
          </span>
          {meter && <Meter {...meter} />}
        </span>
        {prompt && <CircleArrowUp className="good" role="img" aria-label={prompt.label} aria-hidden={false} />}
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
