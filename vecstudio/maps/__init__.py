"""Maps of words: UMAP and PCA, their history, clusters, labels and saved figures."""

from vecstudio.maps.alignment import align
from vecstudio.maps.captions import caption
from vecstudio.maps.choices import MAP_SPECS, MapSettings, usual_words
from vecstudio.maps.figure import check_map_path, holds_map, save_map
from vecstudio.maps.making import make_map, warm_up
from vecstudio.maps.map import Clusters, Map
from vecstudio.maps.process import umap_process
from vecstudio.maps.timeline import Task, Timeline

__all__ = [
    "MAP_SPECS",
    "Clusters",
    "Map",
    "MapSettings",
    "Task",
    "Timeline",
    "align",
    "caption",
    "check_map_path",
    "holds_map",
    "make_map",
    "save_map",
    "umap_process",
    "usual_words",
    "warm_up",
]
