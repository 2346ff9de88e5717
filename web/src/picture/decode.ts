// The browser decodes a picture, so that the engine need not carry decoders. The limits are those of the commands.

import { html } from "../dom";

const mostBytes = 32 << 20;
const mostPixels = 50_000_000;
/** The most that the engine takes. A 4K screenshot is kept whole. */
const readingPixels = 9_000_000;

const tooLarge = "this picture is too large: the limits are 32 MiB and 50 megapixels; crop it or make it smaller";
const unreadable = "this file is damaged, or is not a picture that this browser can open; save it as PNG or JPEG";

/** Gives the picture upright. Its size is checked before its pixels are decoded. */
export async function decode(file: Blob): Promise<HTMLCanvasElement> {
  if (file.size > mostBytes) throw new Error(tooLarge);
  const image = new Image();
  const address = URL.createObjectURL(file);
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error(unreadable));
      image.src = address;
    });
    const pixels = image.naturalWidth * image.naturalHeight;
    if (pixels > mostPixels) throw new Error(tooLarge);
    if (pixels === 0) throw new Error(unreadable);
    return shrunk(image, Math.ceil(Math.sqrt(pixels / readingPixels)));
  } finally {
    URL.revokeObjectURL(address);
  }
}

function shrunk(image: HTMLImageElement, factor: number): HTMLCanvasElement {
  const width = Math.max(1, Math.floor(image.naturalWidth / factor));
  const height = Math.max(1, Math.floor(image.naturalHeight / factor));
  const canvas = html("canvas", { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return canvas;
}

/** The request that reads a picture: its width, as four bytes with the lowest first, and then its pixels. */
export function asRequest(canvas: HTMLCanvasElement): Uint8Array<ArrayBuffer> {
  const { data } = (canvas.getContext("2d") as CanvasRenderingContext2D).getImageData(0, 0, canvas.width, canvas.height);
  const request = new Uint8Array(4 + data.length);
  new DataView(request.buffer).setUint32(0, canvas.width, true);
  request.set(data, 4);
  return request;
}
