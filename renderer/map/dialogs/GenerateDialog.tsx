import { Dices } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { commandFor } from '#shared/commands/command.ts';
import { GENERATE } from '#shared/commands/maps.ts';
import { generatePlace, PLACE_KINDS, type PlaceKind, placeName, suits, usualSize } from '#shared/generators/places.ts';
import type { Size } from '#shared/grid/cell.ts';
import { GRIDS } from '#shared/grid/grids.ts';
import type { RuleSetSummary } from '#shared/views/rulebook.ts';
import { capitalised } from '#shared/words.ts';
import { useSubmit } from '../../forms/useSubmit.tsx';
import type { Scene } from '../../painter/frame.ts';
import { landscapeOf } from '../../painter/players-scene.ts';
import { currentRuleSetOf, useCampaign } from '../../state/campaign.ts';
import { closeDialog } from '../../state/dialogs.ts';
import { Button } from '../../ui/Button.tsx';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { Segments, TextInput } from '../../ui/inputs.tsx';
import { MapPreview, RuleSetInput } from './Preview.tsx';

const SIZES = { small: 0.7, usual: 1, large: 1.6, huge: 2.6 };

function anySeed(): number {
  return Math.floor(Math.random() * 100_000);
}

function sceneOf(kind: PlaceKind, ruleSet: RuleSetSummary, size: Size, seed: number): Scene {
  const { terrain, walls, props } = generatePlace(kind, GRIDS[ruleSet.grid], size, seed);
  const symbols = terrain.map((name) => ruleSet.terrain.find((one) => one.name === name)?.symbols.charAt(0));
  const rows = Array.from({ length: size.height }, (_, y) =>
    symbols.slice(y * size.width, (y + 1) * size.width).join(''),
  );
  return {
    landscape: landscapeOf('preview', rows, ruleSet, walls, null, props),
    walls,
    visibility: null,
    images: new Map(),
    characters: [],
    summaries: new Map(),
    pins: [],
    sites: [],
    marks: [],
  };
}

export function GenerateDialog(): ReactElement {
  const ruleSets = useCampaign((state) => state.rulebook.ruleSets);
  const current = useCampaign(currentRuleSetOf);
  const kinds = PLACE_KINDS.filter((one) => ruleSets.some(({ terrain }) => suits(one, terrain)));
  const [kind, setKind] = useState(kinds.find((one) => current && suits(one, current.terrain)) ?? 'street');
  const [rules, setRules] = useState(current?.id ?? '');
  const [scale, setScale] = useState(SIZES.usual);
  const [seed, setSeed] = useState(() => String(anySeed()));
  const [name, setName] = useState('');
  const { submit, problem } = useSubmit();
  const suited = ruleSets.filter(({ terrain }) => suits(kind, terrain));
  const ruleSet = suited.find(({ id }) => id === rules) ?? suited[0];
  const [width, height] = [Math.round(scale * usualSize(kind).width), Math.round(scale * usualSize(kind).height)];
  const scene = useMemo(
    () => ruleSet && sceneOf(kind, ruleSet, { width, height }, Number(seed) || 0),
    [kind, ruleSet, width, height, seed],
  );
  const create = (): void =>
    submit(
      commandFor(GENERATE, {
        kind,
        name: name.trim() || undefined,
        rules: ruleSet?.id,
        size: `${width}x${height}`,
        seed,
      }),
    );
  return (
    <FormDialog
      title="Generate a map"
      wide
      onClose={closeDialog}
      submit={{ label: 'Create', run: create }}
      extra={
        <Button icon={Dices} onPress={() => setSeed(String(anySeed()))}>
          Another
        </Button>
      }
    >
      <div className="row wrap place-kinds">
        <Segments
          label="Kind"
          value={kind}
          options={kinds.map((value) => ({ value, label: placeName(value) }))}
          onChange={(value) => setKind(kinds.find((one) => one === value) ?? kind)}
        />
        <RuleSetInput among={suited} value={ruleSet?.id ?? ''} onChange={setRules} />
      </div>
      <MapPreview scene={scene} label={`The ${kind} that would be made`} />
      <div className="row">
        <div className="grow">
          <TextInput label="Name" placeholder={placeName(kind)} value={name} onChange={setName} />
        </div>
        <Segments
          label={`Size: ${width} × ${height}`}
          value={String(scale)}
          options={Object.entries(SIZES).map(([label, value]) => ({ value: String(value), label: capitalised(label) }))}
          onChange={(value) => setScale(Number(value))}
        />
        <TextInput label="Seed" value={seed} onChange={setSeed} inputMode="numeric" />
      </div>
      {problem}
    </FormDialog>
  );
}
