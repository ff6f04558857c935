<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, onMounted, reactive, useTemplateRef } from 'vue'
import { type FoeLetter, isExpected } from '@shared/loot/loot'
import { counted } from '@shared/words'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import LetterChart from './LetterChart.vue'

const props = defineProps<{ letters: FoeLetter[]; unread: string[]; binding?: boolean }>()
defineEmits<{ roll: [keys: string[]] }>()
const ticks = reactive<Record<string, boolean>>({})

const isTicked = (one: FoeLetter) => ticks[one.key] ?? isExpected(one, props.letters)
const waiting = computed(() => props.letters.filter(({ rolls }) => rolls > 0))
const ticked = computed(() => waiting.value.filter(isTicked))
const ready = computed(() => ticked.value.flatMap(({ key, chart }) => (chart ? key : [])))
const unbound = computed(() => ticked.value.find(({ chart }) => !chart))
const root = useTemplateRef('root')

/** Opens the list of charts beside the first letter that needs one. */
function bind(): void {
  const one = unbound.value ?? waiting.value.find(({ chart }) => !chart)
  const field =
    one && root.value?.querySelectorAll<HTMLElement>('[role=combobox]')[waiting.value.indexOf(one)]
  field?.focus()
  field?.click()
}
// After the dialog has placed its own focus.
onMounted(() => props.binding && requestAnimationFrame(bind))
</script>

<template>
  <div
    v-if="waiting.length"
    ref="root"
    class="stack letters"
    role="group"
    aria-label="The foes’ treasure letters"
  >
    <div v-for="one in waiting" :key="one.key" class="letter">
      <CheckField :model-value="isTicked(one)" @update:model-value="ticks[one.key] = $event">
        <b>{{ one.letter }}</b> {{ one.foe }}
        <span class="small muted"
          >{{ one.carried ? 'carried' : 'lair' }}, {{ counted(one.rolls, 'roll') }}</span
        >
      </CheckField>
      <LetterChart :letter="one.letter" :chart="one.chart?.key" />
    </div>
    <div class="row">
      <AppButton v-if="unbound" small variant="primary" @click="bind"
        >Give {{ unbound.letter }} a chart…</AppButton
      >
      <AppButton small :icon="Dices" :disabled="!ready.length" @click="$emit('roll', ready)">
        Roll the foes’ treasure
      </AppButton>
    </div>
    <p v-if="unbound" class="small muted">
      A letter keeps its chart for the whole campaign. The book’s tables are not built in: choose one of
      Critbook’s own, or paste yours into <RouterLink class="link" to="/charts">Charts</RouterLink> first.
    </p>
  </div>
  <p v-for="words in unread" :key="words" class="small muted">Only letters are rolled of “{{ words }}”.</p>
</template>

<style scoped>
.letters {
  --gap: 0.3rem;
}
.letter {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: center;
  gap: 0.5rem;
}
</style>
