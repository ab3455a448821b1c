"""Every colour and typeface, for pages, views and charts alike. A colour is a pair: light and dark."""

COLOURS = {
    "bg": ("#f5f0e4", "#171a1d"),
    "surface": ("#fdfbf5", "#202429"),
    "ink": ("#22201b", "#e9e4d8"),
    "muted": ("#5f594c", "#aaa699"),
    "line": ("#d6cdb8", "#3b4047"),
    "accent": ("#1c4a76", "#93bde6"),
    "on-accent": ("#fdfbf5", "#12202e"),
    "wash": ("#e4e8e8", "#242f3b"),
    "shade": ("#3a2f1433", "#000a"),
    "homebrew": ("#5b3a94", "#c9b1f2"),
    "ruling": ("#93341c", "#eba58a"),
    # Lightness runs one way from fit to dead, so the order survives any colour blindness.
    "fit": ("#b9d9c9", "#35584f"),
    "wounded": ("#f0bd45", "#8f7426"),
    "unconscious": ("#e98433", "#d0762c"),
    "dying": ("#cd4452", "#f6808a"),
    "acute": ("#85266b", "#e9b1ec"),
    "dead": ("#231634", "#f6f1ff"),
    "failure": ("#d9d6cd", "#45484d"),
    "partial": ("#9ccbd6", "#2f6678"),
    "success": ("#55a3c4", "#3b8fb8"),
    "great": ("#2a72ad", "#68b4e6"),
    "plus": ("#24468c", "#a9d2fb"),
    "plus_plus": ("#161c4a", "#eef4ff"),
    "series-1": ("#0b63a5", "#6db7f2"),
    "series-2": ("#c2510a", "#f59a55"),
    "series-3": ("#00795a", "#4fd0a6"),
    "series-4": ("#a8487f", "#eb9ac6"),
    "series-5": ("#806a00", "#e6d453"),
    "series-6": ("#5b4bb5", "#b3a8ff"),
    "muted-bar": ("#a9b4bd", "#5b6770"),
    "danger": ("#a3202f", "#ff9ea5"),
}
COLOURS |= {"series-7": COLOURS["ink"], "bar": COLOURS["series-1"]}
FONTS = {
    "sans": 'system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif',
    "serif": 'Charter, "Bitstream Charter", "Iowan Old Style", "Sitka Text", Cambria, '
    '"Noto Serif", Georgia, serif',
    "typed": 'ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace',
}
LIGHT = {name: light for name, (light, _) in COLOURS.items()} | FONTS
DARK = {name: dark for name, (_, dark) in COLOURS.items()}
