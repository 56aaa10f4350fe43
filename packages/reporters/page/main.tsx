import { render } from "preact";
import { App } from "./app.js";
import { openBackend } from "./backend.js";
import { onKey } from "./keyboard.js";

openBackend().then((backend) => {
  document.getElementById("fallback")?.remove();
  render(<App backend={backend} />, document.body.appendChild(document.createElement("div")));
  addEventListener("keydown", onKey);
});
