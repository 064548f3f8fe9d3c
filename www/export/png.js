// From SVG to PNG, drawn by the browser.

import { PNG } from "./files.js";

/** The largest canvas that every browser, on a phone too, will draw. */
const LONGEST_SIDE = 16_384;
const MOST_PIXELS = 4096 * 4096;
/** Pixels for each unit of the SVG: enough for print, and the fewest that leave digits legible. */
const BEST_SCALE = 2;
const LEAST_SCALE = 0.75;

/**
 * @param {Blob} svg
 * @returns {Promise<Blob | null>} nothing, if the picture is too large
 */
export async function toPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    return await paint(image);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * @param {HTMLImageElement} image
 * @returns {Promise<Blob | null>}
 */
async function paint(image) {
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    BEST_SCALE,
    LONGEST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / (width * height)),
  );
  if (scale < LEAST_SCALE) return null;
  const canvas = document.createElement("canvas");
  canvas.width = Math.floor(width * scale);
  canvas.height = Math.floor(height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, PNG.type));
}
