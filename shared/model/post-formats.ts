export const FORMATS = ['phpbb', 'xenforo', 'discord', 'reddit', 'html'] as const;

export type Format = (typeof FORMATS)[number];

export const FORMAT_NAMES: Record<Format, string> = {
  phpbb: 'phpBB',
  xenforo: 'XenForo',
  discord: 'Discord',
  reddit: 'Reddit',
  html: 'HTML',
};

export type Forum = Exclude<Format, 'html'>;

export const FORUMS = FORMATS.filter((format) => format !== 'html');

/** The most characters in one post, as each is usually set up. Reddit's is that of a comment. */
export const USUAL_LENGTHS: Record<Forum, number> = { phpbb: 60_000, xenforo: 10_000, discord: 2000, reddit: 10_000 };

/** That of the ruling which changes it. */
export function lengthKey(forum: Forum): string {
  return `post.length.${forum}`;
}
