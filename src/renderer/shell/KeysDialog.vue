<script setup lang="ts">
import { computed } from 'vue'
import AppDialog from '../ui/AppDialog.vue'
import { useCommandList } from '../ui/commands'
import KeyCap from '../ui/KeyCap.vue'

const open = defineModel<boolean>('open', { required: true })
const commands = useCommandList()

const TYPING_A_DIE = [
  { label: 'Take the faces typed, with spaces between', key: 'Enter' },
  { label: 'Let the app roll it', key: 'Space' },
  { label: 'Type damage as the total called', key: 'T' },
  { label: 'A hit or a pass, without the die', key: '+' },
  { label: 'A miss or a failure, without the die', key: '-' }
]
const groups = computed(() => [
  ...Map.groupBy(
    commands.all.filter(({ key }) => key),
    ({ group }) => group ?? 'This screen'
  ),
  ['Typing a die', TYPING_A_DIE] as const
])
</script>

<template>
  <AppDialog v-model:open="open" title="Keys" width="54rem">
    <p class="muted" tabindex="-1" autofocus>
      These are the keys that work just now. Each screen, and each action in a fight, adds its own.
    </p>
    <div class="groups" role="group" aria-label="Keys by group" tabindex="0">
      <section v-for="[group, keyed] in groups" :key="group">
        <h3 class="eyebrow">{{ group }}</h3>
        <p v-for="{ label, key } in keyed" :key class="row nowrap">
          <span class="grow truncate" :title="label">{{ label }}</span> <KeyCap :keys="key ?? ''" />
        </p>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  columns: 20rem;
  column-gap: 2rem;
}
section {
  margin-bottom: 0.75rem;
  break-inside: avoid;
}
section p {
  padding: 0.12rem 0;
  border-bottom: 1px solid var(--line);
}
</style>
