import { Refusal } from '@shared/errors'
import type { PrintOrder, PrintSettings } from '@shared/print/print'
import { chartsDocument } from '../../print/charts'
import type { PrintDocument } from '../../print/document'
import { fightReport } from '../../print/fightReport'
import { ownChapter, ownPanel } from '../../print/ownRules'
import { partyCard } from '../../print/partyCard'
import { booklet, chaptersInForce, referenceTables, screenPanels } from '../../print/rulebook'
import { sheetsDocument } from '../../print/sheets'
import { worksheet } from '../../print/worksheet'
import { summaryOf } from '../../rules/combat/views/summary'
import { characterProfile } from '../../rules/core/sheet'
import type { Campaign } from '../../store/campaign'
import { campaignCalendar, characters, present } from '../../store/kinds'
import { findChart, withLinked } from '../charts/inCampaign'
import { loadScene } from '../fight/scene'
import { rulesOf } from '../houseRules/inCampaign'
import { playersLedger } from '../history/playersLedger'
import { DMS_LEDGER, printedLedger } from '../ledger/printed'
import { listsOf } from '../lists/inCampaign'
import { chancesOf } from '../odds/chances'
import { findSpell } from '../spells/inCampaign'
import { printedPage, printedRecap } from './prose'

function chosenCharts(campaign: Campaign, keys: readonly string[], settings: PrintSettings): PrintDocument {
  const find = (key: string) => findChart(campaign, key)
  const ticked = keys.map((key) => {
    const chart = find(key)
    if (!chart) throw new Refusal('not-found', `There is no chart “${key}” in the campaign.`)
    return chart
  })
  const charts = (settings.linked ? withLinked(ticked, find) : ticked).map((chart) =>
    settings.chances ? { ...chart, chances: chancesOf(campaign, chart) } : chart
  )
  const document = chartsDocument(charts, settings, (key) => find(key)?.name)
  // One chart gives the file its name, whatever came along with it.
  const [first, second] = ticked
  return first && !second ? { ...document, title: first.name } : document
}

function compose(campaign: Campaign, order: PrintOrder, settings: PrintSettings): PrintDocument {
  const [rules, lists, { name }] = [rulesOf(campaign), listsOf(campaign), campaign.read(present)]
  const charts = (keys: readonly string[]) => chosenCharts(campaign, keys, settings)
  const chartName = (key: string) => findChart(campaign, key)?.name
  const party = (ids: readonly number[]) => ids.map((id) => campaign.get(characters, id))
  switch (order.document) {
    case 'charts':
      return charts(order.charts)
    case 'tables':
      return referenceTables(chaptersInForce(rules, lists), order.tables)
    case 'screen':
      return screenPanels(
        chaptersInForce(rules, lists),
        order.tables,
        charts(order.charts).sections,
        ownPanel(rules.own.rules, chartName)
      )
    case 'booklet':
      return booklet(
        name,
        chaptersInForce(rules, lists),
        charts(order.charts).sections,
        ownChapter(rules.own.rules, chartName)
      )
    case 'sheets':
      return sheetsDocument(party(order.characters), rules, lists, (spell) => findSpell(campaign, spell))
    case 'party':
      return partyCard(
        name,
        party(order.characters).map((one) => ({ ...one, profile: characterProfile(one, rules, lists) }))
      )
    case 'worksheet': {
      const scene = loadScene(campaign, order.fight)
      if (scene.fight.status === 'ended')
        throw new Refusal('refused', `${scene.fight.name} has ended, so it has a report and no worksheet.`)
      return worksheet(scene)
    }
    case 'report': {
      const scene = loadScene(campaign, order.fight)
      const entries = [...campaign.history.walkFight(order.fight)].filter(({ undone }) => !undone).reverse()
      const { calendar } = campaign.read(campaignCalendar)
      return fightReport(scene.fight.name, summaryOf(scene, entries), entries, calendar)
    }
    case 'page':
      return printedPage(campaign, order.page, order.edition)
    case 'recap':
      return printedRecap(campaign, order)
    case 'ledger':
      return printedLedger(
        campaign,
        order,
        order.edition === 'players' ? playersLedger(campaign) : DMS_LEDGER
      )
  }
}

export function documentFor(campaign: Campaign, order: PrintOrder, settings: PrintSettings): PrintDocument {
  const document = compose(campaign, order, settings)
  const nobody = 'characters' in order && order.characters.length === 0
  if (nobody || document.sections.length === 0) throw new Refusal('refused', 'Nothing is chosen to print.')
  return document
}
