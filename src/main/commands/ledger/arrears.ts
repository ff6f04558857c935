import { MOST_DAYS_PASSED } from '@shared/calendar/passingDays'
import { Refusal } from '@shared/errors'
import type { StandingDue } from '@shared/ledger/dues'
import { valueWords } from '@shared/treasure/coins'
import type { Debt, Someone } from '@shared/treasure/payments'
import { grouped } from '@shared/words'
import type { Campaign } from '../../store/campaign'
import { campaignCalendar, debts, dues, owedAbout, present } from '../../store/kinds'
import { duesOf, whyStopped } from './dues'
import { daysOf, type Falling, fallingDue } from './fallingDue'
import { entryOf, inEntry, namedNow, opening } from './someone'

const isSame = (one: Someone, other: Someone) => (one.id ?? one.name) === (other.id ?? other.name)

const isBetween = ({ payer, payee }: Falling | StandingDue, { debtor, creditor }: Debt) =>
  isSame(debtor, payer) && isSame(creditor, payee)

const arrearsOf = (campaign: Campaign, due: StandingDue) =>
  campaign.stretch(debts, owedAbout('arrears', due.id)).find((debt) => isBetween(due, debt))

const slateOf = (campaign: Campaign, falling: Falling) =>
  campaign
    .stretch(debts, owedAbout('debt', falling.payer.id ?? 0))
    .find((debt) => isBetween(falling, debt) && debt.reason === falling.reason)

/** All that is unpaid of one due, or of one character's keep or lessons, is one debt. A due's is due from its first day. */
export function addArrears(campaign: Campaign, falling: Falling, amount: number, day: number): void {
  const { due } = falling
  const open = due ? arrearsOf(campaign, due) : slateOf(campaign, falling)
  if (open) return campaign.save(debts, { ...open, amount: open.amount + amount })
  const { payer: debtor, payee: creditor } = due ?? falling
  const terms = due
    ? { reason: due.name, secret: due.secret, dueDay: day, arrearsOf: due.id }
    : { reason: falling.reason }
  campaign.add(debts, { debtor, creditor, amount, day, ...terms })
}

export const reasonOf = ({ reason, days, spreadOver }: Falling): string =>
  days.length > 1 ? `${reason}, ${grouped(days.length)} ${spreadOver ? 'days' : 'times'}` : reason

function fallIntoArrears(campaign: Campaign, from: number, today: number): void {
  const isLong = ({ chargedTo, until }: StandingDue) =>
    Math.min(today, until ?? today) - chargedTo > MOST_DAYS_PASSED
  if (duesOf(campaign).some(isLong))
    throw new Refusal(
      'refused',
      `Wages and upkeep cannot be charged for more than ${grouped(MOST_DAYS_PASSED)} days at once. Check the date, or end them first.`,
      'day'
    )
  for (const falling of fallingDue(campaign, from, today)) {
    const { due, payer, payee, amount, days } = falling
    if (!due) continue
    addArrears(campaign, falling, amount * days.length, days[0] ?? today)
    const sentence = `${opening(campaign, payer)} comes to owe ${valueWords(amount * days.length)} to ${inEntry(campaign, payee)}`
    campaign.log(entryOf(campaign, [payer, payee], sentence, reasonOf(falling), due.secret))
  }
  for (const due of duesOf(campaign))
    if (due.chargedTo < today)
      campaign.save(dues, { ...due, chargedTo: today, ...(whyStopped(campaign, due) && { agreedTo: today }) })
}

/** A date that was mistyped leaves nothing owing. What the DM has dealt with stands, and is not charged again. */
function takeBack(campaign: Campaign, due: StandingDue, today: number): void {
  const chargedTo = Math.max(today, due.agreedTo)
  if (chargedTo >= due.chargedTo) return
  campaign.save(dues, { ...due, chargedTo })
  const debt = arrearsOf(campaign, due)
  const times = daysOf(campaign.read(campaignCalendar).calendar, due, chargedTo + 1, due.chargedTo).length
  if (!debt || times === 0) return
  const amount = Math.max(debt.paid, debt.amount - times * due.amount)
  if (amount === 0) campaign.remove(debts, debt.id)
  else campaign.save(debts, { ...debt, amount })
  const [payer, payee] = [namedNow(campaign, due.payer), namedNow(campaign, due.payee)]
  const sentence = `${opening(campaign, payer)} does not yet owe ${valueWords(debt.amount - amount)} to ${inEntry(campaign, payee)}`
  campaign.log(entryOf(campaign, [payer, payee], sentence, due.name, due.secret))
}

/** Brings the dues from the day `before` to the present one, whichever way that lies. */
export function keepDues(campaign: Campaign, before: number): void {
  const { day } = campaign.read(present)
  if (day > before) fallIntoArrears(campaign, before + 1, day)
  if (day < before) for (const due of duesOf(campaign)) takeBack(campaign, due, day)
}
