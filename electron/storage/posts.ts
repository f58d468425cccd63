// Published posts. They are only ever added to, and undo does not touch them.

import { z } from 'zod';
import { InvalidInput } from '#shared/errors.ts';
import type { Format } from '#shared/model/post-formats.ts';
import { FORMATS } from '#shared/model/post-formats.ts';
import { type Archived, type Post, postSchema } from '#shared/views/posts.ts';
import { CorruptData } from './errors.ts';
import { BODY_SCHEMA, pack, unpackBody } from './packing.ts';
import type { Db } from './schema.ts';

export interface KeptPost {
  /** The entry in force when it was published. */
  entry: number;
  deadline: number;
  format: Format;
  picture: string | null;
  post: Post;
  /** The text as it was published. */
  parts: string[];
}

const bodySchema = z.object({ post: postSchema, parts: z.array(z.string()) });
const formatSchema = z.enum(FORMATS).catch('html');

/** Answers its number. */
export async function writePost(db: Db, { post, parts, ...columns }: KeptPost): Promise<number> {
  const { title, chapter } = post;
  const row = { ...columns, title, chapter, made_at: Date.now(), schema: BODY_SCHEMA, body: pack({ post, parts }) };
  return (await db.insertInto('posts').values(row).returning('number').executeTakeFirstOrThrow()).number;
}

/** Oldest first. */
export async function readArchive(db: Db): Promise<(Archived & Pick<KeptPost, 'entry' | 'deadline'>)[]> {
  const rows = await db
    .selectFrom('posts')
    .select(['number', 'title', 'chapter', 'made_at as madeAt', 'format', 'entry', 'deadline'])
    .orderBy('number')
    .execute();
  return rows.map((row) => ({ ...row, format: formatSchema.parse(row.format) }));
}

export async function readPost(db: Db, number: number): Promise<KeptPost> {
  const row = await db.selectFrom('posts').selectAll().where('number', '=', number).executeTakeFirst();
  if (!row) throw new InvalidInput(`There is no post ${number}.`);
  const body = bodySchema.safeParse(unpackBody(row));
  if (!body.success) throw new CorruptData(`post ${number} cannot be read`);
  const { entry, deadline, picture } = row;
  return { entry, deadline, picture, format: formatSchema.parse(row.format), ...body.data };
}
