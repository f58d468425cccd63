import { Copy } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import type { GameMap } from '#shared/model/records.ts';
import { imagesOf, useImages } from '../../painter/images.ts';
import { playersScene } from '../../painter/players-scene.ts';
import { pngOf } from '../../painter/png.ts';
import { currentMapOf, useCampaign } from '../../state/campaign.ts';
import { closeDialog } from '../../state/dialogs.ts';
import { ask } from '../../state/ipc.ts';
import { showError, toast } from '../../state/toasts.ts';
import { useRequest } from '../../state/useRequest.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Segments } from '../../ui/inputs.tsx';
import { gmScene } from '../gm-scene.ts';
import { MapPreview } from './Preview.tsx';

const PIXELS_TO_A_CELL = 64;
const LONGEST_SIDE = 8000;

function Export({ map }: { map: GameMap }): ReactElement {
  const [whose, setWhose] = useState('players');
  const state = useCampaign();
  const shown = useRequest('playersMap', map.id).value;
  const bare = useMemo(
    () => (whose === 'gm' ? gmScene(state, map) : shown && playersScene(shown, state.rulebook.ruleSets)),
    [whose, state, map, shown],
  );
  const images = useImages(bare ? imagesOf(bare) : []);
  const scene = useMemo(() => (bare ? { ...bare, images } : undefined), [bare, images]);

  async function keep(name?: string): Promise<void> {
    if (!bare) return;
    const bytes = await pngOf(bare, PIXELS_TO_A_CELL, LONGEST_SIDE);
    if (!(await ask('keepPicture', { name, bytes }))) return;
    closeDialog();
    toast({ text: `${map.name} is ${name ? 'saved' : 'copied'} as a picture.`, tone: 'plain' });
  }

  return (
    <FormDialog
      title={`${map.name} as a picture`}
      wide
      onClose={closeDialog}
      submit={{
        label: 'Save…',
        disabled: !bare,
        run: () => keep(whose === 'gm' ? `${map.name} (GM)` : map.name).catch(showError),
      }}
      extra={
        <Button icon={Copy} onPress={() => keep().catch(showError)}>
          Copy
        </Button>
      }
    >
      <Segments
        bare
        label="Whose picture"
        value={whose}
        onChange={setWhose}
        options={[
          { value: 'players', label: 'For the players' },
          { value: 'gm', label: 'For the GM, with secrets' },
        ]}
      />
      <MapPreview scene={scene} label="The picture" />
    </FormDialog>
  );
}

export function MapPictureDialog(): ReactElement {
  const map = useCampaign(currentMapOf);
  if (map) return <Export map={map} />;
  return (
    <FormDialog title="There is no map yet" onClose={closeDialog}>
      {null}
    </FormDialog>
  );
}
