// Files in and out, and the clipboard.
import { call, explain, type SavedFile, type ScenarioFile } from "../engine/calls";
import { library } from "./library.svelte";
import { notices } from "./notices.svelte";
import { route } from "./route.svelte";
import { settings } from "./settings.svelte";

/** One byte more than the core reads is enough for it to refuse the file. */
const MOST_BYTES = (1 << 20) + 1;
const PIXELS_FOR_A_POINT = 1.5;

function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function picture(svg: string): Promise<Blob | null> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const [width, height] = [image.width * PIXELS_FOR_A_POINT, image.height * PIXELS_FOR_A_POINT];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

export async function saveResult({ name, text }: SavedFile): Promise<void> {
  const contents = name.endsWith(".png") ? await picture(text) : new Blob([text]);
  if (contents) download(name, contents);
  else notices.tell(settings.words.pictureTooLarge);
}

export function saveScenario({ text }: ScenarioFile, title: string): void {
  download(`${title}.toml`, new Blob([text], { type: "application/toml" }));
}

export async function openScenario(file: File): Promise<void> {
  const reader = new FileReader();
  reader.readAsDataURL(file.slice(0, MOST_BYTES));
  await new Promise((resolve) => (reader.onloadend = resolve));
  try {
    if (reader.error) return notices.tell(`${file.name}: ${reader.error.message}`);
    const text = await call("decode", { base64: String(reader.result).split(",")[1] ?? "" });
    route.open(library.add({ name: file.name.replace(/(\.toml|\.txt)+$/i, ""), text }));
  } catch (fault) {
    notices.tell(`${file.name}: ${explain(fault)}`);
  }
}

/** Where the clipboard is refused, the text is left selected. */
export async function copy(from: HTMLTextAreaElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(from.value);
    notices.tell(settings.words.copied);
  } catch {
    from.select();
    notices.tell(settings.words.copyByHand);
  }
}
