import { render } from "preact";
import { App } from "./app.js";
import { openBackend } from "./backend.js";
import { onKey } from "./keyboard.js";
import { keepPlaces } from "./place.js";
import { restoreTheme } from "./theme.js";

restoreTheme();
keepPlaces();
openBackend().then((backend) => {
  document.getElementById("fallback")?.remove();
  render(<App backend={backend} />, document.body.appendChild(document.createElement("div")));
  addEventListener("keydown", onKey);
});
