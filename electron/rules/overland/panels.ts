// The combat round, and the party at a glance.

import type { Game } from '#engine/context.ts';
import { findNamed } from '#engine/lookup.ts';
import type { PanelMaker } from '#engine/module.ts';
import { mapOf } from '#engine/places.ts';
import { commandFor } from '#shared/commands/command.ts';
import { cellName } from '#shared/grid/cell.ts';
import type { Place } from '#shared/model/kinds/fields.ts';
import { siteId } from '#shared/model/kinds/fields.ts';
import type { Character } from '#shared/model/records.ts';
import { button, characterCell, type PanelCell, type PanelRequest, textCell } from '#shared/views/panels.ts';
import { capitalised } from '#shared/words.ts';
import { extraAp, readyWeapon } from '#world/characters/acting.ts';
import { isAble, partyOf } from '#world/characters/characters.ts';
import { weaponsOf } from '#world/characters/packs.ts';
import { AMMO } from '#world/characters/ruled-items.ts';
import { supplyIn } from '#world/characters/stand-ins.ts';
import { bonusesOf, DEFEND, toughnessOf } from './combat.ts';
import { skillTreeFor, unspentOf } from './levelling.ts';
import { infectionLabel } from './sheet.ts';
import { defendersAt, isUnderAttack, squareAt, zombiesText } from './square.ts';
import { apOf, killsFor, levelOf, SURVIVOR, statOf } from './survivor.ts';
import { classOf, diceInHandsOf, isOutOfAmmo, takesAmmo } from './weapons.ts';

export function roundPanelFor(place: Place): PanelRequest {
  return { id: 'overland.round', draft: { site: siteId(place) } };
}

function weaponPick(game: Game, character: Character, wanted: string | undefined): PanelCell & { kind: 'pick' } {
  const options = [...weaponsOf(game, character), null].map((weapon) => ({
    value: weapon?.name ?? 'none',
    label:
      weapon && isOutOfAmmo(game, character, weapon)
        ? `${weapon.name}, empty`
        : `${weapon?.name ?? 'Bare hands'} ${diceInHandsOf(game, character, weapon)}`,
  }));
  const chosen = options.find(({ value }) => value === wanted)?.value ?? readyWeapon(game, character)?.name ?? 'none';
  return { kind: 'pick', label: `${character.name}'s weapon`, key: character.id, chosen, options };
}

function weaponNotes(game: Game, character: Character, name: string, place: Place): string {
  if (!isAble(game, character)) return 'Cannot fight back';
  const weapon = findNamed(game, 'item', name);
  const works = weapon !== undefined && !isOutOfAmmo(game, character, weapon);
  const notes = [
    works && classOf(weapon).loud && 'loud',
    works && takesAmmo(weapon) && `${supplyIn(game, character.pack, AMMO)} Ammo`,
    works && weapon.usedUp && 'used up',
    ...bonusesOf(game, character, place).map((skill) => `+d6 ${skill}`),
  ];
  return capitalised(notes.filter(Boolean).join(', '));
}

function scrapesCell(game: Game, character: Character): PanelCell {
  const [{ scrapes, infection }, tt] = [SURVIVOR.of(character), statOf(game, character, 'tt').value];
  const isLast = scrapes >= tt && !infection;
  return textCell(`${scrapes} of ${tt}`, isLast ? 'warning' : 'plain', isLast ? 'One more infects' : undefined);
}

export const roundPanel: PanelMaker = (game, draft) => {
  const place = game.get('site', draft.site ?? '')?.at;
  if (!place || !isUnderAttack(game, place)) return undefined;

  const defenders = defendersAt(game, place).map((character) => ({
    character,
    pick: weaponPick(game, character, draft[character.id]),
  }));
  const command = commandFor(
    DEFEND,
    { cell: cellName(place) },
    defenders.map(({ character, pick }) => [character.name, pick.chosen]),
  );
  const rows = defenders.map(({ character, pick }): PanelCell[] => [
    characterCell(character),
    pick,
    textCell(weaponNotes(game, character, pick.chosen, place)),
    { kind: 'total', label: 'TT', total: toughnessOf(game, character, place) },
    scrapesCell(game, character),
  ]);
  return {
    title: `${zombiesText(squareAt(game, place).horde)} at ${cellName(place)}`,
    note: 'Each defender rolls a weapon. Whoever is still outnumbered takes a Close Scrape, bare hands and melee first.',
    tables: [{ columns: ['Defender', 'Weapon', 'Notes', 'TT', 'Scrapes'], rows }],
    buttons: [button('Roll the round', { ...command, map: place.map }, { showsOdds: true })],
    reports: true,
  };
};

export const partyPanel: PanelMaker = (game) => ({
  title: 'In the town',
  tables: [
    {
      columns: ['Survivor', 'Level', 'Where', 'AP', 'Close Scrapes', 'Ammo', 'Infection'],
      rows: partyOf(game).map((character) => {
        const [own, unspent, infection] = [
          SURVIVOR.of(character),
          unspentOf(character),
          infectionLabel(game, character),
        ];
        const note = unspent ? `Choose ${unspent}` : `${own.kills} of ${killsFor(levelOf(character) + 1)} kills`;
        return [
          characterCell(character),
          {
            kind: 'text',
            text: `Level ${levelOf(character)} ${own.class}`,
            note,
            tone: unspent ? 'good' : 'plain',
            panel: skillTreeFor(character),
          },
          textCell(character.at ? `${mapOf(game, character.at).name} ${cellName(character.at)}` : '–'),
          textCell(`${apOf(game, character)} of ${own.maxAp + extraAp(game, character)}`),
          scrapesCell(game, character),
          textCell(String(supplyIn(game, character.pack, AMMO))),
          textCell(infection?.label ?? '–', infection?.tone),
        ];
      }),
    },
  ],
  buttons: [],
});
