// Blockly puts its styles into the page, which the content security policy forbids. So the build
// asks it for them, and writes them with the editor's own into one file, beside Blockly's media.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { mediaFolder, STYLESHEET } from '../src/adapters/blocks/page/files.ts';

const PAGE = 'src/adapters/blocks/page';
const MEDIA = join(dirname(createRequire(import.meta.url).resolve('blockly')), 'media');

export const blocklyFiles: Plugin = {
  name: 'blockly-files',
  async buildStart() {
    const { folder, css } = await askBlockly();
    for (const name of readdirSync(MEDIA)) {
      const source = readFileSync(join(MEDIA, name));
      this.emitFile({ type: 'asset', fileName: `${folder}/${name}`, source });
    }
    const own = readdirSync(PAGE)
      .filter((name) => name.endsWith('.css'))
      .map((name) => readFileSync(join(PAGE, name), 'utf8'));
    const source = [css, ...own].join('\n');
    this.emitFile({ type: 'asset', name: STYLESHEET, originalFileName: STYLESHEET, source });
  },
};

async function askBlockly(): Promise<{ folder: string; css: string }> {
  const { Css, utils, VERSION } = await import('blockly');
  const { RendererConstants } = await import('../src/adapters/blocks/page/renderer.ts');
  // Under Node, Blockly has a document of its own for XML.
  const page = utils.xml.createElement('xml').ownerDocument;
  const browser = { document: page, navigator: { platform: '' } };
  for (const [name, value] of Object.entries(browser)) {
    Object.defineProperty(globalThis, name, { value, configurable: true });
  }
  const { KeyboardNavigation } = (await import('@blockly/keyboard-navigation')).default;
  const folder = mediaFolder(VERSION);
  KeyboardNavigation.registerKeyboardNavigationStyles();
  Css.inject(true, `/${folder}`);
  for (const name of Object.keys(browser)) Reflect.deleteProperty(globalThis, name);
  return { folder, css: `${page.head.textContent}\n${new RendererConstants().stylesheet()}` };
}
