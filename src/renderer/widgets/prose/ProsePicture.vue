<script setup lang="ts">
import { computed } from 'vue'
import type { Destination } from '@shared/world/pages'
import { useQuery } from '../../api/useQuery'

const { label = '', ...props } = defineProps<{ destination: Destination; label?: string }>()
const { data: address } = useQuery('world.picture', () => ({ id: Number(props.destination.key) }))
/** "100" or "100x145" ends a label that gives a size. */
const sized = computed(() => /^(?:(.*)\|)?(\d{1,4})(?:x\d{1,4})?$/.exec(label))
</script>

<template>
  <img
    v-if="address"
    :src="address"
    :width="sized?.[2]"
    :alt="(sized ? sized[1] : label) || destination.name"
  />
</template>
