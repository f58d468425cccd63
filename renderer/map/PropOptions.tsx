// The Prop tool's settings, and its palette.

import { ImagePlus, RotateCw } from 'lucide-react';
import { type ReactElement, useCallback } from 'react';
import { Dialog, DialogTrigger, Header, ListBox, ListBoxItem, ListBoxSection, Popover } from 'react-aria-components';
import { commandFor } from '#shared/commands/command.ts';
import { PICTURE_PROP } from '#shared/commands/scenery.ts';
import { SQUARES } from '#shared/grid/squares.ts';
import type { PropName } from '#shared/model/props.ts';
import { PROP_NAMES, PROP_TYPES, propName } from '#shared/model/props.ts';
import { capitalised } from '#shared/words.ts';
import { drawProp, PROP_GROUPS } from '../painter/props/props.ts';
import { openForm } from '../state/dialogs.ts';
import { ask } from '../state/ipc.ts';
import { showError } from '../state/toasts.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { TextInput } from '../ui/inputs.tsx';
import { turnProp, usePropTool } from './tools/prop.ts';
import './props.css';

const THUMBNAIL = { width: 128, height: 80 };

function Thumbnail({ type }: { type: PropName }): ReactElement {
  const draw = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      const pen = canvas?.getContext('2d');
      if (!pen) return;
      const [across, down] = PROP_TYPES[type].size;
      const margin = type === 'tree' ? 1.2 : 0.3;
      const scale = Math.min(THUMBNAIL.width / (across + margin), THUMBNAIL.height / (down + margin));
      pen.reset();
      pen.setTransform(
        scale,
        0,
        0,
        scale,
        (THUMBNAIL.width - scale * across) / 2,
        (THUMBNAIL.height - scale * down) / 2,
      );
      drawProp(pen, SQUARES, { type, at: { x: 0, y: 0 }, turn: 0, label: 'Sign' });
    },
    [type],
  );
  return <canvas ref={draw} {...THUMBNAIL} className="thumbnail" />;
}

async function askForPicture(): Promise<void> {
  const path = await ask('choosePicture', null);
  if (path)
    openForm({
      title: 'Your own picture as a prop',
      command: commandFor(PICTURE_PROP, { path, at: 'A1', size: '1x1' }),
      fixed: ['path'],
      submit: 'Place',
    });
}

export function PropOptions(): ReactElement {
  const { type, words } = usePropTool();
  const nameOf = (one: PropName): string => capitalised(propName({ type: one }));
  return (
    <>
      <DialogTrigger>
        <Button look="small" aria-label={`Choose a prop: ${nameOf(type)}`}>
          <Thumbnail type={type} />
          {nameOf(type)}
        </Button>
        <Popover className="card prop-palette" placement="bottom">
          <Dialog aria-label="Props">
            {({ close }) => (
              <ListBox aria-label="Props" layout="grid" autoFocus>
                {Object.entries(PROP_GROUPS).map(([group, art]) => (
                  <ListBoxSection key={group}>
                    <Header>{group}</Header>
                    {PROP_NAMES.filter((one) => one in art).map((one) => (
                      <ListBoxItem
                        key={one}
                        textValue={nameOf(one)}
                        onAction={() => {
                          usePropTool.setState({ type: one });
                          close();
                        }}
                      >
                        <Thumbnail type={one} />
                        {nameOf(one)}
                      </ListBoxItem>
                    ))}
                  </ListBoxSection>
                ))}
              </ListBox>
            )}
          </Dialog>
        </Popover>
      </DialogTrigger>
      {type === 'sign' && (
        <TextInput
          bare
          label="The sign's words"
          value={words}
          onChange={(text) => usePropTool.setState({ words: text })}
        />
      )}
      <IconButton icon={RotateCw} label="Turn (T)" onPress={turnProp} />
      <Button look="small" icon={ImagePlus} onPress={() => askForPicture().catch(showError)}>
        Your own picture…
      </Button>
      <span className="muted">Click to place, drag to move</span>
    </>
  );
}
