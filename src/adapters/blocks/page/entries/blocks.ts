import { findIsland } from '../../../../web/island.tsx';
import { openEditor } from '../editor.tsx';
import type { EditorProps } from '../props.ts';

void openEditor(...findIsland<EditorProps>());
