import { deserialize } from 'node:v8'
import { Refusal } from '@shared/errors'
import { sceneOf, type Snapshot } from '../../rules/odds/snapshot'
import type { Scene } from '../../rules/scene/scene'
import { type Outcome, outcomeOf } from '../outcome'
import { tasks, type Tasks } from './tasks'

export interface Order {
  /** The same for every task of one job. */
  id: string
  snapshots: Uint8Array
  /** Not 0 once the job is over. */
  stop: Int32Array
  name: keyof Tasks
  input: never
}

/** A scene remembers its profiles, so it is kept for the job's next task. */
const jobs = new Map<string, { scenes: Scene[]; stop: Int32Array }>()

function scenesFor({ id, snapshots, stop }: Order): Scene[] {
  for (const [known, job] of jobs) if (Atomics.load(job.stop, 0)) jobs.delete(known)
  const scenes = jobs.get(id)?.scenes ?? (deserialize(snapshots) as Snapshot[]).map(sceneOf)
  jobs.set(id, { scenes, stop })
  return scenes
}

export default function perform(order: Order): Outcome {
  function stopIfOver(): void {
    if (Atomics.load(order.stop, 0)) throw new Refusal('cancelled', 'Cancelled.')
  }
  return outcomeOf(() => {
    stopIfOver()
    return tasks[order.name](scenesFor(order), order.input, stopIfOver)
  })
}
