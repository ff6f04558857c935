<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { MonsterAttack } from '@shared/bestiary/monsters'
import { grouped } from '@shared/words'
import type { Corrected } from '../edits/useCorrections'
import AppButton from '../ui/AppButton.vue'
import CheckField from '../ui/CheckField.vue'
import NumberField from '../ui/NumberField.vue'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'
import HitDiceField from './HitDiceField.vue'
import { FORM_OPTIONS, hurtOnlyBy } from './monsterWords'
import { correctedMonster, type Found, type PreviewRow as Row } from './previewRows'
import SuggestionWords from './SuggestionWords.vue'

type PreviewRow = Corrected<Row>

const PAGE = 50
/** `rows` are the monsters that were `found`, with the DM's corrections. */
const props = defineProps<{ found: Found[]; rows: PreviewRow[] }>()
const emit = defineEmits<{ correct: [at: number, values: Partial<PreviewRow>] }>()
const limit = ref(PAGE)
/** Those that need a look come first, so that none hides far down a long list. */
const shown = computed(() =>
  props.found
    .flatMap((found, at) => (props.rows[at] ? { ...found, at, row: props.rows[at] } : []))
    .sort((a, b) => Math.sign(b.flags.length) - Math.sign(a.flags.length))
    .slice(0, limit.value)
    .map((one) => ({
      ...one,
      needs: hurtOnlyBy(one.draft.immunities),
      attacks: correctedMonster(one.row, one).attacks
    }))
)

const field = <Key extends keyof PreviewRow>(at: number, row: PreviewRow, key: Key) => ({
  modelValue: row[key],
  'onUpdate:modelValue': (value: PreviewRow[Key]) => emit('correct', at, { [key]: value })
})

function attackWords({ count, blowsInstead = 1, name, damage }: MonsterAttack): string {
  const blows = count || blowsInstead
  return `${count === 0 ? 'or ' : ''}${blows > 1 ? `${blows} × ` : ''}${name} ${damage}`
}

function accept(at: number, { accepted }: PreviewRow, does: string, ticked: boolean): void {
  emit('correct', at, { accepted: ticked ? [...accepted, does] : accepted.filter((other) => other !== does) })
}
</script>

<template>
  <table class="table preview" aria-label="Preview">
    <thead>
      <tr>
        <th class="tick">Take</th>
        <th>Name</th>
        <th class="short">AC</th>
        <th class="short">Hit dice</th>
        <th class="short">THAC0</th>
        <th class="attacks">Attacks, and made with</th>
        <th class="short number">XP</th>
      </tr>
    </thead>
    <tbody
      v-for="{ at, row, flags, attacks, guessed, needs, suggestions, unread } in shown"
      :key="at"
      :aria-label="row.name"
    >
      <tr>
        <td>
          <CheckField v-bind="field(at, row, 'wanted')">
            <span class="visually-hidden">Take {{ row.name }}</span>
          </CheckField>
        </td>
        <td><TextField v-bind="field(at, row, 'name')" label="Name" hide-label /></td>
        <td>
          <NumberField
            v-bind="field(at, row, 'ac')"
            label="AC"
            hide-label
            optional
            live
            :min="-30"
            :max="30"
          />
        </td>
        <td><HitDiceField v-bind="field(at, row, 'hitDice')" label="Hit dice" hide-label /></td>
        <td class="plain">{{ row.thac0 ?? 'From HD' }}</td>
        <td>
          <div v-for="(attack, index) in attacks" :key="index" class="row nowrap attack">
            <span class="grow">{{ attackWords(attack) }}</span>
            <SelectField
              :model-value="attack.form"
              :label="`${attack.name}, attack ${index + 1}, is made with`"
              hide-label
              :options="FORM_OPTIONS"
              @update:model-value="
                emit('correct', at, { forms: attacks.map(({ form }) => form).with(index, $event) })
              "
            />
          </div>
          <p v-if="!attacks.length" class="plain">None</p>
          <p v-else-if="guessed" class="small muted">Guessed: the stat block gives only the damage.</p>
        </td>
        <td class="number plain">{{ grouped(row.xp) }}</td>
      </tr>
      <tr v-if="needs || flags.length + suggestions.length + unread.length > 0">
        <td />
        <td colspan="6">
          <p v-for="flag in flags" :key="flag" class="row nowrap small flag">
            <TriangleAlert aria-hidden="true" />{{ flag }}
          </p>
          <p v-if="needs" class="small">Hurt only by {{ needs }}.</p>
          <CheckField
            v-for="suggestion in suggestions"
            :key="suggestion.does"
            :model-value="row.accepted.includes(suggestion.does)"
            @update:model-value="accept(at, row, suggestion.does, $event)"
          >
            <SuggestionWords :suggestion />
          </CheckField>
          <p v-if="unread.length" class="small muted">Kept as words for you: {{ unread.join('; ') }}</p>
        </td>
      </tr>
    </tbody>
  </table>
  <AppButton v-if="rows.length > limit" @click="limit += PAGE">
    Show more of the other {{ rows.length - limit }}
  </AppButton>
</template>

<style scoped>
.preview {
  table-layout: fixed;
}
.tick {
  width: 3rem;
}
.short {
  width: 5.25rem;
}
.preview tbody {
  border-bottom: 1px solid var(--line);
}
.preview td {
  border: 0;
  vertical-align: top;
}
.attacks {
  width: 19rem;
}
.attack + .attack {
  margin-top: 0.2rem;
}
.preview .plain {
  padding-top: 0.7rem;
}
.flag {
  color: var(--warning);
}
</style>
