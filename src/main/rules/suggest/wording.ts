import type { Span } from '@shared/effects/suggestions'
import { DICE_PATTERN } from '@shared/game/basics'
import { diceForRange } from '../dice/ranges'

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const COUNT = String.raw`\d{1,4}|${NUMBER_WORDS.join('|')}`
/** The parts that patterns are made of. Those in capitals capture. */
const PARTS = {
  AMOUNT: String.raw`((?<![\w+-])(?:\d{0,2}d\d{1,3}(?:[+-]\d{1,2})?|\d{1,2}-\d{1,3}|${COUNT}|an?))(?![\d%]|d\d|\.\d)`,
  NUMBER: String.raw`(?<![\w.])(${COUNT})(?![\d%]|d\d|-\d|\.\d)`,
  '<hp>': String.raw`(?:hit points?|hps?|h\.p\.?|(?:points?|pts?\.?)(?: of damage)?|damage|dmg)`,
  '<damage>': '(?:damage|dmg)',
  '<around>': '(?:(?:per|each|every|an?) |/ ?)(?:round|rd|rnd)',
  '<whose>':
    "(?:(?:your|his|her|its|their|the|own|an?|(?:foe|target|opponent|enemy|victim|defender|attacker)['’]s) )*",
  '<is>': '(?:is |are |gets? |becomes? )?'
}

/** A pattern that matches whole words only, written with the parts above. */
export function phrase(source: string): RegExp {
  const whole = source.replace(/AMOUNT|NUMBER|<[a-z]+>/g, (part) => PARTS[part as keyof typeof PARTS] ?? part)
  return new RegExp(String.raw`(?<![a-z])(?:${whole})(?![a-z])`, 'g')
}

export function countOf(written = '1'): number {
  return /^an?$/.test(written) ? 1 : NUMBER_WORDS.indexOf(written) + 1 || Number(written)
}

/** "2-8" is 2d4, and "two" is 2. Null if it is nothing that can be rolled. */
export function diceOf(written = '1'): string | null {
  const [, low, high] = /^(\d+)-(\d+)$/.exec(written) ?? []
  const dice = low
    ? diceForRange(Number(low), Number(high))
    : /d\d/.test(written)
      ? written.replace(/^d/, '1d')
      : String(countOf(written))
  return dice && DICE_PATTERN.test(dice) ? dice : null
}

export interface Match extends Span {
  groups: (string | undefined)[]
}

/** A DM's words, and how much of them has been accounted for. Every place is a place in the text as it was written. */
export class Wording {
  /** In small letters, with one kind of dash and no stops after "vs" or "max". */
  readonly text: string
  /** The same, with a tilde for each letter that has been taken. */
  private left: string
  readonly unread: Span[] = []

  constructor(written: string) {
    this.text = written
      .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
      .replace(/[‐-―−]/g, '-')
      .replace(/[\t\u00a0~]/g, ' ')
      .replace(/(?<=\b(?:vs|max|approx|pts?|ft|rds?|str|dex|con))\.(?= [a-z\d])/g, '\0')
    this.left = this.text
  }

  /** What has not been taken of a span. */
  rest({ start, end }: Span): string {
    return this.left.slice(start, end)
  }

  /** The matches among the words not yet taken. A stop that was left out counts for nothing. */
  find(pattern: RegExp, within: Span): Match[] {
    const rest = this.rest(within)
    const places = rest.includes('\0') ? placesIn(rest) : null
    const at = (index: number) => within.start + (places ? (places[index] ?? rest.length) : index)
    return [...rest.replaceAll('\0', '').matchAll(pattern)].map((match) => ({
      start: at(match.index),
      end: at(match.index + match[0].length),
      groups: match.slice(1)
    }))
  }

  take({ start, end }: Span): void {
    this.left = this.left.slice(0, start) + '~'.repeat(end - start) + this.left.slice(end)
  }

  /** Marks words as not understood. */
  doubt({ start, end }: Span): void {
    const words = this.text.slice(start, end)
    const from = start + words.search(/[^\s,;:.()]|$/)
    const to = start + words.replace(/[\s,;:.(]+$/, '').length
    if (from < to) this.unread.push({ start: from, end: to })
  }

  /** The pieces of a span between its untaken separators. */
  split(separators: RegExp, within: Span): Span[] {
    const cuts = this.find(separators, within)
    return [within.start, ...cuts.map(({ end }) => end)].map((start, at) => ({
      start,
      end: cuts[at]?.start ?? within.end
    }))
  }

  /** What was not understood, in order and without overlaps. */
  doubts(): Span[] {
    const joined: Span[] = []
    for (const span of this.unread.toSorted((a, b) => a.start - b.start)) {
      const last = joined.at(-1)
      if (last && span.start <= last.end + 1) last.end = Math.max(last.end, span.end)
      else joined.push({ ...span })
    }
    return joined
  }
}

function placesIn(text: string): number[] {
  return Array.from(text.matchAll(/[^\0]/g), ({ index }) => index)
}
