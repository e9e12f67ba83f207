"""Reads the colours that are really on the screen."""

_COUNT = """async (png) => {
    const picture = await createImageBitmap(new Blob([new Uint8Array(png)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data } = pen.getImageData(0, 0, picture.width, picture.height);
    const counts = {};
    for (let i = 0; i < data.length; i += 4) {
        const rgb = data[i] << 16 | data[i + 1] << 8 | data[i + 2];
        const colour = "#" + rgb.toString(16).padStart(6, 0);
        counts[colour] = (counts[colour] ?? 0) + 1;
    }
    return counts;
}"""


def colours_of(locator):
    """Each as `#rrggbb`, the commonest first."""
    counts = locator.page.evaluate(_COUNT, list(locator.screenshot()))
    return sorted(counts, key=counts.get, reverse=True)
