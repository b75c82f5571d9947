// Starts the app: draws the first screen at once, then whichever the address names.
import { listenToForms } from "./forms.js";
import { drawFirstScreen, followAddress } from "./screens.js";
import { listenToTouches } from "./touches.js";

drawFirstScreen();
listenToForms();
listenToTouches();
followAddress();
