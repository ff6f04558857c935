import { resolve } from 'node:path'
import { Refusal } from '@shared/errors'
import type { Campaign } from '../store/campaign'
import { createCampaignFile, openCampaignFile, type OpenOptions } from '../store/campaignFile'

/** Holds the one open campaign. */
export class Desk {
  campaign: Campaign | null = null
  /** Why the last file asked for did not open. */
  problem: { path: string; message: string } | null = null

  constructor(private readonly options: OpenOptions) {}

  /** The campaign that was open stays open if this one cannot be. */
  async open(file: string): Promise<Campaign> {
    const path = resolve(file)
    if (this.campaign?.path === path) return this.campaign
    try {
      return this.take(await openCampaignFile(path, this.options))
    } catch (error) {
      if (error instanceof Refusal) this.problem = { path, message: error.message }
      throw error
    }
  }

  create(path: string, fill: (campaign: Campaign) => void): Campaign {
    const campaign = createCampaignFile(resolve(path), this.options)
    campaign.setUp(() => fill(campaign))
    return this.take(campaign)
  }

  close(): void {
    this.campaign?.close()
    this.campaign = null
  }

  private take(campaign: Campaign): Campaign {
    this.close()
    this.problem = null
    return (this.campaign = campaign)
  }
}
