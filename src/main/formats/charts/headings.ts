import { folded } from '@shared/words'

export const words = (list: string) => new Set(list.split(/\s+/))

const ROLL = words(`roll rolls rolled die dice range margin score total number percentile
  kast terning terningkast slag tarning wurf wurfel wurfelwurf jet de des tirada dado dados tiro rzut worp heitto
  бросок кубик ζαρι ζαρια`)
const FROM = words('from min minimum low lowest lower start lo floor fra fran von ab desde od от')
const TO = words('to max maximum high highest upper end hi ceiling til till bis hasta do до')
const WEIGHT = words('weight weights weighting')
const INDEX = words('id no nr index row unnamed')
/** Headings that say only "this is the result", so that a cell under them needs no label. */
const RESULT =
  words(`name title result results effect effects description desc text outcome entry details detail
  flavor flavour narrative consequence event what happens summary
  navn namn tekst folge folgen tulos vaikutus kuvaus virkning effekt resultat beskrivelse beskrivning ergebnis wirkung auswirkung beschreibung nom effet
  nombre resultado efecto descripcion nome risultato effetto descrizione efeito naam gevolg nazwa efekt wynik opis
  название результат эффект описание ονομα αποτελεσμα περιγραφη`)
/** Headings of the other parts of one result. */
const DETAIL =
  words(`note notes comment comments remarks damage dmg duration rounds save saving penalty bonus modifier
  multiplier location severity condition bleed bleeding stun healing recovery cure mechanics mechanical rule rules
  special extra additional hp injury wound type category source page chance probability skade schaden degats dano`)
/** Headings of results that are alternatives to each other. */
const KIND =
  words(`slashing slash slashes edge edged cutting cut hacking piercing pierce point pointed puncture thrust
  stabbing impaling bludgeoning bludgeon blunt crushing crush bashing impact melee missile missiles ranged thrown
  unarmed natural magic magical spell spells fire cold acid lightning poison sword swords axe axes mace bow bows
  crossbow sling spear dagger hammer claw bite head torso chest body abdomen arm arms leg legs tail wing wings
  humanoid animal beast monster undead minor moderate major severe light heavy critical criticals crit crits
  fumble fumbles hit miss day night hugg stikk stot hieb stich wucht tranchant perforant contondant`)

const DICE = /(?<![\p{L}\d])(\d{0,2}) ?[dwtk](\d{1,4}|%)(?:([+-]\d{1,3})(?!\w))?(?![\p{L}\d])/iu

function wordsOf(heading: string): string[] {
  return (
    folded(heading.slice(0, 100).replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' ')).match(/[\p{L}\d]+/gu) ?? []
  )
}

const has = (list: Set<string>) => (heading: string) => wordsOf(heading).some((word) => list.has(word))

export const namesLowest = has(FROM)
export const namesHighest = has(TO)
export const namesWeight = has(WEIGHT)
export const namesKind = has(KIND)
export const namesDetail = has(DETAIL)
export const namesResult = has(RESULT)
export const namesIndex = (heading: string) => heading === '#' || has(INDEX)(heading)
export const namesBodyPart = (heading: string) => /^body[ _-]?parts?$/i.test(heading)
export const namesPlace = has(words('location part area'))
export const namesModifier = has(words('modifier modifiers mod adjustment adj bonus penalty'))
export const namesChart = (heading: string) => /^(chart|table)( name)?$/i.test(heading)

/** The dice that a heading or title names, such as "d%", "2D6" or the German "W20". */
export function diceIn(text: string): string | null {
  const [, count, sides, plus = ''] = DICE.exec(text.slice(0, 300)) ?? []
  if (!sides) return null
  if (sides === '66' && Number(count || 1) === 1) return 'd66'
  return `${count || 1}d${sides === '%' || sides === '00' ? 100 : sides}${plus}`
}

export function namesRoll(heading: string): boolean {
  return wordsOf(heading).length <= 5 && (heading === '%' || diceIn(heading) !== null || has(ROLL)(heading))
}

/** What is left of a heading once the words that any table has are gone: "Slashing" of "Slashing effect". */
export function subjectOf(heading: string): string {
  const common = (word: string) => [ROLL, RESULT, DETAIL, FROM, TO].some((list) => list.has(word))
  return heading
    .split(/\s+/)
    .filter((word) => !diceIn(word) && !wordsOf(word).every(common))
    .join(' ')
}

/** A line of text that heads a table: "d100 Result", "Roll    Effect" */
export function isHeader(text: string): boolean {
  const [first = '', second = '', ...rest] = text.split(/[\s|]+/)
  if (!namesRoll(first) || /[.!,]$/.test(text) || rest.length > 4) return false
  return (
    !second ||
    [second, ...rest].some((word) => namesResult(word) || namesRoll(word)) ||
    (/^[dw]/i.test(first) && !namesDetail(second))
  )
}
