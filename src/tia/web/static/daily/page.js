/** The script of /daily and of a friend's cards: the cards on the page, and today's result once there is one. */

import "../shared/cards/card.js";
import { comparisonPanel } from "../shared/set-deal/comparison.js";
import { pageData } from "../shared/ui/dom.js";

document.getElementById("daily-result")?.replaceWith(comparisonPanel(pageData().table));
