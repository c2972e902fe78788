const NOT_CODE = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){1,6}'/g;

/** Java or C++ source, broken or not, as its bare code and the text of its string literals. */
export function splitCode(text: string): { code: string; strings: string } {
  const strings: string[] = [];
  const code = text.replace(NOT_CODE, (found) => {
    if (found.startsWith('"')) strings.push(found.replace(/^"+|"+$/g, "").replace(/\\[nt]/g, " "));
    return " ";
  });
  return { code, strings: strings.join("\n") };
}
