import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  build: {
    // The content security policy allows no `data:` URL.
    assetsInlineLimit: 0,
    // The first versions with `light-dark()`, which the design tokens are written in.
    target: ['chrome123', 'firefox120', 'safari17.5'],
    reportCompressedSize: false,
    // Libraries carry directives for React's compiler and for server rendering, and neither is used here.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
