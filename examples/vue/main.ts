// A <tile-box> in Vue. Run, in a copy of this folder: npm install tilebox && npm run dev
import 'tilebox/element';
import { createApp } from 'vue';
import App from './App.vue';

createApp(App).mount('main');
