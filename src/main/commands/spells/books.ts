import type { Answers } from '@shared/dice/questions'
import { Refusal } from '@shared/errors'
import { characterWho } from '@shared/history/history'
import { rollRecords } from '@shared/history/rolls'
import type { Character } from '@shared/party/characters'
import { MOST_IN_BOOK } from '@shared/spells/books'
import type { bookCommands } from '@shared/spells/commands'
import { plainName } from '@shared/spells/spells'
import { SPHERES } from '@shared/spells/spheres'
import { folded, grouped } from '@shared/words'
import {
  chanceToLearn,
  failuresOf,
  learningBars,
  rollToLearn,
  wizardLevel
} from '../../rules/core/sheet/learning'
import { accessOf, bookOf, spellMeant } from '../../rules/core/sheet/spellAccess'
import { question } from '../../rules/dice/answerers'
import { endAction } from '../../rules/scene/life'
import type { Campaign } from '../../store/campaign'
import { characters } from '../../store/kinds'
import { Stage } from '../advancement/stage'
import type { Context, Handlers } from '../context'
import { listsOf } from '../lists/inCampaign'
import { casterOf, noted } from './caster'

const WIZARD = [{ list: 'wizard' }] as const

/** A spell that could go into the book, and the character as it would be with it there, or having failed. */
function newPage(campaign: Campaign, characterId: number, name: string) {
  const { sheet, character, find } = casterOf(campaign, characterId)
  const spell = spellMeant(WIZARD, { spell: name }, find)
  if (spell.list !== 'wizard')
    throw new Refusal(
      'refused',
      `${spell.name} is not a wizard’s spell. Copy it to that list under Spells.`,
      'spell'
    )
  if (bookOf(character, find).some((page) => folded(page.name) === folded(spell.name)))
    throw new Refusal('refused', `${spell.name} is already in ${character.name}’s book.`, 'spell')
  if (character.spellBook.length >= MOST_IN_BOOK)
    throw new Refusal('refused', `A book holds ${grouped(MOST_IN_BOOK)} spells at most.`)
  const others = failuresOf(sheet, find).flatMap((each) => (each.spell.name === spell.name ? [] : each.line))
  // The level goes with an exported character to a campaign that lacks the spell.
  const page = { spell: spell.name, ...(spell.level > 0 && { level: spell.level }) }
  const written: Character = {
    ...character,
    spellBook: [...character.spellBook, page],
    failedToLearn: others
  }
  const failure = { spell: spell.name, atLevel: wizardLevel(sheet) }
  const failed: Character = { ...character, failedToLearn: [...others, failure].slice(-MOST_IN_BOOK) }
  return {
    spell,
    character,
    written,
    failed,
    chance: chanceToLearn(sheet, spell),
    bars: learningBars(sheet, spell, find)
  }
}

/** The roll is played on a stage, so that the DM's own rules reach it. The app rolls only for one that `keeps`. */
function study(context: Context, page: ReturnType<typeof newPage>, answers: Answers, keeps: boolean) {
  const { character, spell, chance } = page
  return question(answers, { dice: context.dice, appRolls: () => keeps }, (ask) => {
    const stage = new Stage(context, ask, keeps)
    const { result: learnt, notes } = stage.play([character], (play) => {
      const passed = rollToLearn(play.ask, character.id, spell, chance.total)
      endAction(play)
      return passed
    })
    return { stage, learnt, notes }
  })
}

export const bookHandlers: Handlers<typeof bookCommands> = {
  'spells.proposeLearning'(context, { characterId, spell: name, answers }) {
    const page = newPage(context.campaign, characterId, name)
    const { result, ...questioning } = study(context, page, answers, false)
    const { chance, bars } = page
    return { ...questioning, chance, bars, learnt: result?.learnt ?? null, notes: result?.notes ?? [] }
  },

  'spells.learn'(context, { characterId, spell: name, answers, overrule }) {
    const { campaign } = context
    const page = newPage(campaign, characterId, name)
    const { spell, chance, bars } = page
    if (bars.length > 0 && !overrule) throw new Refusal('refused', bars.join(' '))
    const { result, asked } = study(context, page, answers, true)
    const learnt = result?.learnt === true
    // A rule may have changed the sheet, as by spending a point of luck.
    const { written, failed } = newPage(campaign, characterId, name)
    campaign.save(characters, learnt ? written : failed)
    campaign.log({
      kind: 'advancement',
      summary: `${written.name} ${learnt ? 'learns' : 'fails to learn'} ${plainName(spell)}.`,
      actor: characterWho(written),
      detail: {
        footnote: `Needed ${chance.total} or less${bars.length > 0 ? ' · The DM overruled the rules' : ''}`,
        rolls: rollRecords(asked),
        workings: [{ ...chance, title: 'Chance to learn', totalLabel: 'Per cent' }],
        overruled: bars.length > 0 ? bars : undefined
      }
    })
    result?.stage.tell()
    return { learnt }
  },

  'spells.write'({ campaign }, { characterId, spell: name }) {
    const { spell, written } = newPage(campaign, characterId, name)
    noted(campaign, written, `${plainName(spell)} is written into ${written.name}’s spell book.`)
  },

  'spells.erase'({ campaign }, { characterId, spell: name }) {
    const { character, find } = casterOf(campaign, characterId)
    const spell = spellMeant(WIZARD, { spell: name }, find)
    const spellBook = character.spellBook.filter(
      (page) => folded(spellMeant(WIZARD, page, find).name) !== folded(spell.name)
    )
    if (spellBook.length === character.spellBook.length)
      throw new Refusal('stale', `${spell.name} is not in ${character.name}’s book.`)
    noted(
      campaign,
      { ...character, spellBook },
      `${plainName(spell)} is struck from ${character.name}’s spell book.`
    )
  },

  'spells.setSphere'({ campaign }, { characterId, sphere, access }) {
    const character = campaign.get(characters, characterId)
    const now = accessOf(character, listsOf(campaign))
    const held = (kind: 'major' | 'minor') =>
      SPHERES.filter((one) => (one === sphere ? access === kind : now[kind].includes(one)))
    const spheres = { major: held('major'), minor: held('minor') }
    noted(
      campaign,
      { ...character, spheres },
      `${character.name} has ${access ?? 'no'} access to the ${sphere} sphere.`
    )
  },

  'spells.classSpheres'({ campaign }, { characterId }) {
    const character = campaign.get(characters, characterId)
    if (character.spheres)
      noted(
        campaign,
        { ...character, spheres: null },
        `${character.name} has the spheres of the class again.`
      )
  }
}
