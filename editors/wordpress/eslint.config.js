import web from "../web/eslint.config.js";

export default [
  { ignores: ["dist"] },
  ...web,
  { files: ["bench.js"], languageOptions: { globals: { process: "readonly" } } },
  {
    languageOptions: { globals: { equaConfig: "readonly", jQuery: "readonly", ReactDOM: "readonly", wp: "readonly" } },
  },
];
