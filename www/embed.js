// The lab as one classic script, for other pages and for the one-file page.

import { SlideLab } from "./app/element.js";
import { define } from "./widgets/define.js";

// The script lies beside the site, so that is where its links lead.
const source = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;
if (source) SlideLab.site = new URL(".", source).href;
define("slide-lab", SlideLab);
