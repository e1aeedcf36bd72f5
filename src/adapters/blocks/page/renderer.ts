// Not from blockly/core, which has no named exports in Node, where the build runs this.
import { zelos } from 'blockly';

/** Of both the renderer and the theme. */
export const LOOK = 'parlour';

/** Scratch's shapes, with their styles in a file and not put into the page. */
export class RendererConstants extends zelos.ConstantProvider {
  stylesheet(): string {
    return this.getCSS_(`.${LOOK}-renderer.${LOOK}-theme`).join('\n');
  }

  protected override injectCSS_(): void {
    // The build has put `stylesheet()` in the page's file.
  }
}

export class Renderer extends zelos.Renderer {
  protected override makeConstants_(): RendererConstants {
    return new RendererConstants();
  }
}
