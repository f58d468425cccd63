import type { ReactElement } from 'react';
import { TOOL_NAMES, TOOLS } from '../map/tools/index.ts';
import { closeDialog } from '../state/dialogs.ts';
import { MODIFIER } from '../state/ipc.ts';
import { FormDialog } from '../ui/FormDialog.tsx';

const SHORTCUTS: Record<string, [string, string][]> = {
  Anywhere: [
    ['Undo', `${MODIFIER} Z`],
    ['Redo', window.holdout.platform === 'win32' ? 'Ctrl Y' : `${MODIFIER} Shift Z`],
    ['End the turn', `${MODIFIER} E`],
    ['Console', `${MODIFIER} K`],
    ["Play the opposition's turn", `${MODIFIER} Shift E`],
    ['Dice tray', `${MODIFIER} D`],
    ['Player screen', `${MODIFIER} Shift P`],
    ['Blank the player screen', 'F9'],
    ['Take down a picture or handout', 'F8'],
    ['New character', `${MODIFIER} Shift N`],
    ['Find anything', `${MODIFIER} F`],
    ['Bookmark this moment', `${MODIFIER} B`],
    ['Print', `${MODIFIER} P`],
    ['Import characters', `${MODIFIER} I`],
    ['Home', `${MODIFIER} Shift H`],
    ['Change view', `${MODIFIER} 1…8`],
    ['Reach a message', 'F6'],
  ],
  'Map, by mouse': [
    ['Select, move or attack', 'Click'],
    ['Select a foe, not attack', 'Shift click'],
    ['Place a token, with no rules', 'Shift drag'],
    ['Select several tokens', 'Shift drag on the ground'],
    ['Add or drop one', `${MODIFIER} click`],
    ['Pick up a terrain', 'Alt click'],
    ['More for a cell', 'Right click'],
    ['Pan', 'Drag, or middle drag'],
    ['Zoom', 'Wheel or pinch'],
  ],
  'Map, by keyboard': [
    ['Move the cursor', 'Arrows'],
    ['Click', 'Enter'],
    ['More for a cell', 'M'],
    ['Select the next figure', '] and ['],
    ['Lower or raise the next roll', ', and .'],
    ['Cancel, or deselect', 'Esc'],
    ['Copy and paste an area', `${MODIFIER} C, V`],
    ['Danger heat map', 'H'],
    ['As players', 'S'],
    ['Ping a cell', 'X'],
    ['Zoom; fit the map', '+ − 0'],
  ],
  'Map tools': TOOL_NAMES.map((name) => [TOOLS[name].label, TOOLS[name].key.toUpperCase()]),
};

export function ShortcutsDialog(): ReactElement {
  return (
    <FormDialog title="Keyboard shortcuts" wide onClose={closeDialog}>
      <div className="shortcuts">
        {Object.entries(SHORTCUTS).map(([heading, rows]) => (
          <section key={heading}>
            <h3 className="eyebrow">{heading}</h3>
            <dl>
              {rows.map(([what, keys]) => (
                <div key={what} className="row">
                  <dt className="grow">{what}</dt>
                  <dd>
                    <kbd>{keys}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </FormDialog>
  );
}
