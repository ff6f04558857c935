<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { PagePast } from '@shared/world/commands'
import { useCalendar } from '../api/useCalendar'
import { useQuery } from '../api/useQuery'
import AppButton from '../ui/AppButton.vue'
import { addressOf, goTo } from '../widgets/prose/destinations'

const props = defineProps<{ id: number; past: PagePast }>()
const emit = defineEmits<{ earlier: [] }>()
const router = useRouter()
const { dayWords } = useCalendar()
const limit = ref(12)
const { data: backlinks } = useQuery('world.backlinks', () => ({ id: props.id, limit: limit.value }))
</script>

<!-- What has happened to a page, and what links to it. -->
<template>
  <div class="trail">
    <section class="card stack" aria-label="Its past">
      <h3 class="eyebrow">Its past</h3>
      <ol v-if="past.moments.length" class="plain-list stack">
        <li v-for="{ day, title, words, leadsTo } in past.moments" :key="leadsTo.kind + leadsTo.key">
          <p class="small muted">{{ day === null ? 'No game date' : dayWords(day) }}</p>
          <a class="link" :href="`#${addressOf(leadsTo)}`" @click.prevent="goTo(router, leadsTo)">{{
            title
          }}</a>
          <p v-if="words" class="small">{{ words }}</p>
        </li>
      </ol>
      <p v-else class="small muted">
        Nothing yet. Meetings, fights and the game sessions that link to it will gather here.
      </p>
      <AppButton v-if="past.more" small @click="emit('earlier')">Earlier</AppButton>
    </section>
    <section v-if="backlinks" class="card stack" aria-label="Linked from">
      <h3 class="eyebrow">Linked from</h3>
      <ul v-if="backlinks.found.length" class="plain-list stack">
        <li v-for="source in backlinks.found" :key="source.key">
          <a class="link" :href="`#${addressOf(source)}`" @click.prevent="goTo(router, source)">{{
            source.name
          }}</a>
          <p class="small">{{ source.words }}</p>
        </li>
      </ul>
      <p v-else class="small muted">Nothing links here. Type [[ in any notes to make a link.</p>
      <AppButton v-if="backlinks.more" small @click="limit *= 4">Show more</AppButton>
    </section>
  </div>
</template>

<style scoped>
.trail {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr));
  align-items: start;
  gap: 0.75rem;
  overflow-wrap: anywhere;
}
.card {
  --gap: 0.5rem;
  padding: 0.75rem 1rem;
}
</style>
