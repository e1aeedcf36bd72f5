// First, since it sets Blockly's English words, which the plugin reads as it loads.
import 'blockly';
import { KeyboardNavigation } from '@blockly/keyboard-navigation';
import * as Blockly from 'blockly/core';
import { defineBlocks } from '../language/define.ts';
import { toolboxFor } from '../language/toolbox.ts';
import type { Remark } from '../runner/protocol.ts';
import { Changing } from '../../../web/changing.ts';
import { replaceBlocklyDialogs } from './dialogs.tsx';
import { mediaFolder } from './files.ts';
import { LOOK, Renderer } from './renderer.ts';
import { theme } from './theme.ts';

const LETTERS_IN_A_LINE = 36;
/** One may quote a name of any length, which Blockly would take minutes to wrap. */
const LONGEST_TOOLTIP = 300;
const DRAG_CHECK_MS = 50;

/** Leaves the keys to the plugin. Its own way to register such a toolbox calls itself for ever. */
class Toolbox extends Blockly.Toolbox {
  protected override onKeyDown_(): void {
    // The plugin hears the same keys.
  }
}

/** Blockly's workspace on the page. It changes when the pupil edits the program. */
export class Canvas extends Changing {
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly keyboard: KeyboardNavigation;
  /** The message on each block that has one. */
  private marked = new Map<string, string>();
  private isChangeDue = false;

  constructor(place: HTMLElement, kind: string) {
    super();
    prepareBlockly();
    const workspace = Blockly.inject(place, {
      toolbox: toolboxFor(kind),
      renderer: LOOK,
      theme,
      css: false,
      media: `/${mediaFolder(Blockly.VERSION)}/`,
      // Thirty of them in a room are loud.
      sounds: false,
      collapse: false,
      grid: { spacing: 32, length: 2 },
      move: { wheel: true },
      zoom: { controls: true, pinch: true, startScale: 0.7, minScale: 0.4, maxScale: 1.6 },
      plugins: { toolbox: Toolbox },
    });
    this.workspace = workspace;
    this.keyboard = new KeyboardNavigation(workspace);
    workspace.addChangeListener(({ isUiEvent }) => {
      if (!isUiEvent) this.changeSoon();
    });
    // Blockly would hear of a comment's text only when it loses the focus.
    place.addEventListener('input', ({ target }) => {
      if (target instanceof HTMLTextAreaElement) target.dispatchEvent(new Event('change'));
    });
    new ResizeObserver(() => Blockly.svgResize(workspace)).observe(place);
  }

  save(): object {
    return Blockly.serialization.workspaces.save(this.workspace);
  }

  /** Throws, and changes nothing, if Blockly cannot load it. */
  load(program: object): void {
    const isFirst = this.workspace.getTopBlocks().length === 0;
    loadWhole(program, this.workspace);
    this.workspace.clearUndo();
    this.marked.clear();
    if (isFirst) this.scrollToTop();
    this.changeSoon();
  }

  isBusy(): boolean {
    return this.workspace.isDragging() || Blockly.WidgetDiv.isVisible();
  }

  lock(): void {
    this.workspace.setIsReadOnly(true);
    this.workspace.getToolbox()?.setVisible(false);
  }

  listKeys(): void {
    this.keyboard.toggleShortcutDialog();
  }

  light(blockId: string | null): void {
    this.workspace.highlightBlock(blockId);
  }

  /** Puts each remark in a bubble on its block, and takes away all others. */
  mark(remarks: readonly Remark[]): void {
    const before = this.marked;
    this.marked = new Map(remarks.map(({ blockId, message }) => [blockId ?? '', message]));
    for (const id of new Set([...before.keys(), ...this.marked.keys()])) {
      const [block, message] = [this.workspace.getBlockById(id), this.marked.get(id)];
      if (!block || message === before.get(id)) continue;
      block.setWarningText(message ? Blockly.utils.string.wrap(message, LETTERS_IN_A_LINE) : null);
      void block.getIcon(Blockly.icons.WarningIcon.TYPE)?.setBubbleVisible(true);
    }
  }

  /** It never pulls the workspace from under a block that is being dragged or typed in. */
  reveal(blockId: string | null): void {
    const block = this.workspace.getBlockById(blockId ?? '');
    if (!block || this.isBusy()) return;
    this.workspace.scrollBoundsIntoView(block.getBoundingRectangleWithoutChildren(), 60);
  }

  /** Once for a burst of events, since a listener reads the whole program. */
  private changeSoon(): void {
    if (this.isChangeDue) return;
    this.isChangeDue = true;
    queueMicrotask(() => this.changeOnceDropped());
  }

  /** In mid-drag, Blockly would save none of the blocks below the place that it has marked. */
  private changeOnceDropped(): void {
    if (this.workspace.isDragging()) {
      setTimeout(() => this.changeOnceDropped(), DRAG_CHECK_MS);
      return;
    }
    this.isChangeDue = false;
    this.changed();
  }

  private scrollToTop(): void {
    Blockly.renderManagement.triggerQueuedRenders();
    const { left, top } = this.workspace.getBlocksBoundingBox();
    const { scale } = this.workspace;
    this.workspace.scroll(20 - left * scale, 20 - top * scale);
  }
}

function prepareBlockly(): void {
  defineBlocks();
  replaceBlocklyDialogs();
  Blockly.blockRendering.register(LOOK, Renderer);
  Blockly.Tooltip.setCustomTooltip((box, owner) => {
    box.textContent = Blockly.Tooltip.getTooltipOfObject(owner).slice(0, LONGEST_TOOLTIP);
  });
  // It leads to other sites.
  Blockly.ContextMenuRegistry.registry.unregister('blockHelp');
  KeyboardNavigation.registerFlyoutCursor();
}

/** Tries it out of sight first, since a load that fails halfway has already cleared the workspace. */
function loadWhole(program: object, workspace: Blockly.Workspace): void {
  const trial = new Blockly.Workspace();
  // There would be an event for each block, and Blockly answers each by measuring them all.
  Blockly.Events.disable();
  try {
    for (const each of [trial, workspace]) Blockly.serialization.workspaces.load(program, each);
  } finally {
    trial.dispose();
    Blockly.Events.enable();
    // Blockly puts these back only if it succeeds.
    Blockly.Events.setRecordUndo(true);
    Blockly.Events.setGroup(false);
  }
}
