// Names the files that GMs will try and Holdout does not read, and says what to bring instead.

import { InvalidInput } from '#shared/errors.ts';

const AS_MAP = 'Export it as Universal VTT (.dd2vtt or .uvtt), or as a PNG picture.';
const AS_PICTURE = 'Save it as PNG, JPEG or WebP.';
const AS_SHEET = 'Save it as .xlsx or CSV.';
const AS_TEXT = 'Copy its text, and paste that.';

interface Foreign {
  what: string;
  advice: string;
  /** By its name's ending, or by the one that its first bytes call for. */
  endings?: string;
  /** All of these are in its text. */
  signs?: RegExp[];
}

const FOREIGN: Foreign[] = [
  { what: 'a PDF', endings: 'pdf', advice: 'Save its map as a PNG picture, or copy its text and paste that.' },
  {
    what: 'a Tiled map',
    endings: 'tmx tmj',
    signs: [/"tiledversion"|\stiledversion=/],
    advice: 'In Tiled, use File → Export As Image.',
  },
  {
    what: 'a Foundry VTT scene',
    signs: [/^\s*\{/, /"tokenVision"|"fogExploration"|"navName"|"_stats"/],
    advice: "Import the scene's picture, or the Universal VTT file that it was made from.",
  },
  { what: 'a donjon dungeon', signs: [/^\s*\{/, /"cell_bit"/], advice: "Download donjon's player map as a picture." },
  {
    what: "a donjon dungeon's table",
    signs: [/\tF\t/, /\tD[SP]?[TBLR]\t/],
    advice: "Download donjon's player map as a picture.",
  },
  { what: "Dungeondraft's own file", endings: 'dungeondraft_map', advice: AS_MAP },
  { what: "Dungeon Scrawl's own file", endings: 'ds', advice: AS_MAP },
  { what: "Dungeon Alchemist's own file", endings: 'dam', advice: AS_MAP },
  { what: 'a MapTool file', endings: 'rpmap cmpgn', advice: 'In MapTool, use Export → Screenshot.' },
  { what: "Wonderdraft's own file", endings: 'wonderdraft_map', advice: AS_PICTURE },
  { what: 'a kind of picture', endings: 'bmp tif tiff svg heic heif psd xcf jxl', advice: AS_PICTURE },
  { what: 'a kind of spreadsheet', endings: 'xls ods numbers', advice: AS_SHEET },
  { what: "a word processor's document", endings: 'doc docx odt rtf pages', advice: AS_TEXT },
  {
    what: 'a kind of map data',
    endings: 'geojson shp kml kmz gpx o5m osc gpkg mbtiles',
    advice: 'For a real town, export it from OpenStreetMap as .osm or .osm.pbf.',
  },
  { what: 'an archive', endings: 'zip rar 7z bz2 xz', advice: 'Unpack it first.' },
];

function refuse(name: string, found: Foreign | undefined): void {
  if (found) throw new InvalidInput(`${name} is ${found.what}, which Holdout does not read. ${found.advice}`);
}

/** Answers the ending that its bytes call for, if they call for any. */
export async function refuseForeignFile(bytes: Buffer, name: string): Promise<string | undefined> {
  const { fileTypeFromBuffer } = await import('file-type');
  // A bitmap's mark is two letters, which text may begin with too.
  const ending = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext.replace('bmp', '');
  const having = (wanted = ''): Foreign | undefined =>
    FOREIGN.find(({ endings }) => endings?.split(' ').includes(wanted));
  const named = having(name.toLowerCase().split('.').slice(1).at(-1));
  refuse(
    name,
    !ending || ending === 'zip' || ending === 'xml' || ending === 'cfb' ? (named ?? having(ending)) : having(ending),
  );
  return ending;
}

export function refuseForeignText(text: string, name: string): void {
  if (!text.includes('"line_of_sight"'))
    refuse(
      name,
      FOREIGN.find(({ signs }) => signs?.every((sign) => sign.test(text))),
    );
}
