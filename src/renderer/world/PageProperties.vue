<script setup lang="ts">
import { computed } from 'vue'
import type { PageView } from '@shared/world/commands'
import { capitalised } from '@shared/words'
import LinkedText from '../widgets/prose/LinkedText.vue'

const MOST_SHOWN = 40

const props = defineProps<{ page: PageView }>()
const emit = defineEmits<{ tag: [tag: string] }>()
const lines = computed(() => {
  const { aliases, sheet } = props.page.fields
  const all = [['Also called', aliases.join(', ')], ['Sheet', sheet && `[[${sheet}]]`], ...props.page.others]
  return all.filter(([, value]) => value).slice(0, MOST_SHOWN)
})
</script>

<template>
  <dl v-if="lines.length + page.fields.tags.length > 0" class="small">
    <template v-for="([name = '', value = ''], at) in lines" :key="at">
      <dt class="muted">{{ capitalised(name) }}</dt>
      <dd><LinkedText :text="value" :folder="page.fields.folder" /></dd>
    </template>
    <template v-if="page.fields.tags.length">
      <dt class="muted">Tags</dt>
      <dd class="row">
        <button
          v-for="tag in page.fields.tags"
          :key="tag"
          type="button"
          class="link"
          @click="emit('tag', tag)"
        >
          #{{ tag }}
        </button>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: fit-content(10rem) minmax(0, 1fr);
  gap: 0.15rem 0.9rem;
  margin: 0 0 0.75rem;
  overflow-wrap: anywhere;
}
dd {
  margin: 0;
}
</style>
