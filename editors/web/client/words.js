/** What the module itself says. Messages about findings come from the server. */
const en = {
  error: "Error",
  warning: "Warning",
  info: "Note",
  hint: "Hint",
  why: "Why?",
  dismiss: "Leave as it is",
  characters: "characters",
  character: "character",
  sameLength: "same length",
  placeholder: "A placeholder is still in the text: write what belongs here, without the brackets.",

  unreachable: "The server does not answer.",
  wrongToken: "The server refuses this token.",
  wrongSite: "The server does not admit this site.",
  full: "The server has too many connections.",

  stale: "The fix was not made: the text has changed since it was checked.",
  hidden: "The fix was not made: the field is hidden.",
  readOnly: "The fix was not made: the field cannot be edited.",
  tooLong: "The fix was not made: the text would be longer than the field allows.",
  unsupported: "The fix was not made: this editor does not take fixes. Please make it by hand.",
  undone: "The fix was not made: the editor did not give the intended text. Please make it by hand.",
  damaged: "The editor did not give the intended text, and it could not be undone. Please read the sentence again.",

  waiting: "equa is checking the text before it is sent…",
  interrupted: "Not sent: the text changed while it was being checked.",
  stopped: "Not sent: mend this error first.",
  unchecked: "Not sent, because equa could not check the text. Press again to send it as it is.",
};

/** @type {typeof en} */
const it = {
  error: "Errore",
  warning: "Avviso",
  info: "Nota",
  hint: "Spunto",
  why: "Perché?",
  dismiss: "Va bene così",
  characters: "battute",
  character: "battuta",
  sameLength: "stessa lunghezza",
  placeholder: "Nel testo c'è ancora un segnaposto: scrivi ciò che manca, senza le parentesi.",

  unreachable: "Il server non risponde.",
  wrongToken: "Il server rifiuta questo token.",
  wrongSite: "Il server non ammette questo sito.",
  full: "Il server ha troppe connessioni.",

  stale: "Correzione non applicata: il testo è cambiato dopo il controllo.",
  hidden: "Correzione non applicata: il campo è nascosto.",
  readOnly: "Correzione non applicata: il campo non si può modificare.",
  tooLong: "Correzione non applicata: il testo supererebbe la lunghezza massima del campo.",
  unsupported: "Correzione non applicata: questo editor non accetta correzioni. Falla a mano.",
  undone: "Correzione non applicata: l'editor non ha dato il testo previsto. Falla a mano.",
  damaged: "L'editor non ha dato il testo previsto, e non è stato possibile annullare. Rileggi la frase.",

  waiting: "equa controlla il testo prima dell'invio…",
  interrupted: "Non inviato: il testo è cambiato durante il controllo.",
  stopped: "Non inviato: prima correggi questo errore.",
  unchecked: "Non inviato, perché equa non ha potuto controllare il testo. Premi di nuovo per inviarlo così com'è.",
};

export const WORDS = { it, en };

/** @typedef {typeof en} Words */
