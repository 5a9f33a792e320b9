<script setup lang="ts">
import { ref } from 'vue';

const board = ref<string | null>('0011 /');
const stars = ref(0);
</script>

<template>
  <tile-box game="link" @tilebox-end="stars = $event.detail.stars">
    1 1 2 2 /
    3 3 4 4 /
  </tile-box>
  <output>{{ stars }} stars</output>
  <tile-box game="samegame" :board="board" :daily="board === null" />
  <button type="button" @click="board = null">Daily puzzle</button>
</template>
