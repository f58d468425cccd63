import { createHash } from 'node:crypto';
import { CorruptData } from './errors.ts';
import type { Db } from './schema.ts';

export interface StoredPicture {
  id: string;
  bytes: Uint8Array;
}

export function pictureIdOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** The same picture is kept once, however often it is used. */
export async function writePicture(db: Db, { id, bytes }: StoredPicture): Promise<void> {
  await db
    .insertInto('pictures')
    .values({ id, bytes: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function readPicture(db: Db, id: string): Promise<Buffer | undefined> {
  return (await db.selectFrom('pictures').select('bytes').where('id', '=', id).executeTakeFirst())?.bytes;
}

export async function checkPictures(db: Db, beforeEach: () => void): Promise<void> {
  for (const { id } of await db.selectFrom('pictures').select('id').execute()) {
    beforeEach();
    const bytes = await readPicture(db, id);
    if (!bytes || pictureIdOf(bytes) !== id) throw new CorruptData('one of its pictures or sounds has changed');
  }
}
