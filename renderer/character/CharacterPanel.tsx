import './character.css';
import { MapPin, MousePointerClick, Pencil, UserPlus, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { cellName } from '#shared/grid/cell.ts';
import type { Character } from '#shared/model/records.ts';
import type { CharacterSummary, Sheet } from '#shared/views/characters.ts';
import { useCampaign } from '../state/campaign.ts';
import { openDialog } from '../state/dialogs.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { startPlacing, useView } from '../state/view.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Empty } from '../ui/badges.tsx';
import { healthOf, SIDE_NAMES } from '../ui/figures.ts';
import { Actions } from './Actions.tsx';
import { Company } from './Company.tsx';
import { Conditions } from './Conditions.tsx';
import { Gear } from './Gear.tsx';
import { PortraitButton } from './PortraitButton.tsx';
import { StatBlocks, Vitals } from './StatBlocks.tsx';

const MOST_PIPS = 6;
const NO_FACTS: Sheet['facts'] = [];

function Points({ left, most }: NonNullable<CharacterSummary['points']>): ReactElement {
  const pips = Array.from({ length: Math.min(Math.max(left, most), MOST_PIPS + 1) }, (_, index) => index + 1);
  const label = `${left} of ${most} AP`;
  return (
    <span className="points" role="img" aria-label={label} title={label}>
      <b>{left} AP</b>
      {pips.length <= MOST_PIPS && pips.map((pip) => <i key={pip} className={pip <= left ? 'left' : undefined} />)}
    </span>
  );
}

function Summary({ character, summary }: { character: Character; summary: CharacterSummary }): ReactElement {
  const { at, name, side, id } = character;
  const elsewhere = useCampaign(({ records, currentMap }) =>
    at && at.map !== currentMap ? records.map.get(at.map)?.name : undefined,
  );
  const hasMap = useCampaign((state) => state.currentMap !== null);
  return (
    <>
      <header className="row">
        <PortraitButton character={character} health={healthOf(summary)} />
        <div className="grow">
          <div className="row">
            <h2 className="clip">
              <button
                type="button"
                className="link"
                title="Open the full sheet"
                onClick={() => openDialog({ kind: 'sheet', id })}
              >
                {name}
              </button>
            </h2>
            {summary.points && <Points {...summary.points} />}
            <IconButton
              icon={Pencil}
              label={`Edit ${name}`}
              onPress={() => openDialog({ kind: 'edit-character', id })}
            />
          </div>
          <p className="muted clip">
            {[SIDE_NAMES[side], elsewhere, at ? cellName(at) : 'on no map'].filter(Boolean).join(' · ')}
          </p>
          <Vitals summary={summary} game={summary.game} />
        </div>
      </header>
      <Conditions who={character} conditions={summary.conditions} />

      {hasMap && (!at || elsewhere) && (
        <Button icon={MapPin} onPress={() => startPlacing(id)}>
          Place on the current map
        </Button>
      )}
    </>
  );
}

function NobodySelected(): ReactElement {
  const hasAnyone = useCampaign((state) => state.records.character.size > 0);
  const together = useView((view) => view.group.length);
  if (together > 1)
    return (
      <Empty
        icon={Users}
        title={`${together} selected`}
        text="Drag any of them to move them all, or right-click one for more."
      />
    );
  if (hasAnyone)
    return (
      <Empty
        icon={MousePointerClick}
        title="Select someone"
        text="Click a token or a name. Then click a cell to move there, or a foe to attack."
      />
    );
  return (
    <Empty icon={UserPlus} title="Nobody here yet" text="A character's sheet and actions appear here.">
      <Button onPress={GAME_MENU['new-character']}>Add one</Button>
      <Button onPress={GAME_MENU['import-roster']}>Import several</Button>
    </Empty>
  );
}

export function CharacterPanel({ sheet }: { sheet: Sheet | undefined }): ReactElement {
  const selected = useView((view) => view.selected) ?? '';
  const character = useCampaign((state) => state.records.character.get(selected));
  const summary = useCampaign((state) => state.summaries.get(selected));
  return (
    <aside className="panel" aria-label="Selected character">
      {character && summary ? (
        <div className="sheet">
          <Summary character={character} summary={summary} />
          {sheet && <Company ids={sheet.company} />}
          {sheet && sheet.actions.length > 0 && <Actions who={character.name} actions={sheet.actions} />}
          {sheet && <Gear who={character.name} isPlaced={character.at !== null} sheet={sheet} />}
          <StatBlocks summary={summary} facts={sheet?.facts ?? NO_FACTS} />
        </div>
      ) : (
        <NobodySelected />
      )}
    </aside>
  );
}
