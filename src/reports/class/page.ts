import { createHash } from "node:crypto";
import { html, Markup } from "./markup.js";

/** One offline file. Its policy lets nothing load and no script run but ours, should any escaping ever fail. */
export function page(title: string, style: string, body: Markup, script?: string): string {
  const allowed = script === undefined ? "'none'" : `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src ${allowed}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(style)}</style>
</head>
<body>
${body}
${script !== undefined && new Markup(`<script>${script}</script>`)}
</body>
</html>
`.text;
}
