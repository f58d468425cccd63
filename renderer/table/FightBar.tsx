import './table.css';
import { ChartNoAxesColumn, Swords } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import { useCampaign } from '../state/campaign.ts';
import { GAME_MENU } from '../state/game-menu.ts';
import { Button, Tip } from '../ui/Button.tsx';

/** It shows while anything in the open opposes the party. */
export const FightBar = memo(function FightBar(): ReactElement | null {
  const tactics = useCampaign((state) => state.sceneStatus.tactics);
  const isPast = useCampaign((state) => state.history.visiting !== null);
  if (!tactics) return null;
  return (
    <div className="card row fight-bar">
      <Button look="quiet small" icon={ChartNoAxesColumn} onPress={GAME_MENU.forecast}>
        How deadly is this?
      </Button>
      <Tip text={tactics} placement="top">
        <Button look="quiet small" icon={Swords} isDisabled={isPast} onPress={GAME_MENU.opposition}>
          Play the opposition's turn
        </Button>
      </Tip>
    </div>
  );
});
