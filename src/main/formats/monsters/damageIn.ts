import { DICE_PATTERN } from '@shared/game/basics'
import { formatDice, highest, lowest, parseDice } from '../../rules/dice/notation'
import { diceForRange } from '../../rules/dice/ranges'

/** Germans write 1W6 and Scandinavians 1T6. "d1-6" is a range. */
const DICE = /(?<![\p{L}\d])(?!d[12]-[2-9]|d\d-\d\d)\d* ?[dwt]\d+(?: ?[+-] ?(?:\d*[dwt])?\d+(?![\d-]))*/iu
const RANGE = /(?<![\d+])(\d{1,3}) ?(?:-{1,2}|to|~) ?(\d{1,3})(?: ?([+-]) ?(\d{1,3})(?![\d-]))?(?!\d)/i
const FLAT = /^(?:(?:bite|claw|sting|beak):? )?(\d{1,3})(?= ?(?:$|\(|\+ ?\p{L}|hp|p(?:oin)?ts?|plus))/iu

/** The dice in an attack's words, and the words that are left. */
export function takeDamage(text: string, bareNumber: boolean): { damage: string | null; rest: string } {
  const dice = DICE.exec(text)
  const afterDice = dice ? text.replace(dice[0], ' ') : text
  const range = RANGE.exec(afterDice)
  const rest = range ? afterDice.replace(range[0], ' ') : afterDice
  const plus = range?.[4] ? Number(`${range[3]}${range[4]}`) : 0
  const [low, high] = [Number(range?.[1]), Number(range?.[2])]
  const rolled = dice?.[0].replace(/ /g, '').replace(/[wt]/gi, 'd')
  const fromDice = rolled && DICE_PATTERN.test(rolled) ? parseDice(rolled) : null
  if (dice && !fromDice) return { damage: null, rest }
  // In "2-7 (1d6+1)" the dice spell out the range; in "1-4 (1d6 if set)" they are a remark.
  const agree = fromDice && lowest(fromDice) === low + plus && highest(fromDice) === high + plus
  if (fromDice && (!range || agree || text.indexOf(dice?.[0] ?? '') < text.indexOf(range[0]))) {
    return { damage: formatDice(fromDice), rest: range && !agree ? afterDice : rest }
  }
  if (range) {
    const base = diceForRange(low, high)
    const read = base ? parseDice(base) : null
    const damage = read && formatDice({ ...read, plus: read.plus + plus })
    return { damage, rest: text.replace(range[0], ' ') }
  }
  const flat = bareNumber ? FLAT.exec(text) : null
  return flat?.[1] ? { damage: flat[1], rest: text.replace(flat[1], ' ') } : { damage: null, rest }
}
