// Draws a panel that a rule set has described.

import { Check, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { Panel, PanelButton, PanelCell, PanelTable } from '#shared/views/panels.ts';
import { capitalised } from '#shared/words.ts';
import { Stat } from '../character/StatBlocks.tsx';
import { Odds } from '../forms/Odds.tsx';
import { useCampaign } from '../state/campaign.ts';
import { openPanel } from '../state/dialogs.ts';
import { goToCharacter } from '../state/going.ts';
import { BriefForecast } from '../table/BriefForecast.tsx';
import { Tip } from '../ui/Button.tsx';
import { Avatar } from '../ui/badges.tsx';
import { optionsOf, Segments, SelectInput } from '../ui/inputs.tsx';
import { numbered } from '../ui/numbered.ts';
import './panels.css';

export interface PanelHands {
  pick(key: string, value: string): void;
  press(button: Pick<PanelButton, 'command' | 'closes'>): void;
}

/** A refused one can still be pressed: its answer gives the reason, and offers to do it anyway. */
function Tile({
  button,
  press,
  explains,
}: {
  button: PanelButton;
  press: PanelHands['press'];
  explains: boolean;
}): ReactElement {
  const { label, note, done, refusal, warning, odds } = button;
  if (done)
    return (
      <div className="tile done">
        <b>
          <Check aria-label="Has" role="img" aria-hidden={false} /> {label}
        </b>
        <small>{note}</small>
      </div>
    );
  return (
    <Tip text={explains ? undefined : refusal}>
      <AriaButton className={`tile ${refusal ? 'refused' : warning ? 'warned' : 'open'}`} onPress={() => press(button)}>
        <b>{label}</b>
        {note && <small>{note}</small>}
        {explains && refusal && <small>{refusal}</small>}
        {warning ? (
          <small className="warning">{warning}</small>
        ) : (
          odds && (
            <small>
              <Odds command={button.command} quick={odds} />
            </small>
          )
        )}
      </AriaButton>
    </Tip>
  );
}

function Who({ id }: { id: string }): ReactElement | null {
  const character = useCampaign((state) => state.records.character.get(id));
  const elsewhere = useCampaign(
    ({ records, currentMap }) => character?.at?.map !== currentMap && records.map.get(character?.at?.map ?? '')?.name,
  );
  return character ? (
    <span className="row">
      <Avatar character={character} />
      <span>
        <AriaButton className="link" onPress={() => goToCharacter(id)}>
          <b>{character.name}</b>
        </AriaButton>
        {elsewhere && <small>at {elsewhere}</small>}
      </span>
    </span>
  ) : null;
}

function CellView({ cell, hands, inTable }: { cell: PanelCell; hands: PanelHands; inTable: boolean }): ReactElement {
  switch (cell.kind) {
    case 'button':
      return <Tile button={cell} press={hands.press} explains={inTable} />;
    case 'character':
      return <Who id={cell.id} />;
    case 'forecast':
      return <BriefForecast map={cell.map} after={cell.after} />;
    case 'total':
      return <Stat {...cell} compact />;
    case 'pick': {
      const Picker = cell.options.length > 4 ? SelectInput : Segments;
      return (
        <Picker
          bare={inTable}
          label={cell.label}
          value={cell.chosen}
          options={cell.options}
          onChange={(value) => hands.pick(cell.key, value)}
        />
      );
    }
    case 'switch': {
      const choose = (value: string): void => {
        const option = cell.options.find(({ label }) => label === value);
        if (option && value !== cell.chosen) hands.press(option);
      };
      return (
        <Segments
          bare
          label={cell.label}
          value={cell.chosen}
          options={optionsOf(
            cell.options.map(({ label }) => label),
            capitalised,
          )}
          onChange={choose}
        />
      );
    }
    case 'text': {
      const { text, note, tone, panel } = cell;
      return (
        <span className={tone}>
          {tone === 'secret' && <EyeOff />}
          {panel ? (
            <AriaButton className="link" onPress={() => openPanel(panel)}>
              {text}
            </AriaButton>
          ) : (
            text
          )}
          {note && <small>{note}</small>}
        </span>
      );
    }
  }
}

function TableView({
  table: { heading, columns, rows, steps },
  hands,
}: {
  table: PanelTable;
  hands: PanelHands;
}): ReactElement {
  return (
    <section className="panel-table">
      {heading && <h3 className="eyebrow">{heading}</h3>}
      {columns ? (
        <table className="table">
          <thead>
            <tr>
              {numbered(columns).map(({ key, value }) => (
                <th key={key}>{value}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {numbered(rows).map((row) => (
              <tr key={row.key}>
                {numbered(row.value).map(({ key, value }) => (
                  <td key={key}>
                    <CellView cell={value} hands={hands} inTable />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ) : (
        numbered(rows).map((row) => (
          <div key={row.key} className={`tiles ${steps ? 'leading' : ''}`}>
            {numbered(row.value).map(({ key, value }) => (
              <CellView key={key} cell={value} hands={hands} inTable={false} />
            ))}
          </div>
        ))
      )}
    </section>
  );
}

export function PanelBody({ panel, hands }: { panel: Panel; hands: PanelHands }): ReactElement {
  return (
    <>
      {panel.note && <p className="muted">{panel.note}</p>}
      {numbered(panel.tables).map(({ key, value }) => (
        <TableView key={key} table={value} hands={hands} />
      ))}
    </>
  );
}
