import type { Asked } from '@shared/dice/questions'
import type { EntryDraft } from '@shared/history/history'
import type { Character } from '@shared/party/characters'
import { entriesInFull, historyEntries } from '../../rules/combat/oneLine'
import { createPlay, type RecordingPlay } from '../../rules/combat/play'
import type { Ask } from '../../rules/dice/ask'
import type { Play, Scene } from '../../rules/scene/scene'
import { characters, NOT_RETIRED } from '../../store/kinds'
import type { Context } from '../context'
import { keep } from '../fight/keeping'
import { loadParty } from '../fight/scene'

/**
 * Where a step of advancement is played out: a scene of the party, since a house rule may touch anyone in it.
 * One that `keeps` writes what is done. Any other only remembers it, for a proposal.
 */
export class Stage {
  private readonly changed = new Map<number, Character>()
  private partyCounts: Scene['partyCounts'] | undefined
  private readonly untold: EntryDraft[] = []

  constructor(
    private readonly context: Context,
    private readonly ask: Ask,
    private readonly keeps: boolean
  ) {}

  /** As the plays so far have left it. */
  character(id: number): Character {
    return this.changed.get(id) ?? this.context.campaign.get(characters, id)
  }

  /** `cast` are those whom the step is about, as they now stand. */
  play<Result>(
    cast: readonly Character[],
    work: (play: Play) => Result
  ): { result: Result; notes: string[] } {
    const { campaign } = this.context
    for (const character of cast) {
      if (this.keeps) campaign.save(characters, character)
      else this.changed.set(character.id, character)
    }
    const ids = new Set([...campaign.within(characters, NOT_RETIRED), ...cast].map(({ id }) => id))
    const party = loadParty(
      campaign,
      [...ids].map((id) => this.character(id))
    )
    const loaded = { ...party, partyCounts: this.partyCounts ?? party.partyCounts }
    const asked: Asked[] = []
    const play = createPlay(loaded, (question) => {
      const answer = this.ask(question)
      asked.push({ question, answer })
      return answer
    })
    const result = work(play)
    this.untold.push(...historyEntries(play.recorded, asked))
    if (this.keeps) keep(this.context, loaded, play, [])
    else this.remember(play)
    return {
      result,
      notes: entriesInFull(play.recorded, asked).map(({ summary }) => summary.replace(/\.$/, ''))
    }
  }

  private remember({ scene }: RecordingPlay): void {
    this.partyCounts = scene.partyCounts
    for (const { id, health } of scene.combatants)
      this.changed.set(id, { ...(scene.characters.get(id) ?? this.character(id)), health })
  }

  /** Logs what the rules did, once the step that it came in has its own entry. */
  tell(): void {
    for (const entry of this.untold.splice(0)) this.context.campaign.log(entry)
  }
}
