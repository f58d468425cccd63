// An Excel workbook, as the CSV that Excel would save of it.

import Papa from 'papaparse';
import { InvalidInput } from '#shared/errors.ts';

const LARGEST_UNPACKED = 64 * 2 ** 20;

/** Of several sheets, it is the first with a heading that names characters, or else the first with anything in it. */
export async function workbookAsCsv(bytes: Buffer, name: string): Promise<string> {
  const [{ unzipSync }, { default: readWorkbook }] = await Promise.all([
    import('fflate'),
    import('read-excel-file/node'),
  ]);
  let unpacked = 0;
  const weigh = ({ originalSize }: { originalSize: number }): boolean => {
    unpacked += originalSize;
    return false;
  };
  const read = async (): ReturnType<typeof readWorkbook> => {
    unzipSync(bytes, { filter: weigh });
    return unpacked > LARGEST_UNPACKED ? [] : readWorkbook(bytes);
  };
  const sheets = await read().catch(() => {
    throw new InvalidInput(`${name} is a damaged workbook.`);
  });
  if (unpacked > LARGEST_UNPACKED) throw new InvalidInput(`${name} holds over 64 MB. Save its one sheet as CSV.`);
  const filled = sheets.map(({ data }) => data).filter((rows) => rows.length > 0);
  const rows =
    filled.find((sheet) => sheet.flat().some((cell) => /^(character ?)?(name)?s?$/i.test(String(cell)) && cell)) ??
    filled[0];
  if (!rows) throw new InvalidInput(`${name} has nothing in it.`);
  return Papa.unparse(rows, { newline: '\n' });
}
