import { defineStore } from 'pinia'
import { ref } from 'vue'
import { CAMPAIGN_EXTENSION } from '@shared/campaign'
import { attempt, reporting } from '../api/attempt'
import { unwrap } from '../api/client'
import { pickFile } from '../api/files'
import { transport } from '../api/transport'
import { useQuery } from '../api/useQuery'
import { useToasts } from '../ui/toasts'
import { holdingKeys } from '../ui/typeAhead'

export const useCampaign = defineStore('campaign', () => {
  /** Undefined until the first reply, and null while no campaign is open. */
  const { data: status, error, settled } = useQuery('campaign.status')
  const naming = ref(false)

  async function openAnother(): Promise<void> {
    if (!transport.upload) return void (await attempt('campaign.open'))
    const file = await pickFile(CAMPAIGN_EXTENSION)
    if (file) await reporting(transport.upload(file).then(unwrap))
  }

  function step(direction: 'undo' | 'redo'): Promise<void> {
    return holdingKeys(async () => {
      const label = await attempt(`campaign.${direction}`)
      if (label) useToasts().say(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}`)
      await settled()
    })
  }

  return { status, error, naming, settled, openAnother, step }
})
