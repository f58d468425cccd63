// One Markdown file, with the properties at its top that say what the file's name cannot.

export interface Note {
  title?: string;
  secret?: boolean;
  /** Any other properties stay at its top. */
  text: string;
}

const PROPERTIES = /^---[ \t]*\n(.*?\n)---[ \t]*(?:\n|$)/s;

async function split(text: string): Promise<{ properties: Record<string, unknown>; body: string }> {
  const { parseDocument } = await import('yaml');
  const [whole = '', source = ''] = PROPERTIES.exec(text) ?? [];
  const document = parseDocument(source);
  const found: unknown = document.errors.length === 0 && !/(^|\s)\*\S/.test(source) ? document.toJS() : null;
  return found && typeof found === 'object' && !Array.isArray(found)
    ? { properties: { ...found }, body: text.slice(whole.length) }
    : { properties: {}, body: text };
}

async function joined(properties: Record<string, unknown>, body: string): Promise<string> {
  const { stringify } = await import('yaml');
  return Object.values(properties).some((value) => value !== undefined)
    ? `---\n${stringify(properties)}---\n${body}`
    : body;
}

export async function readNoteFile(file: string): Promise<Note> {
  const { properties, body } = await split(file.replace(/\r\n?/g, '\n'));
  const { title, secret, ...others } = properties;
  return {
    title: typeof title === 'string' && title.trim() ? title : undefined,
    secret: secret === undefined ? undefined : !/^(false|no|off)$/i.test(String(secret)),
    text: await joined(others, body),
  };
}

export async function writeNote({ title, secret, text }: Note): Promise<string> {
  const { properties, body } = await split(text);
  return joined({ ...properties, title, secret }, body);
}
