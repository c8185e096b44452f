/** For pages with no script of their own, such as the admin's. */

import { readWholeNumbers } from "../ui/number-input.js";

readWholeNumbers(document);
