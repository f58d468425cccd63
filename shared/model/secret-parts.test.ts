import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { partsOfText, withMarksBroken, withoutSecrets } from './secret-parts.ts';

test.each([
  ['Ask for Zoë. %%She is bitten.%% Go round.', 'Ask for Zoë. Go round.'],
  ['Ask for Zoë %%who lies%%.', 'Ask for Zoë.'],
  ['One\n\n%%\nx\n\nx\n%%\n\nTwo', 'One\n\nTwo'],
  ['One\n\n%%x%% <!-- x -->\n\n%%x%%\nTwo', 'One\n\nTwo'],
  ['- one\n- %%x%%\n- [ ] <!--x-->\n- two', '- one\n- two'],
  ['One\n\n> [!SECRET]- Title\n> x\n>\n> x\nx\n\nTwo', 'One\n\nTwo'],
  ['One\r\n\r\n> [!secret]\r\n> x\r\n\r\nTwo', 'One\r\n\r\nTwo'],
  ['> Quoted\n> > [!secret]\n> > x\n# Two', '> Quoted\n# Two'],
  ['One %%x, never closed\n\nx', 'One'],
  ['One <!-- x %% x --> x %% two', 'One two'],
  ['---\ntags: [x]\n---\nOne', 'One'],
  ['  Half: 50% of it.\n\n\n---\nOne\n---\n', '  Half: 50% of it.\n\n\n---\nOne\n---\n'],
])('players read %j as %j', (text, open) => expect(withoutSecrets(text)).toBe(open));

test('parts make up the whole, and text with its marks broken holds no secret', () => {
  const pieces = fc.array(fc.constantFrom('%', '%%', '<!--', '-->', '> [!secret]', '\n', '\n\n', 'a', ' ', '- '));
  fc.assert(
    fc.property(pieces, (some) => {
      const text = some.join('');
      expect(
        partsOfText(text)
          .map((part) => part.text)
          .join(''),
      ).toBe(text);
      expect(withoutSecrets(withMarksBroken(text))).toBe(withMarksBroken(text));
    }),
    { seed: 18, numRuns: 500 },
  );
});
