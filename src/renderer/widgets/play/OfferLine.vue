<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Asked } from '@shared/dice/questions'
import AppButton from '../../ui/AppButton.vue'
import { useCommands } from '../../ui/commands'
import KeyCap from '../../ui/KeyCap.vue'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'
import { followsLatest, nextOption, offersIn, offersShown } from './offers'

/** `keys` is the group of commands that the surrounding dialog lets through. `awaited`: a die is still to come. */
const props = defineProps<{ asked: readonly Asked[]; keys?: string; awaited?: boolean }>()
const emit = defineEmits<{ choose: [key: string, choice: number] }>()

const MORE_KEY = 'Shift+V'

const everything = ref(false)
const offers = computed(() => offersIn(props.asked))
const latest = computed<boolean>((did = false) => followsLatest(did, offers.value, props.awaited))
const shown = computed(() =>
  offersShown(offers.value, { everything: everything.value, latest: latest.value })
)
const hidden = computed(() => offers.value.length - shown.value.length)

useCommands(() =>
  [
    ...shown.value
      .filter(({ upTo }) => upTo === undefined)
      .map((offer) => ({
        id: `offer-${offer.key}`,
        label: offer.words,
        key: offer.press,
        run: () => emit('choose', offer.key, nextOption(offer))
      })),
    {
      id: 'offers-all',
      label: 'Show all that is on offer',
      key: MORE_KEY,
      disabled: hidden.value === 0 && !everything.value,
      run: () => (everything.value = !everything.value)
    }
  ].map((command) => ({ ...command, group: props.keys ?? 'Offers' }))
)
</script>

<!-- What the DM's own rules put to the table. Left alone, each takes its preset. -->
<template>
  <div v-if="offers.length" class="row offers" role="group" aria-label="Offers">
    <template v-for="offer in shown" :key="offer.key">
      <label v-if="offer.yesOrNo" class="offer" :class="{ taken: offer.chosen === 1 }" :title="offer.rule">
        <input
          type="checkbox"
          :checked="offer.chosen === 1"
          :aria-keyshortcuts="offer.press"
          @change="emit('choose', offer.key, nextOption(offer))"
        />
        {{ offer.words }}
        <KeyCap v-if="offer.press" :keys="offer.press" aria-hidden="true" />
      </label>
      <span v-else class="offer" :class="{ taken: offer.changed }" :title="offer.rule">
        <span aria-hidden="true">{{ offer.words }}</span>
        <NumberField
          v-if="offer.upTo !== undefined"
          class="number"
          :model-value="offer.chosen"
          :label="offer.words"
          hide-label
          :min="0"
          :max="offer.upTo"
          @update:model-value="emit('choose', offer.key, $event)"
        />
        <SelectField
          v-else
          :model-value="offer.chosen"
          :label="offer.words"
          hide-label
          :options="offer.options"
          @update:model-value="emit('choose', offer.key, $event)"
        />
        <KeyCap v-if="offer.press" :keys="offer.press" aria-hidden="true" />
      </span>
    </template>
    <AppButton
      v-if="hidden > 0 || everything"
      variant="quiet"
      small
      :keys="MORE_KEY"
      @click="everything = !everything"
    >
      {{ everything ? 'Fewer' : shown.length ? `${hidden} more` : 'Offers' }}
    </AppButton>
  </div>
</template>

<style scoped>
.offers {
  gap: 0.3rem 0.5rem;
  max-height: 9rem;
  overflow-y: auto;
}
.offer {
  --control: 1.6rem;
  display: inline-flex;
  align-items: center;
  gap: 0.4rem;
  max-width: 100%;
  min-height: 1.9rem;
  padding: 0.1rem 0.5rem;
  border: 1px dashed var(--line-strong);
  border-radius: var(--radius);
  font-size: var(--small);
  overflow-wrap: anywhere;
}
span.offer {
  flex-wrap: wrap;
  row-gap: 0.1rem;
}
.offer.taken {
  border-style: solid;
  background: var(--surface-sunken);
  font-weight: 600;
}
.number {
  width: 5.5rem;
}
</style>
