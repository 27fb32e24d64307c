export function saveFile(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Safe on any system, and short enough to take a suffix. */
export const fileName = (text: string): string =>
  [...text.normalize().replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "-")].slice(0, 60).join("");

export const programName = (id: string): string => `${fileName(id)}.py`;
