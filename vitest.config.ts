import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    // These only catch hangs: many tests compile WebAssembly, on machines of any speed.
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
})
