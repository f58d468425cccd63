import type { ReactElement } from 'react';
import { EditCharacterDialog, NewCharacterDialog } from '../character/CharacterDialogs.tsx';
import { CommandDialog } from '../forms/CommandDialog.tsx';
import { ManualDialog } from '../help/ManualDialog.tsx';
import { SearchDialog } from '../journal/SearchDialog.tsx';
import { EffectDialog } from '../library/EffectDialog.tsx';
import { IconDialog } from '../library/IconDialog.tsx';
import { ItemDialog } from '../library/ItemDialog.tsx';
import { TemplateDialog } from '../library/TemplateDialog.tsx';
import { GenerateDialog } from '../map/dialogs/GenerateDialog.tsx';
import { MapFileDialog } from '../map/dialogs/MapFileDialog.tsx';
import { MapPictureDialog } from '../map/dialogs/MapPictureDialog.tsx';
import { MapTextDialog, TextMapDialog } from '../map/dialogs/TextMapDialogs.tsx';
import { OwnTownDialog, TownDialog } from '../map/dialogs/TownDialog.tsx';
import { PanelDialog } from '../panels/PanelDialog.tsx';
import { WaitDialog } from '../party/WaitDialog.tsx';
import { NextGameDialog } from '../posts/NextGameDialog.tsx';
import { RepliesDialog } from '../posts/RepliesDialog.tsx';
import { UnresolvedDialog } from '../posts/UnresolvedDialog.tsx';
import { BookDialog, PrintDialog } from '../print/PrintDialog.tsx';
import { CopyDialog } from '../roster/CopyDialog.tsx';
import { SheetDialog } from '../roster/SheetDialog.tsx';
import { StatLinesDialog } from '../roster/StatLinesDialog.tsx';
import { BackupsDialog, OpenFailureDialog } from '../start/BackupDialogs.tsx';
import { NewCampaignDialog } from '../start/NewCampaignDialog.tsx';
import { type OpenDialog, useDialogs } from '../state/dialogs.ts';
import { DiceTray } from '../table/DiceTray.tsx';
import { ForecastDialog } from '../table/ForecastDialog.tsx';
import { PhonesDialog } from '../table/PhonesDialog.tsx';
import { ScreenDialog } from '../table/ScreenDialog.tsx';
import { DeletedDialog } from '../timeline/DeletedDialog.tsx';
import { DiceDialog } from './DiceDialog.tsx';
import { DieDialog } from './DieDialog.tsx';
import { ShortcutsDialog } from './ShortcutsDialog.tsx';

function dialogFor(open: OpenDialog): ReactElement {
  switch (open.kind) {
    case 'new-campaign':
      return <NewCampaignDialog />;
    case 'icon':
      return <IconDialog {...open} />;
    case 'shortcuts':
      return <ShortcutsDialog />;
    case 'search':
      return <SearchDialog />;
    case 'deleted':
      return <DeletedDialog />;
    case 'sheet':
      return <SheetDialog key={open.id} id={open.id} />;
    case 'template':
      return <TemplateDialog {...open} />;
    case 'effect':
      return <EffectDialog key={open.id} {...open} />;
    case 'print':
      return <PrintDialog who={open.who} />;
    case 'phones':
      return <PhonesDialog />;
    case 'book':
      return <BookDialog />;
    case 'copy-characters':
      return <CopyDialog {...open} />;
    case 'replies':
      return <RepliesDialog />;
    case 'unresolved':
      return <UnresolvedDialog silent={open.silent} afterwards={open.afterwards} />;
    case 'next-game':
      return <NextGameDialog />;
    case 'backups':
      return <BackupsDialog />;
    case 'trouble':
      return <OpenFailureDialog {...open} />;
    case 'manual':
      return <ManualDialog />;
    case 'dice':
      return <DiceTray />;
    case 'forecast':
      return <ForecastDialog />;
    case 'screen':
      return <ScreenDialog />;
    case 'wait':
      return <WaitDialog />;
    case 'panel':
      return <PanelDialog key={JSON.stringify(open.request)} request={open.request} />;
    case 'text-map':
      return <TextMapDialog key={open.text} text={open.text ?? ''} name={open.name ?? ''} />;
    case 'map-picture':
      return <MapPictureDialog />;
    case 'generate':
      return <GenerateDialog />;
    case 'map-file':
      return <MapFileDialog key={open.path} {...open} />;
    case 'own-town':
      return <OwnTownDialog />;
    case 'town':
      return <TownDialog key={open.path} {...open} />;
    case 'map-text':
      return <MapTextDialog />;
    case 'stat-lines':
      return <StatLinesDialog key={open.text} initial={open.text ?? ''} />;
    case 'new-character':
      return <NewCharacterDialog at={open.at} />;
    case 'edit-character':
      return <EditCharacterDialog id={open.id} />;
    case 'item':
      return <ItemDialog name={open.name} />;
    case 'command':
      return <CommandDialog key={open.title} form={open} />;
  }
}

export function Dialogs(): ReactElement {
  const { open, prompt } = useDialogs();
  return (
    <>
      {open && dialogFor(open)}

      {prompt &&
        (prompt.dice ? <DiceDialog key={prompt.typed.length} prompt={prompt} /> : <DieDialog prompt={prompt} />)}
    </>
  );
}
