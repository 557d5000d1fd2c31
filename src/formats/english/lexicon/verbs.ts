import { stem } from "./stems.ts";

/** Verbs that are known to put an item with its owner. Regular forms share a stem. */
const EVERYDAY = `own keep kept hold held belong like love enjoy prefer favor adore fond partial use
  get got gotten receive win earn score award buy bought purchase order pay cost spend sell rent hire
  book reserve pick choose chose chosen select want take took taken bring brought carry give gave given
  send sent eat ate eaten drink drank drunk smoke serve cook bake make made build built create design
  write wrote written paint draw drew drawn read watch see saw seen visit wear wore worn dress play
  perform sing sang sung dance act star feature direct lead led run ran manage coach teach taught
  study learn major work employ live reside stay sit sat seat stand stood occupy locate situate base
  come came hail go goes went gone head travel fly flew flown drive drove driven ride rode ridden sail
  walk climb swim swam arrive depart leave left return start begin began begun open finish end place
  rank last happen occur schedule set plan assign attend join enter appear release publish launch
  found find discover catch caught grow grew grown plant raise breed rear adopt collect name call
  title born turn weigh measure contain include require need involve cover speak spoke specialize
  graduate celebrate represent treat suffer house host show shown become became price value color
  deliver produce develop complete present try practice listen vacation move put tall long old
  ready ask talk discuss focus handle reach spell`;

let stems: ReadonlySet<string> | undefined;

export function isEverydayVerb(key: string): boolean {
  stems ??= new Set(EVERYDAY.split(/\s+/).map(stem));
  return stems.has(key);
}
