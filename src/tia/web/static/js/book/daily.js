/** The script of /daily and of a friend's cards: the cards on the page, and today's result once there is one. */

import "../cards/card.js";
import { pageData } from "../ui/dom.js";
import { comparisonPanel } from "./comparison.js";

document.getElementById("daily-result")?.replaceWith(comparisonPanel(pageData().table));
