// Files, handled inside the page. Playwright never lets go of a file input that it has touched,
// which keeps that input's whole view alive and looks like a leak.

export function suppressFileDialogs() {
  const suppress = (event) => event.composedPath()[0].type === "file" && event.preventDefault();
  addEventListener("click", suppress, { capture: true });
}

/** Gives a file to one of the inputs, if there is any. */
export function chooseFile(inputs, { text, draw }) {
  const input = inputs[draw % inputs.length];
  if (!input) return;
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], "work.txt", { type: "text/plain" }));
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}
