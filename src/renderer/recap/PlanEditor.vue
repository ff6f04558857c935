<script setup lang="ts">
import { Check, Pencil } from '@lucide/vue'
import { ref } from 'vue'
import type { PageFields } from '@shared/world/commands'
import { useEdit } from '../edits/useEdit'
import AppButton from '../ui/AppButton.vue'
import LinkedText from '../widgets/prose/LinkedText.vue'
import ProseField from '../widgets/prose/ProseField.vue'

const EXAMPLE = '- [ ] The baron sends for them: [[Baron Aldric]]\n- [ ] [[Ambush at the ford]]'

const { page } = defineProps<{ page: PageFields }>()
const edited = useEdit('page', () => ({ id: page.id, fields: page }), { about: ({ title }) => title })
const writing = ref(!page.body.trim())
</script>

<!-- A plan, to tick off or to write. The slot is its heading. -->
<template>
  <div class="row">
    <slot />
    <RouterLink class="link small push" :to="`/world/${page.id}`">Its page</RouterLink>
    <AppButton :icon="writing ? Check : Pencil" @click="writing = !writing">{{
      writing ? 'Finish' : 'Edit'
    }}</AppButton>
  </div>
  <ProseField
    v-if="writing"
    v-bind="edited.field('body')"
    :label="page.title"
    hide-label
    hint="Begin a task with “- [ ]”. Type [[ to link a page or a fight."
    :placeholder="EXAMPLE"
    :folder="page.folder"
    :rows="10"
    autofocus
  />
  <LinkedText
    v-else-if="edited.shown.body.trim()"
    :text="edited.shown.body"
    :folder="page.folder"
    @change="edited.field('body')['onUpdate:modelValue']"
  />
  <p v-else class="muted">Nothing is planned yet.</p>
</template>
