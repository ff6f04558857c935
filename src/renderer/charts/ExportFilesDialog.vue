<script setup lang="ts">
import { Check, Download } from '@lucide/vue'
import { reactive } from 'vue'
import type { ExportPlan } from '@shared/charts/chartFiles'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import AppNotice from '../ui/AppNotice.vue'

/** `save` answers whether the file at that place in the plan was saved. */
const props = defineProps<{ plan: ExportPlan; save: (file: number) => Promise<boolean> }>()
const emit = defineEmits<{ close: [] }>()
const saved = reactive(new Set<number>())

async function saveOne(file: number): Promise<boolean> {
  const done = await props.save(file)
  if (done) saved.add(file)
  return done
}

async function saveAll(): Promise<void> {
  for (const file of props.plan.files.keys()) if (!saved.has(file) && !(await saveOne(file))) return
}
</script>

<template>
  <AppDialog :open="true" title="Export to Foundry" @update:open="emit('close')" @submit="saveAll">
    <p class="muted">
      Foundry takes one table from a file, and this chart has one for each body part. There, make a table for
      each, right-click it and choose Import Data.
    </p>
    <AppNotice v-if="plan.dropped" tone="warning">{{ plan.dropped }}</AppNotice>
    <ul class="plain-list stack files">
      <li v-for="(name, file) in plan.files" :key="file" class="row nowrap">
        <span class="grow truncate">{{ name }}</span>
        <AppButton
          small
          :icon="saved.has(file) ? Check : Download"
          :label="`Save ${name}`"
          @click="saveOne(file)"
        >
          {{ saved.has(file) ? 'Saved' : 'Save' }}
        </AppButton>
      </li>
    </ul>
    <template #footer>
      <AppButton variant="primary" submit autofocus :disabled="saved.size === plan.files.length"
        >Save all {{ plan.files.length }} files</AppButton
      >
      <AppButton @click="emit('close')">Done</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.files {
  --gap: 0.35rem;
}
</style>
