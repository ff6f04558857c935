<script setup lang="ts">
import type { Backup, BackupContents, BackupReason } from '@shared/backups/commands'
import { grouped } from '@shared/words'
import AppBadge from '../ui/AppBadge.vue'
import AppButton from '../ui/AppButton.vue'

defineProps<{ backups: Backup[]; verb: string; busy: boolean }>()
defineEmits<{ restore: [backup: Backup, when: string] }>()

const REASONS: Record<BackupReason, string> = {
  opening: 'On opening',
  play: 'During play',
  closing: 'On closing',
  request: 'Made by you',
  migration: 'Before an upgrade',
  restore: 'Set aside by a restore',
  rescue: 'Rescued when the file went'
}
const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' })
const when = ({ at }: Backup) => dates.format(new Date(at))
const size = (bytes: number) =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`

function standing({ name, day, date, gameSession, entries }: BackupContents): string {
  const history = `${grouped(entries)} history ${entries === 1 ? 'entry' : 'entries'}`
  const session = gameSession === null ? [] : [`game session ${gameSession}`]
  return [name, date ?? `day ${day}`, ...session, history].join(' · ')
}
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th scope="col">Made</th>
        <th scope="col">Where play stood</th>
        <th scope="col" class="number tight">Size</th>
        <th scope="col"><span class="visually-hidden">Restore</span></th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="backup in backups" :key="backup.id">
        <td class="tight">
          <b>{{ when(backup) }}</b>
          <div class="small muted">{{ REASONS[backup.reason] }}</div>
        </td>
        <td class="stood">
          <template v-if="backup.contents">
            <div class="truncate">
              <AppBadge v-if="backup.damaged" tone="danger">Damaged</AppBadge>
              {{ standing(backup.contents) }}
            </div>
            <div class="small muted truncate" :title="backup.contents.lastAction ?? undefined">
              {{ backup.contents.lastAction ? `Last: ${backup.contents.lastAction}` : 'Nothing played yet' }}
            </div>
          </template>
          <template v-else>
            <AppBadge tone="warning">Cannot be read</AppBadge>
            <div class="small muted">Kept exactly as it was found</div>
          </template>
        </td>
        <td class="number muted tight">{{ size(backup.bytes) }}</td>
        <td class="tight">
          <AppButton
            v-if="backup.contents && !backup.damaged"
            small
            :disabled="busy"
            @click="$emit('restore', backup, when(backup))"
          >
            {{ verb }}<span class="visually-hidden"> from {{ when(backup) }}</span>
          </AppButton>
        </td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
.table td {
  padding-block: 0.45rem;
  vertical-align: middle;
}
.table .tight {
  position: relative;
  padding-right: 1.25rem;
  white-space: nowrap;
}
.stood {
  width: 100%;
  max-width: 0;
}
</style>
