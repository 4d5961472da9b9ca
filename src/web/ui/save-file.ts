export function saveFile(contents: Blob, title: string, extension: string): void {
  const link = document.createElement('a');
  link.download = `${
    title
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 100) ?? 'nosograph'
  }.${extension}`;
  link.href = URL.createObjectURL(contents);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
