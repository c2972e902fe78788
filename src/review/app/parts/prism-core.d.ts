declare module "prismjs/components/prism-core.js" {
  import Prism = require("prismjs");
  export = Prism;
}
declare module "prismjs/components/*";
