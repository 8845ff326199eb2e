import { inDigits } from "../formula/phrases.ts";

const SUPERSCRIPTS = /[⁰¹²³⁴-⁹⁻]+/g;
const SUBSCRIPTS = /[₀-₉ᵢⱼₙₘₖ]+/g;
/** Cyrillic letters that a translator's keyboard leaves where Latin ones are meant. */
const [CYRILLIC, LATIN] = ["аеорсухАВЕКМНОРСТХ", "aeopcyxABEKMHOPCTX"];
const LOOKALIKES = new RegExp(`(?<![А-я])[${CYRILLIC}]+(?![А-я])`, "g");

/** One spelling for each sign, space and ellipsis, so that the grammar needs to know only that one. */
export function oneSpelling(text: string): string {
  return text
    .replace(SUPERSCRIPTS, "^{$&}")
    .replace(SUBSCRIPTS, "_{$&}")
    .normalize("NFKC")
    .replace(/[\u200b\u2060-\u2064\u00ad]/g, "")
    .replace(LOOKALIKES, (run) => [...run].map((one) => LATIN[CYRILLIC.indexOf(one)]).join(""))
    .replace(/[ \t]+/g, " ")
    .replace(/\b([Aa]t)(?=most|least)/g, "$1 ")
    .replace(
      /(?<![\d.,-])\b(\d+|one) ([mb])illion\b/g,
      (_, count, size) => `${inDigits(count)}${"0".repeat(size === "m" ? 6 : 9)}`,
    )
    .replace(/<=|[≦⩽]/g, "≤")
    .replace(/>=|[≧⩾]/g, "≥")
    .replace(/!=/g, "≠")
    .replace(/[·⋅∙∗]|(?<=\d ?)x(?= ?10\^)/g, "×")
    .replace(/∣/g, "|")
    .replace(/\b([ij])(?:['′]|\^\{ ?(?:′|prime)\})(?![a-z])/g, "$1_{2}")
    .replace(/−|(?<=\b[A-Za-z] ?)–(?= ?[12]\b)/g, "-")
    .replace(/[–―]| --+ /g, " — ")
    .replace(
      /(?<![.#"'‹])(?:\.{3}|\. \. \.)(?![.#"'›])|(?<=[}\d] ?)\.\.(?= ?\w)|[⋯⋮⋱︙]|× ?× ?×/g,
      "…",
    )
    .replace(
      /(?<![\d,.]|_\{[^}]{0,20})\d{1,3}(?:([ ,])\d{3})(?:\1\d{3})*(?!\d)/g,
      (number, gap, at, all) =>
        /[ ,]0\d\d/.test(number) ||
        (gap === " " && /\b(?:\d and|\d to|than|exceed|most) $/.test(all.slice(0, at).slice(-9))) ||
        (/[≤<]/.test(all[at - 2]) &&
          (gap === " " || !/^ ?[≤<≥>]/.test(all.slice(at + number.length))))
          ? number.replace(/\D/g, "")
          : number,
    )
    .replace(/(?<=\d000) ?\((?:\d ?[×*] ?)?10\^\{\d+\}\)/g, "")
    .replace(/(?<=\w)((?:\[[^\][\n]{1,12}\]){1,2})/g, (places) => {
      return `_{${places.slice(1, -1).replace("][", ",")}}`;
    })
    .replace(/\^\{(th|st|nd|rd)\}|\^\{(t)\}(?=h)|(?<=\b[ijk]) ?[:-] ?(th)\b/g, "-$1$2$3")
    .replace(/(?<=_\{\w)\}_\{(?=\w\})/g, ",")
    .replace(/ +/g, " ");
}
