import "./theme/theme.css";
import { render } from "preact";

render(<h1>Marco Polo</h1>, document.getElementById("app") as HTMLElement);
