/** All that Django's admin needs of ours. */

import "./zone.js";
