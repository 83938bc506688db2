/** The script of /daily: today's result once there is one. */

import { comparisonPanel } from "../shared/set-deal/comparison.js";
import { pageData } from "../shared/ui/dom.js";

document.getElementById("daily-result")?.replaceWith(comparisonPanel(pageData().table));
