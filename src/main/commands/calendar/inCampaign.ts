import type { Calendar } from '@shared/calendar/calendar'
import type { Campaign } from '../../store/campaign'
import { campaignCalendar } from '../../store/kinds'

/** Null in a campaign that only counts days. */
export const calendarOf = (campaign: Campaign): Calendar | null => campaign.read(campaignCalendar).calendar
