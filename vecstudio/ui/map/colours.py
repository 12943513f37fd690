"""What the map is coloured by, and the list of its groups."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QComboBox

from vecstudio.corpus import read_groups
from vecstudio.maps import Clusters, Map
from vecstudio.maps.colouring import Colouring, by_clusters, by_frequency, by_groups
from vecstudio.messages import UserError
from vecstudio.ui.dialogs import choose_file
from vecstudio.ui.jobs import Job
from vecstudio.ui.layout import widen_list
from vecstudio.ui.text import tooltip, tr
from vecstudio.ui.theme import theme
from vecstudio.workspace import Entry, Workspace

CLUSTERS, FREQUENCY, GROUPS, FILE = range(4)


class ColourBox(QComboBox):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setAccessibleName(tr("Colour by"))
        self.setToolTip(tooltip(tr("What the colours of the map stand for.")))
        self.addItems(
            [tr("Clusters"), tr("Frequency"), tr("Known groups"), tr("Groups in a file…")]
        )
        for item, icon in enumerate(
            ["palette-outline", "chart-bar", "tag-outline", "folder-outline"]
        ):
            self.setItemIcon(item, theme.icon(icon, "muted"))
        self._workspace = workspace
        self._kind, self._groups = CLUSTERS, dict[str, str]()
        self._job = Job(self, workspace.tell)
        self.activated.connect(self._choose)

    def colouring(self, entry: Entry) -> Callable[[Map], Colouring]:
        """Return what colours a map of `entry` as chosen. It may be called on any thread."""
        if self._kind == FREQUENCY:
            return partial(by_frequency, vectors=entry.vectors)
        if self._kind == GROUPS:
            return partial(by_groups, groups=entry.corpus.groups if entry.corpus else {})
        return partial(by_groups, groups=self._groups) if self._kind == FILE else by_clusters

    def _choose(self, kind: int) -> None:
        if kind != FILE:
            self._kind = kind
            self.changed.emit()
            return
        self.setCurrentIndex(self._kind)
        if path := choose_file(self, tr("Open a file with a word and its group on each line")):
            self._job.start(lambda _: read_groups(path), self._use)

    def _use(self, groups: dict[str, str]) -> None:
        entry = self._workspace.current
        if entry and not any(word in entry.vectors for word in groups):
            self._workspace.tell(
                UserError("None of the words in that file is among these vectors.")
            )
            return
        self._kind, self._groups = FILE, groups
        self.setCurrentIndex(FILE)
        self.changed.emit()


class GroupBox(QComboBox):
    """Lists the clusters, or the known groups, with their colours. Choosing one flies to it."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Clusters"))
        self.setToolTip(tooltip(tr("Zoom to a cluster.")))
        self.setPlaceholderText(tr("Go to…"))
        self.setMaxVisibleItems(16)
        self.setIconSize(QSize(10, 10))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(7)
        self._groups: Clusters | None = None
        theme.changed.connect(self._render)

    def render_groups(self, groups: Clusters | None) -> None:
        if not (groups and self._groups and groups.names is self._groups.names):
            self._groups = groups
            self._render()

    def showPopup(self) -> None:
        widen_list(self, 420)
        super().showPopup()

    def _render(self) -> None:
        self.clear()
        if groups := self._groups:
            self.addItems(groups.names)
            for item, colour in enumerate(groups.colours):
                swatch = QColor(theme.colours.category(colour))
                self.setItemData(item, swatch, Qt.ItemDataRole.DecorationRole)
        self.setCurrentIndex(-1)
