<script setup lang="ts">
import { ref } from 'vue'
import { useQuery } from '../api/useQuery'
import AppButton from '../ui/AppButton.vue'
import PageLink from './PageLink.vue'

const limit = ref(8)
const { data: quests } = useQuery('world.openQuests', () => ({ limit: limit.value }))
</script>

<template>
  <section v-if="quests?.pages.length" class="card stack" aria-label="Open quests">
    <h2>Open quests</h2>
    <ul class="plain-list">
      <li v-for="page in quests.pages" :key="page.id"><PageLink :page /></li>
    </ul>
    <AppButton v-if="quests.more" small @click="limit *= 4">Show more</AppButton>
  </section>
</template>
