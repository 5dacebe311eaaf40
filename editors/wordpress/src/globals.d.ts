/** WordPress's own scripts. Their types describe one version, and the plugin runs on many. */
declare const wp: any;
declare const jQuery: any;
declare const ReactDOM: any;

/** From `includes/editor.php`. */
declare const equaConfig: {
  url: string;
  token: string;
  article: string;
  language: "it" | "en";
  isBlockEditor: boolean;
  words: Record<string, string>;
};
