import { SlideLab } from "./app/element.js";
import { define } from "./widgets/define.js";

define("slide-lab", SlideLab);
