import type { Entry } from '@shared/history/history'
import { deathsIn, fallOf, fells, isFriend, namesOf } from './blows'
import type { Friend } from './story'

const fallenIn = (entries: readonly Entry[]) =>
  namesOf(entries.filter((one) => isFriend(one.target) && fells(one)))

function stayedDown(entries: readonly Entry[], name: string): boolean {
  const befell = (one: Entry) => isFriend(one.target) && one.target.name === name
  const last = entries.findLast(
    (one) => one.actor?.name === name || (befell(one) && (fells(one) || one.healing))
  )
  return last !== undefined && befell(last) && fallOf(last) === 'is knocked out'
}

/**
 * `recorded` is a whole fight as it was written, oldest first and up to its end, and `told` is what the players have of it.
 * The end lists everyone, so one who stood by and was never struck counts too.
 */
export function partyAtEnd(recorded: readonly Entry[], told: Entry[], unseen: readonly string[]): Friend[] {
  const [struckDown, fallen] = [fallenIn(recorded), fallenIn(told)]
  const dead = namesOf(deathsIn({ entries: told }).filter(({ target }) => isFriend(target)))
  return (recorded.at(-1)?.detail?.hitPoints ?? [])
    .filter(({ name, side }) => side === 'party' && !unseen.includes(name))
    .map(({ name, hp }): Friend => {
      if (dead.includes(name)) return { name, state: 'out' }
      // The end counts hit points after a rest, in which one who was knocked out may come round.
      if (hp > 0) return { name, state: stayedDown(told, name) ? 'down' : 'up' }
      if (fallen.includes(name)) return { name, state: 'down' }
      // A correction may have taken the fall back since.
      return { name, state: struckDown.includes(name) ? 'up' : 'out' }
    })
}
