import type { Generated, Kysely } from 'kysely';

export interface Tables {
  state: { record: number; schema: number; json: string };
  entries: {
    id: number;
    parent: number | null;
    made_at: number;
    verb: string;
    map: string | null;
    seconds: number;
    is_public: number;
    tags: string;
    told: string;
    schema: number;
    body: Buffer;
  };
  writings: { key: string; revision: number; begun_at: number; text: string };
  posts: {
    number: Generated<number>;
    entry: number;
    made_at: number;
    deadline: number;
    title: string;
    chapter: string;
    format: string;
    picture: string | null;
    schema: number;
    body: Buffer;
  };
  bookmarks: { name: string; entry: number };
  pictures: { id: string; bytes: Buffer };
  records: { id: Generated<number>; kind: string; key: string };
  versions: { record: number; entry: number; schema: number; body: Buffer | null };
  position: { id: number; head: number; tip: number; scene: string | null };
}

/** The whole database, or one transaction on it. */
export type Db = Kysely<Tables>;
