// Sheets, a summary and the chronicle, as printed pages.
import './print.css';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import type { PrintedSheet, Printout } from '#shared/views/printout.ts';
import { capitalised, signed, stackOf } from '#shared/words.ts';
import { Markdown } from '../journal/Markdown.tsx';
import { pictureUrl } from '../ui/figures.ts';
import { numbered } from '../ui/numbered.ts';

export const PARTS = { summary: 'A party summary', sheets: 'Character sheets', chronicle: 'The chronicle' };
export type PrintedPart = keyof typeof PARTS;

function gearOf({ items, inHand }: PrintedSheet): string[] {
  return Object.entries(items).map(([name, count]) => `${stackOf(name, count)}${name === inHand ? ' (in hand)' : ''}`);
}

function stateOf({ status, conditions }: PrintedSheet): string {
  return [...new Set([...(status === 'active' ? [] : [capitalised(status)]), ...conditions])].join('; ');
}

function SheetPage({ sheet, footing }: { sheet: PrintedSheet; footing: string }): ReactElement {
  const { name, player, portrait, meters, tallies, stats, facts, notes, secrets } = sheet;
  const games = [...new Set([...meters, ...tallies, ...stats].map(({ game }) => game))];
  return (
    <article className="printed-sheet">
      <header>
        {portrait && <img src={pictureUrl(portrait)} alt="" />}
        <div>
          <h1>{name}</h1>
          <p>{[player && `Played by ${player}`, footing].filter(Boolean).join(' · ')}</p>
          <p>
            <b>{stateOf(sheet)}</b>
          </p>
        </div>
      </header>
      {games.map((game) => {
        const own = <T extends { game: string }>(list: T[]): T[] => list.filter((one) => one.game === game);
        return (
          <section key={game}>
            <h2>{game}</h2>
            <div className="figures">
              {own(meters).map(({ label, value, most }) => (
                <p key={label}>
                  {label}
                  <b>
                    {value} / {most}
                  </b>
                </p>
              ))}
              {own(stats).map(({ label, total: { value, parts } }) => (
                <p key={label}>
                  {label}
                  <b>{value}</b>
                  {parts.length > 1 && (
                    <small>
                      {parts
                        .map((part, index) => `${index > 0 ? signed(part.value) : part.value} ${part.label}`)
                        .join(', ')}
                    </small>
                  )}
                </p>
              ))}
              {own(tallies).map(({ label, marked, boxes }) => (
                <p key={label}>
                  {label}
                  <b>
                    {Math.max(marked, boxes) > 8
                      ? `${marked} / ${boxes}`
                      : '☒'.repeat(marked) + '☐'.repeat(Math.max(0, boxes - marked))}
                  </b>
                </p>
              ))}
            </div>
            <p>
              {own(facts).map(({ label, text }) => (
                <span key={label} className="fact">
                  <b>{label}</b> {text}
                </span>
              ))}
            </p>
          </section>
        );
      })}
      <section>
        <h2>Carrying</h2>
        <ul className="ruled-lines">
          {numbered([...gearOf(sheet), '', '', '']).map(({ key, value }) => (
            <li key={key}>{value}</li>
          ))}
        </ul>
      </section>
      {notes && (
        <section>
          <h2>Notes</h2>
          <Markdown text={notes} />
        </section>
      )}
      {secrets && (
        <section>
          <h2>Secret notes</h2>
          <Markdown text={secrets} />
        </section>
      )}
    </article>
  );
}

function Summary({ sheets }: Printout): ReactElement {
  return (
    <table>
      <thead>
        <tr>
          <th>Survivor</th>
          <th>Numbers</th>
          <th>Carrying</th>
        </tr>
      </thead>
      <tbody>
        {sheets.map((sheet) => (
          <tr key={sheet.name}>
            <td>
              <b>{sheet.name}</b>
              <br />
              {sheet.player}
              {sheet.player && <br />}
              <i>{stateOf(sheet)}</i>
            </td>
            <td>
              {[
                ...Map.groupBy(
                  [
                    ...sheet.meters.map(({ game, label, value, most }) => ({
                      game,
                      text: `${label} ${value}/${most}`,
                    })),
                    ...sheet.tallies.map(({ game, label, marked }) => ({ game, text: `${label} ${marked}` })),
                    ...sheet.stats.map(({ game, label, total }) => ({ game, text: `${label} ${total.value}` })),
                  ],
                  ({ game }) => game,
                ),
              ].map(([game, figures]) => (
                <p key={game}>{figures.map(({ text }) => text.replaceAll(' ', '\u00a0')).join(', ')}</p>
              ))}
            </td>
            <td>{gearOf(sheet).join(', ')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Chronicle({ chronicle, cut }: Printout): ReactElement {
  return (
    <>
      {cut && (
        <p>
          <i>Earlier entries are left out, since there are more than 5,000.</i>
        </p>
      )}
      {numbered(chronicle).map(({ key, value: { day, time, text, chapter, secret } }) => {
        const before = chronicle[key - 1];
        return (
          <Fragment key={key}>
            {chapter && <h2 className="chapter-title">{text.replace(/^[^:]*: /, '')}</h2>}
            {(chapter || before?.day !== day) && <h3>Day {day}</h3>}
            {!chapter && (
              <p className="chronicled">
                <time>{before?.time === time && before.day === day && !before.chapter ? '' : time}</time>
                <span>
                  {secret && <b>Secret: </b>}
                  {text}
                </span>
              </p>
            )}
          </Fragment>
        );
      })}
    </>
  );
}

export function Paper({
  printout,
  parts,
  whose,
}: {
  printout: Printout;
  parts: PrintedPart[];
  whose: string;
}): ReactElement {
  const footing = `${printout.when} · ${whose}`;
  const titled = (title: string, body: ReactNode): ReactElement => (
    <article>
      <h1>
        {printout.campaign}: {title}
      </h1>
      <p>{footing}</p>
      {body}
    </article>
  );
  return (
    <div className="paper">
      {parts.includes('summary') && titled('the party', <Summary {...printout} />)}
      {parts.includes('sheets') &&
        printout.sheets.map((sheet) => (
          <SheetPage key={sheet.name} sheet={sheet} footing={`${printout.campaign} · ${footing}`} />
        ))}
      {parts.includes('chronicle') && titled('the chronicle', <Chronicle {...printout} />)}
    </div>
  );
}
