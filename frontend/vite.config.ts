import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  resolve: { tsconfigPaths: true },
  // The content security policy allows no data: addresses.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, chunkSizeWarningLimit: 600 },
});
