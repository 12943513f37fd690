"""A map as a file: a picture for a slide, or a table of its places and clusters."""

from __future__ import annotations

import csv
import io
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from vecstudio.colours import LIGHT
from vecstudio.files import replacing
from vecstudio.maps import lettering, paper
from vecstudio.maps.atlas import make_atlas
from vecstudio.maps.camera import Camera
from vecstudio.maps.captions import footnote
from vecstudio.maps.drawing import Alpha, Pen, draw
from vecstudio.maps.map import Map
from vecstudio.maps.regions import Region
from vecstudio.maps.scene import Scene
from vecstudio.messages import Message, UserError
from vecstudio.vectors import write_table

if TYPE_CHECKING:
    from matplotlib.figure import Figure

SIZE = (paper.WIDTH, paper.HEIGHT - paper.CAPTION_HEIGHT)
EM = 15
COLUMNS = ["word", "x", "y", "cluster"]
MOST_VECTOR_DOTS = 20_000  # more go into an SVG as one image, or no viewer could open it


def check_map_path(path: Path) -> None:
    """Refuse a name that `save_map` would, before the map is made."""
    if path.suffix.lower() not in (".tsv", *paper.PICTURES):
        raise UserError(
            "A map's name must end in .tsv, .png or .svg, unlike {name}.", name=path.name
        )


def holds_map(path: Path) -> bool:
    """Say whether a file is of a kind that `save_map` writes."""
    if path.suffix.lower() in paper.PICTURES:
        return True
    with path.open("rb") as file:
        return file.readline(100).decode(errors="replace").split() == COLUMNS


def save_map(path: Path | str, map: Map, caption: Message | str = "") -> None:
    """Save a whole map as .png or .svg, or as a .tsv of word, x, y and cluster."""
    path = Path(path)
    check_map_path(path)
    if path.suffix.lower() != ".tsv":
        scene = Scene(make_atlas(map, (SIZE[0] / EM, SIZE[1] / EM)), SIZE, EM, LIGHT)
        _save_picture(path, scene, str(caption), str(footnote(map)), str)
        return
    text = io.StringIO()
    x, y = np.round(map.xy.T.astype(float), 5).tolist()
    table = csv.writer(text, delimiter="\t", lineterminator="\n")
    table.writerow(COLUMNS)
    table.writerows(zip(map.words, x, y, map.clusters.of.tolist(), strict=True))
    with replacing(path) as file:
        file.write(text.getvalue().encode("utf-8", "replace"))


def save_view(
    path: Path, view: Scene, caption: str, note: str, say: Callable[[Message], str]
) -> None:
    """Save what a scene has in view, with its colours and marks, laid out afresh for a slide."""
    em = EM * max(1, view.em / 14)  # larger in presentation mode
    atlas = make_atlas(view.atlas.map, (SIZE[0] / em, SIZE[1] / em), view.atlas.colouring)
    scene = Scene(atlas, SIZE, em, view.colours)
    scene.marks, scene.trails, scene.lassoed = view.marks, view.trails, view.lassoed
    if not view.fitted:
        scene.visit(view.target.to_map(np.array([[0.05], [0.95]]) * view.size), deepest=np.inf)
    _save_picture(path, scene, caption, note, say)


def save_clusters(path: Path, map: Map) -> None:
    """Save each word's cluster as CSV, cluster by cluster and commonest word first."""
    clusters = map.clusters.of.tolist()
    points = np.argsort(map.clusters.of, kind="stable").tolist()
    rows = ((clusters[at], map.clusters.names[clusters[at]], map.words[at]) for at in points)
    write_table(path, ["cluster", "name", "word"], rows)


def _save_picture(
    path: Path, scene: Scene, caption: str, note: str, say: Callable[[Message], str]
) -> None:
    scene.advance(np.inf)
    with paper.slide(path, caption, scene.colours) as figure:
        # A halo would be an outline of this machine's font behind text in the viewer's.
        halo = None if path.suffix.lower() == ".svg" else scene.colours.surface
        draw(scene, _Canvas(figure, halo), note, say)


class _Canvas:
    """The top of a figure, where a pixel of the scene is a point."""

    def __init__(self, figure: Figure, halo: str | None) -> None:
        foot = paper.CAPTION_HEIGHT / paper.HEIGHT
        self.axes = figure.add_axes((0, foot, 1, 1 - foot), xlim=(0, SIZE[0]), ylim=(SIZE[1], 0))
        self.axes.set_axis_off()
        self.halo = halo

    def area(self, region: Region, camera: Camera, colour: str) -> None:
        from matplotlib import patches, path

        outlines = [path.Path(camera.to_screen(line), closed=True) for line in region.outlines]
        shape = path.Path.make_compound_path(*outlines)
        self.axes.add_artist(patches.PathPatch(shape, facecolor=colour, lw=0, zorder=1))

    def dots(self, xy: np.ndarray, rgb: np.ndarray, radius: float, alpha: Alpha) -> None:
        shown = np.flatnonzero(((xy > -radius) & (xy < np.add(SIZE, radius))).all(axis=1))[::-1]
        if len(shown):
            self.axes.scatter(
                xy[shown, 0],
                xy[shown, 1],
                s=4 * radius**2,
                c=np.c_[rgb / 255, np.full(len(xy), alpha)][shown].clip(0, 1),
                lw=0,
                zorder=1,
                rasterized=len(shown) > MOST_VECTOR_DOTS,
            )

    def line(self, xy: np.ndarray, pen: Pen) -> None:
        self.axes.plot(
            *xy.T, c=pen.colour, lw=pen.size, alpha=pen.alpha, zorder=1, solid_capstyle="round"
        )

    def text(self, xy: np.ndarray, text: str, pen: Pen, anchor: float = 0.5) -> None:
        from matplotlib.patheffects import withStroke

        halo = [withStroke(linewidth=3, foreground=self.halo, alpha=0.7)] if self.halo else []
        self.axes.text(
            xy[0],
            xy[1] + 0.34 * pen.size,
            lettering.printable(text),
            ha={0: "left", 1: "right", 0.5: "center"}[anchor],
            color=pen.colour,
            size=pen.size,
            alpha=pen.alpha,
            weight="bold" if pen.bold else "normal",
            path_effects=halo,
            zorder=1,
        )
