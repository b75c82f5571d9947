// A player's picture is drawn afresh on a canvas, so that nothing else in its file goes further.
import { NoAnswerError } from "./asking.js";

const LONGEST_SIDE = 900;

/**
 * @param {File} file
 * @returns {Promise<File>} a JPEG
 */
export async function redrawn(file) {
  const picture = await createImageBitmap(file).catch(() => {
    throw new NoAnswerError("bad-picture");
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  /** @type {Blob | null} */
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
  if (!jpeg) throw new NoAnswerError("bad-picture");
  return new File([jpeg], file.name, { type: jpeg.type });
}
