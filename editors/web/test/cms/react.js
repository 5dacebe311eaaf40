import { createElement, useState } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

function Field() {
  const [value, setValue] = useState("");
  window.state = { value, setValue };
  return createElement("textarea", { value, onChange: (event) => setValue(event.target.value) });
}

flushSync(() => createRoot(document.querySelector("#editor")).render(createElement(Field)));
