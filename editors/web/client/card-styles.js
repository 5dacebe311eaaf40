/** A page restyles the card by setting the `--equa-` properties on its root. */
export const CARD_CSS = `
[popover] {
  --paper: var(--equa-paper, light-dark(#fff, #26231f));
  --ink: var(--equa-ink, light-dark(#1d1a16, #eee8dc));
  --quiet: color-mix(in srgb, var(--ink) 68%, var(--paper));
  --rule: color-mix(in srgb, var(--ink) 16%, var(--paper));
  --level: var(--quiet);
  inset: auto; box-sizing: border-box; width: min(25rem, 100vw - 16px); margin: 0; padding: 14px 16px 8px;
  overflow: auto; overscroll-behavior: contain; border: 1px solid var(--rule); border-top: 3px solid var(--level);
  background: var(--paper); color: var(--ink); box-shadow: 0 12px 36px #0003; outline: none;
  font: 14px/1.45 var(--equa-sans, system-ui, sans-serif); text-align: start;
}
[role="alert"] { --level: light-dark(#b42318, #ff8f85); inset: auto 0 24px; margin: auto; padding: 12px 16px }
.error { --level: light-dark(#b42318, #ff8f85) }
.warning { --level: light-dark(#a15505, #f2b05e) }
.info { --level: light-dark(#23649f, #8dbdea) }
header { display: flex; align-items: baseline; justify-content: space-between; gap: 12px; color: var(--quiet); font-size: 12px }
header b { color: var(--level); font-size: 11px; letter-spacing: 0.08em; text-transform: uppercase }
p { margin: 8px 0 12px; overflow-wrap: anywhere }
button { border: 0; background: none; color: inherit; font: inherit; cursor: pointer }
:is(button, div):focus-visible:not([popover]) { outline: 2px solid var(--ink); outline-offset: -2px }
.fix {
  display: flex; align-items: baseline; justify-content: space-between; gap: 12px; width: 100%; margin-bottom: 6px;
  padding: 9px 11px; background: color-mix(in srgb, var(--ink) 6%, var(--paper)); text-align: start;
}
.fix:hover { background: var(--rule) }
.fix span { font: 17px/1.3 var(--equa-serif, Georgia, serif) }
.fix small { flex: none; color: var(--quiet); font-size: 12px }
footer { display: flex; justify-content: space-between; margin: 0 -8px }
footer button { padding: 8px; color: var(--quiet); font-size: 13px; text-decoration: underline; text-underline-offset: 3px }
footer button:hover { color: var(--ink) }
.why:not(:empty) { padding-top: 4px; border-top: 1px solid var(--rule); font-size: 13px }`;
