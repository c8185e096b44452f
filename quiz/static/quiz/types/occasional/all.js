/** Importing this adds the types that a guest fetches only for a quiz that has one. */

import { addTypes } from "../load.js";
// @ts-expect-error: bin/build makes this the default export of each module in the folder.
import modules from "./*.js";

addTypes(modules);
