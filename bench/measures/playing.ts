import { createCampaignFile } from '../../src/main/store/campaignFile'
import type { Call } from '../app'
import { WARBAND } from '../campaigns/build'
import { endAndRest, type Move, nextMove, prepareFight } from '../campaigns/dm'

/** Plays on until an attack is ready to apply. When a fight is over, another of twenty begins. */
export async function nextAttack(call: Call): Promise<Move> {
  for (;;) {
    const move = await nextMove(call)
    if (move?.action.kind === 'attack') return move
    if (move) await call('fight.apply', move)
    else {
      await endAndRest(call)
      await prepareFight(call, 'Another warband', WARBAND)
    }
  }
}

/** One small row and one commit, on a connection that the store itself has set up. */
export function bareCommits(path: string, dataDir: string) {
  const { campaign, db } = createCampaignFile(path, { dataDir, now: () => new Date() }, () => {})
  db.exec('CREATE TABLE bare (id INTEGER PRIMARY KEY, body TEXT)')
  const insert = db.prepare("INSERT INTO bare (body) VALUES ('Ragna hits the ogre for 7.')")
  return { commit: () => insert.run(), close: () => campaign.close() }
}
