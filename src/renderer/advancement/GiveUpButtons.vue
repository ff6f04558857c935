<script setup lang="ts">
import AppButton from '../ui/AppButton.vue'

defineProps<{ hasFee: boolean }>()
defineEmits<{ giveUp: [refund: boolean] }>()
</script>

<!-- The ways out of any training that is under way. The slot is for others, which come first. -->
<template>
  <div class="row nowrap">
    <slot />
    <AppButton small @click="$emit('giveUp', false)">Give up</AppButton>
    <AppButton v-if="hasFee" small @click="$emit('giveUp', true)">Give up, with the fee back</AppButton>
  </div>
</template>
