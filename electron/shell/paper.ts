import { app } from 'electron';
import type { Payloads } from '#shared/api/requests.ts';

const LETTER_COUNTRIES = /^(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)$/;

/** By the system's country. The page's own language cannot tell, since a package keeps only English. */
export function usualPaper(): Payloads['savePdf']['paper'] {
  const country = app.getLocaleCountryCode() || /-([A-Z]{2})\b/.exec(app.getPreferredSystemLanguages().join())?.[1];
  return LETTER_COUNTRIES.test(country ?? '') ? 'Letter' : 'A4';
}
