import { startInBlockEditor } from "./block-editor.js";
import { startInClassicEditor } from "./classic-editor.js";

wp.domReady(equaConfig.isBlockEditor ? startInBlockEditor : startInClassicEditor);
