// Run from the repository's root (`npm run lint` does), so that it reaches web/ and examples/ too.
import js from '@eslint/js';
import globals from 'globals';

const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'setHTMLUnsafe', 'srcdoc'];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['web/**/*.js', 'examples/corsaires/app/*.js'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-console': 'error',
      'no-restricted-properties': [
        'error',
        ...MARKUP_SINKS.map((property) => ({ property, message: 'Names are only ever text: use h().' })),
      ],
    },
  },
  {
    files: ['clients/js/src/*.js'],
    languageOptions: { globals: globals['shared-node-browser'] },
  },
  {
    files: ['clients/js/*.js', 'clients/js/test/*.js', '**/*.mjs'],
    languageOptions: { globals: globals.node },
  },
  {
    // Functions handed to page.evaluate run in the browser.
    files: ['tests/browser/**/*.js'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
