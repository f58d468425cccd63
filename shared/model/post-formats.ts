export const FORMATS = ['phpbb', 'xenforo', 'discord', 'reddit', 'html'] as const;

export type Format = (typeof FORMATS)[number];
