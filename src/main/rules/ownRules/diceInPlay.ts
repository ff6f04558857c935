import type { Part } from '@shared/game/explained'
import { sumOf } from '../core/explain'
import { type Dice, formatDice, totalOf } from '../dice/notation'

/** `faces` is empty when the table called the total. The total is NaN when it called only a hit or a miss. */
export interface Thrown {
  faces: readonly number[]
  total: number
  /** How it came to that, where a rule for any roll has changed it. */
  parts?: Part[]
}

/** The dice of a moment. They are rolled when something first needs them, so a rule before that may swap them. */
export class DiceInPlay {
  /** The first throw, which is what the engine's own question got. */
  first: Thrown | null = null
  /** Those that count now. */
  faces: readonly number[] = []
  /** What each rule has added to the first throw, by its name. */
  shares: Part[] = []
  /** The rule whose dice were thrown in place of the usual ones. */
  swappedBy: string | null = null
  /** A rule has set the faces, so they are no longer luck. */
  turned = false
  /** The dice of the first throw, where a later rule has put others in their place. */
  firstDice: Dice
  private asked: Thrown | null = null

  constructor(
    public dice: Dice,
    private readonly thrower: { throwFirst(dice: Dice): Thrown }
  ) {
    this.firstDice = dice
  }

  thrown(): Thrown {
    if (!this.first) {
      const dice = (this.firstDice = this.dice)
      this.first = dice.sides.length > 0 ? this.thrower.throwFirst(dice) : { faces: [], total: dice.plus }
      this.faces = this.first.faces
      if (dice.sides.length > 0) this.asked = this.first
    }
    return this.first
  }

  /** What the dice that count now show, without what rules have added to them. */
  shown(): number {
    const { total } = this.thrown()
    const { dice, faces } = this
    return faces.length === dice.sides.length ? totalOf(dice, faces) : total
  }

  total(): number {
    return this.thrown().total + sumOf(this.shares)
  }

  changed(): boolean {
    return this.swappedBy !== null || !!this.first?.parts || this.shares.length > 0
  }

  /** For a sum: the first throw, with the rule that swapped it, and then each rule's share. */
  parts(name?: string): Part[] {
    const { total: value, parts } = this.thrown()
    if (parts) return [...parts, ...this.shares]
    const { swappedBy, firstDice } = this
    const thrown = name ?? (firstDice.sides.length > 0 ? formatDice(firstDice).replace(/^1d/, 'd') : 'Set')
    return [{ label: swappedBy ? `${thrown} (${swappedBy})` : thrown, value }, ...this.shares]
  }

  /** A rule's own dice stand for the first throw, which was never made or never told. */
  swapFor(rule: string, dice: Dice, first: Thrown): void {
    this.dice = this.firstDice = dice
    this.first = first
    this.faces = first.faces
    this.swappedBy = rule
  }

  snapshot() {
    const { first, dice, firstDice, faces, swappedBy, turned } = this
    return { first, dice, firstDice, faces, swappedBy, turned, shares: this.shares.length }
  }

  /** Takes back what has been done since. Dice that the table has thrown meanwhile stay thrown. */
  restore(was: ReturnType<DiceInPlay['snapshot']>): void {
    const { first } = this
    // Setting an array's length is slow, and every rule's critical comes here.
    while (this.shares.length > was.shares) this.shares.pop()
    this.turned = was.turned
    if (!was.first && first && this.asked === first) {
      this.dice = this.firstDice
      this.faces = first.faces
      return
    }
    this.first = was.first
    this.dice = was.dice
    this.firstDice = was.firstDice
    this.faces = was.faces
    this.swappedBy = was.swappedBy
  }
}
