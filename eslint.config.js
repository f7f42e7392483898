import js from '@eslint/js'
import typescript from 'typescript-eslint'

const forbid = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns: patterns.map(([regex, message]) => ({ regex, message })) }],
})
const training = ['/(training|test)/', 'Nothing that ships uses training or test code.']
const upward = ['^(\\.\\./)+(plugin|ui)/', 'The model knows nothing of the plugin or the panel.']

export default typescript.config(
  { ignores: ['dist', '.venv', '.cache', 'runs'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    rules: {
      // Indexed access is checked, so `!` marks an index that is known to be in range.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['model/**'], rules: forbid(training, upward) },
  { files: ['model/training/**'], rules: forbid(upward) },
  { files: ['ui/**'], rules: forbid(training, ['/plugin/(?!api$)', 'The panel knows only the sandbox API.']) },
  { files: ['plugin/**'], rules: forbid(training, ['/model/(?!markup/)|/ui/', 'The sandbox uses only model/markup.']) },
)
