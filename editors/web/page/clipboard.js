/**
 * @param {{text: string, html: string}} article
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copyToClipboard({ text, html }) {
  const flavours = Object.entries({ "text/plain": text, "text/html": html });
  if (navigator.clipboard) {
    const item = new ClipboardItem(
      Object.fromEntries(flavours.map(([type, data]) => [type, new Blob([data], { type })])),
    );
    return navigator.clipboard.write([item]).then(
      () => true,
      () => false,
    );
  }
  // A page served without TLS, as on a newsroom's own network, has only the older way.
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.preventDefault();
    for (const [type, data] of flavours) event.clipboardData?.setData(type, data);
  };
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}
