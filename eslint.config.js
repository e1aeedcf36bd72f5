import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** The folders of src/ from the bottom up. Each imports only from its own row and earlier ones. */
const layers = [
  ['engine'],
  ['testing'],
  ['sdk', 'loader'],
  ['protocol'],
  ['client', 'store'],
  ['accounts', 'ranking', 'play', 'computer', 'tournaments', 'classes', 'admin', 'web', 'bot'],
  ['server'],
  ['kinds', 'dev'],
  ['adapters'],
  ['cli'],
];

/** The names and types that `parlour/client` has for the built-in kinds. */
const knowKinds = ['src/client/index.ts', 'src/client/built-in.ts'];

/** A kind imports the SDK, Node's own modules and its own files. `depth` is that within its folder. */
const onlyTheSdk = (depth, files, allowed) => ({
  files: [`{src/kinds,examples,templates}/*/${'*/'.repeat(depth)}${files}`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(?!parlour/(kind|board|testing)$|${allowed}|\\.)|^(\\.\\./){${depth + 1}}`,
            message: 'A kind imports only parlour/kind, parlour/board and parlour/testing.',
          },
        ],
      },
    ],
  },
});

const kindsUseTheSdk = [0, 1, 2].flatMap((depth) => [
  onlyTheSdk(depth, '*', 'node:'),
  onlyTheSdk(depth, '*.test.*', 'node:|vitest$'),
]);

const importsPointDown = layers.slice(0, -1).map((folders, row) => ({
  files: folders.map((folder) => `src/${folder}/**`),
  ignores: [...knowKinds, '**/*.test.*'],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^(\\.\\./)+(${layers
              .slice(row + 1)
              .flat()
              .join('|')})/`,
            message: 'Imports point one way: see docs/architecture.md.',
          },
        ],
      },
    ],
  },
}));

export default defineConfig(
  { ignores: ['**/dist', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
    },
  },
  importsPointDown,
  kindsUseTheSdk,
  {
    // These are outside tsconfig.json, so the rules that need types cannot run on them.
    files: ['**/*.js', '*.config.ts', '**/*.test.{ts,tsx}', 'test/**', '**/assembly/**'],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    // These need the peers' packages, which only `npm run bench` installs. It checks their types.
    files: ['bench/peers/**', 'bench/speed.ts'],
    extends: [ts.configs.disableTypeChecked],
  },
  {
    // In AssemblyScript, `as` converts between kinds of integer.
    files: ['**/assembly/**'],
    rules: { '@typescript-eslint/consistent-type-assertions': 'off' },
  },
);
