import { render } from "preact";
import { App } from "./app.tsx";
import { NotLoaded } from "./controls/on-demand.tsx";
import { followAddress } from "./state/address.ts";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/editor.css";

const root = document.getElementById("app") as HTMLElement;

// Not awaited at the top level: what is loaded on demand may import this module's chunk.
followAddress().then(
  () => render(<App />, root),
  () => render(<NotLoaded />, root),
);
