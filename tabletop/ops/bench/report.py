"""The benchmark's targets, and its figures beside them."""

from typing import Any

RATIOS = {
    "sheet": 3,
    "builder_step": 3,
    "dashboard_6": 5,
    "dashboard_60": 25,
    "attack": 6,
    "board_square": 15,
    "board_move": 30,
    "thread": 6,
    "pdf": 25,
    "live_update": 30,
}
OTHERS = {
    "crowding": ("The worst ratio when crowded, over the usual one", 1.2),
    "rehearsal": ("A sheet during a rehearsal, over the usual time", 2),
    "board_pan": ("A frame while panning a board, over an idle one", 1.5),
    "board_zoom": ("The same while zooming", 2),
    "board_tap": ("Frames from a tap on it to the answer", 12),
    "listeners_mb": ("MB added by 1,000 idle listeners", 50),
    "listeners_connections": ("Database connections added by them", 0),
    "process_mb": ("MB in the server's process, at the end", 200),
    "first_page_kb": ("kB of a first page, compressed", 100),
    "uncached_files": ("Its files that are not cached for good", 0),
}


def _against(figure: float, most: float) -> str:
    return f"{most:>8}{'  MISSED' if figure > most else ''}"


def text(figures: dict[str, Any]) -> str:
    lines = [f"{'':14}{'slowest':8}{'median':>10}{'95th':>10}{'ratio':>7}{'crowded':>9} at most"]
    for name, each in figures["times"].items():
        line = f"{name:14}{each['game']:8}{each['median_ms']:7.1f} ms{each['p95_ms']:7.1f} ms"
        if name in RATIOS:
            line += f"{each['ratio']:7.1f}{figures['crowded_ratios'][name]:9.1f}"
            line += _against(each["ratio"], RATIOS[name])
        lines.append(line)
    lines.append("")
    for name, (words, most) in OTHERS.items():
        found = figures.get(name)
        said = (
            " needs Chromium and Playwright"
            if found is None
            else f"{found:>7}{_against(found, most)}"
        )
        lines.append(f"{words:51}{said}")
    return "\n".join(lines)
