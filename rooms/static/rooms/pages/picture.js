/** A guest's picture, shrunk on the phone to a few kilobytes and kept as a data URL. */

/** Sharp on the podium of a projector. */
const SIDE = 256;

/**
 * The middle square of an image. Rejects if the browser cannot read the file.
 * @param {Blob} file
 */
export async function shrink(file) {
  const image = await createImageBitmap(file);
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const scale = SIDE / Math.min(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  // JPEG, since iPhones cannot encode WebP. It has no transparency, hence the white.
  context.fillStyle = "white";
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
  image.close();
  return canvas.toDataURL("image/jpeg", 0.85);
}

/** @param {string} dataUrl */
export function toBlob(dataUrl) {
  const bytes = Uint8Array.from(atob(dataUrl.split(",")[1]), (byte) => byte.charCodeAt(0));
  return new Blob([bytes], { type: "image/jpeg" });
}
