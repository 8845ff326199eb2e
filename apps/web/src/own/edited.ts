import { work } from "../state/document.ts";

export const isFormatEdited = (): boolean =>
  work.format.value.trim() !== "" && work.format.value !== work.inferred.value;

export const isInputEdited = (): boolean =>
  work.file.value !== undefined ||
  (work.text.value.trim() !== "" && work.text.value !== work.example.value);
