<script setup lang="ts">
import { computed, useId } from 'vue'

const props = defineProps<{
  title: string
  count: number
  /** The room that one item needs, in ems. */
  itemWidth: number
  itemHeight: number
  /** How many items would fit down the list if one were as wide as the list. */
  perColumn: number
}>()
const id = useId()

const layout = computed(() => {
  const columns = Math.max(1, Math.round(Math.sqrt(props.count / props.perColumn)))
  const rows = Math.max(1, Math.ceil(props.count / columns))
  return {
    gridTemplate: `repeat(${rows}, minmax(0, ${props.itemHeight * 1.35}em)) / repeat(${columns}, minmax(0, 1fr))`,
    fontSize: `min(1.7em, ${100 / (rows * props.itemHeight)}cqh, ${100 / (columns * props.itemWidth)}cqw)`
  }
})
</script>

<!-- A list that never scrolls: it takes more columns and smaller type as it grows. -->
<template>
  <section :aria-labelledby="id">
    <h2 :id class="caption">{{ title }}</h2>
    <div class="room">
      <ol class="plain-list" :style="layout">
        <slot />
      </ol>
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  flex-direction: column;
  gap: 0.3em;
  min-width: 0;
}
.room {
  flex: 1;
  container-type: size;
}
ol {
  display: grid;
  grid-auto-flow: column;
  gap: 0.16em 0.5em;
  height: 100%;
  line-height: 1.25;
}
</style>
