import type { MonsterAttack } from '@shared/bestiary/monsters'
import type { DamageType } from '@shared/game/basics'
import { capitalised } from '@shared/words'

export type AttackKind = Pick<MonsterAttack, 'name' | 'form' | 'type' | 'reach'>

const NATURAL: [RegExp, MonsterAttack['form'], DamageType | null][] = [
  [/bite|beak|jaw|fang|mandible|\bmaw|teeth/i, 'bite', 'piercing'],
  [/claw|talon|\brake|pincer|\bpaws?\b|swipe/i, 'swipe', 'slashing'],
  [/hoof|hoove|kick|trampl|stomp/i, 'kick', 'bludgeoning'],
  [/fist|punch|slam|\bhands?$/i, 'unarmed', 'bludgeoning'],
  [/sting|\bhorn|gore|tusk|antler|quill|spine/i, 'other', 'piercing'],
  [/\btail|tentacle|touch|butt|\bwing|\bhug|constrict|crush|pseudopod|breath|gaze|spit\b/i, 'other', null]
]

const WEAPONS: [RegExp, DamageType][] = [
  [
    /short ?sword|\b(?:spear|dagger|knife|javelin|lance|pike|pick|trident|dart|arrow|bolt)|bow\b/i,
    'piercing'
  ],
  [/sword|axe\b|scimitar|sabre|cutlass|halberd|glaive|scythe|sickle/i, 'slashing'],
  [/\b(?:club|mace|flail|maul|cudgel|sling|rock|boulder)s?\b|hammer|staff|morning ?star/i, 'bludgeoning']
]

const OTHER_ARMS =
  /weapon|blade|pole ?arm|\b(?:whip|lash|net|wand|rod|sap|fork|cleaver|hatchet|rapier|falchion|bardiche|voulge|harpoon|chain|melee|missile)s?\b/i

const anyOf = (list: string) => new RegExp(String.raw`\b(?:${list.split(/\s+/).join('|')})(?:e?s)?$`, 'i')
const BITERS =
  anyOf(String.raw`\w*wol(?:f|ves) worg warg \w*hound dog mastiff jackal hyena fox rat weasel stoat bat snake
  serpent viper cobra adder asp lizard newt toad frog crocodile alligator shark eel \w*fish spider centipede beetle ant
  tick leech \w*worm`)
const BEASTS =
  anyOf(String.raw`bear owlbear cat lion tiger leopard panther badger wolverine ape baboon boar bull ox horse mule
  stag eagle hawk owl bird crab scorpion wasp bee moth \w*dragon drake wyvern griffon hippogriff troll ghoul ghast
  wight wraith spectre shadow shade ghost mummy zombie ooze slime jelly pudding mou?ld elemental golem gargoyle beast`)
const ARMED =
  anyOf(String.raw`\w*m[ae]n \w*folk \w*guard bandit brigand pirate raider thug soldier mercenary knight warrior fighter
  thie(?:f|ves) assassin cultist acolyte priest(?:ess)? cleric mage wizard ranger paladin archer captain sergeant
  chief(?:tain)? leader lord king queen berserker nomad merchant peasant human el(?:f|ves) drow dwar(?:f|ves) gnome
  halfling \w*goblin orc kobold gnoll bugbear ogre giant ettin skeleton centaur minotaur`)

/** What else a stat block says, to judge an attack by that is given only its damage. */
export interface Attacker {
  name: string
  /** Its text speaks of weapons or armour. */
  armed: boolean
  /** Its text speaks of a sting, which stat blocks list last. */
  stings?: boolean
}

export const isAttackName = (words: string) =>
  OTHER_ARMS.test(words) || [...NATURAL, ...WEAPONS].some(([known]) => known.test(words))

export function speaksOfArms(text: string): boolean {
  return /\b(?:by weapon|armed with|wields?|wielding|(?:chain|plate|scale|ring|banded|splint) ?mail|leather armou?r)\b/i.test(
    text
  )
}

/** Only what is known for a weapon is one, since a fumble may throw a weapon away. */
export function kindNamed(written: string, stated: DamageType | null): AttackKind {
  const weapon = WEAPONS.find(([words]) => words.test(written))
  const natural =
    weapon && !/\b(?:tail|claw|beak)/i.test(written)
      ? undefined
      : NATURAL.find(([words]) => words.test(written))
  const name = natural ? written.replace(/hooves$/i, 'hoof').replace(/(?<!s)s$/, '') : written
  return {
    name: capitalised(name).slice(0, 200),
    form: natural?.[1] ?? (weapon || OTHER_ARMS.test(name) ? 'weapon' : 'other'),
    type: stated ?? (natural ? natural[2] : (weapon?.[1] ?? null)),
    reach: /\b(?:bow|longbow|shortbow|crossbow|sling|arrows?)\b/i.test(name) ? 'fired' : 'melee'
  }
}

const ORDINALS = ['Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth', 'Ninth', 'Tenth']

/** "Giant rat" and "Rat, giant" are rats, and "Goblin wolf rider" is not a wolf. */
function isOneOf(kinds: RegExp, name: string): boolean {
  return kinds.test(name.replace(/ ?[,(].*| of .*|-at-arms| \d+$/i, ''))
}

/** A name for the attack at `place` that has none. `blows` is the routine's damage, one for each blow. */
export function guessedName(
  { name, armed, stings }: Attacker,
  blows: string[],
  blow: number | null,
  place: number
): string {
  const numbered = (noun: string) => (place === 1 ? noun : `${ORDINALS[place - 2] ?? `${place}th`} ${noun}`)
  const [biter, beast] = [isOneOf(BITERS, name), isOneOf(BEASTS, name)]
  const clawsAndBite = blows.length === 3 && blows[0] === blows[1] && blows[1] !== blows[2]
  if (stings && blow === blows.length - 1) return 'sting'
  if (clawsAndBite && blow !== null) return blow < 2 ? 'claw' : 'bite'
  if (biter && place === 1 && blows.length === 1) return 'bite'
  return numbered(!biter && !beast && (armed || isOneOf(ARMED, name)) ? 'weapon' : 'attack')
}
