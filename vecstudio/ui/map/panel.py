"""The Map tab: the current entry's map at the moment shown, between its controls and timeline."""

from contextlib import suppress

from PySide6.QtWidgets import QFrame

from vecstudio.maps import MapSettings
from vecstudio.maps.choices import analogy_axes
from vecstudio.maps.marks import trails
from vecstudio.messages import UserError
from vecstudio.ui.layout import column
from vecstudio.ui.map.exports import Exports
from vecstudio.ui.map.mapper import Mapper
from vecstudio.ui.map.replay import ReplayBar
from vecstudio.ui.map.toolbar import Toolbar
from vecstudio.ui.map.view import MapView
from vecstudio.ui.text import action, tr
from vecstudio.ui.watching import watch
from vecstudio.vectors import Answer, ask
from vecstudio.workspace import Entry, Workspace


class MapPanel(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setProperty("role", "surface")
        self.workspace = workspace
        self.view, self.mapper = MapView(), Mapper(workspace, self)
        self._toolbar, self._replay = Toolbar(workspace), ReplayBar(workspace)
        self._answer: Answer | None = None
        self._showing: tuple = ()  # what the view was last given
        self._clicked = ""  # a word clicked on the map is in view already, so the camera stays
        column(self, self._toolbar, self.view, self._replay, spacing=0, grow=self.view)
        self._connect()
        Exports(workspace, self.view, self)
        action(self, "view", tr("Show the whole map"), self.view.fit, "Ctrl+0")
        action(self, "run", tr("Replay on the map"), self._replay.toggle, "Ctrl+R")
        self._replay.start()
        self._render_lasso()
        self._render()

    @property
    def settled(self) -> bool:
        """Whether every map is made, and the last one is at rest in view."""
        return self.mapper.idle and self.view.still

    def _connect(self) -> None:
        workspace, view, toolbar = self.workspace, self.view, self._toolbar
        for signal in (workspace.mapped, workspace.ended):
            watch(signal, self._render_if_current, self)
        watch(workspace.moment_changed, self._render, self)
        watch(workspace.current_changed, self._switch, self)
        watch(workspace.query_changed, self._select, self)
        watch(workspace.pinned_changed, self._mark, self)
        watch(workspace.lasso_changed, self._render_lasso, self)
        view.picked.connect(self._pick)
        view.pin_toggled.connect(workspace.toggle_pin)
        view.lassoed.connect(self._lasso)
        view.shown.connect(self._follow_view)
        toolbar.chosen.connect(self._choose)
        toolbar.fit_requested.connect(view.fit)
        toolbar.colours.changed.connect(self._recolour)
        toolbar.groups.activated.connect(self._visit_group)
        toolbar.lasso.toggled.connect(lambda on: setattr(view, "lassoing", on))
        self.mapper.changed.connect(self._say_status)

    def _render_if_current(self, entry: Entry) -> None:
        if entry is self.workspace.current:
            self._render()

    def _switch(self) -> None:
        self.view.show_map(None, None)
        self._render()

    def _recolour(self) -> None:
        self._showing = ()
        self._render()

    def _render(self) -> None:
        entry, moment = self.workspace.current, self.workspace.moment
        self._toolbar.render_settings()
        self._say_status()
        map = entry.timeline.map_at(moment) if entry else None
        if entry is None or map is None:
            self._showing = ()
            self.view.show_map(None, None)
            return
        # Clusters are still forming while a run trains, and their names would only flicker.
        showing = (entry, id(map.xy), id(map.clusters.names), moment, not entry.training)
        if showing != self._showing:
            self._showing = showing
            colouring = self._toolbar.colours.colouring(entry)
            names = not entry.training and (moment is not None or not map.draft)
            self.view.show_map(map, self.workspace.shown_vectors(), colouring, names)

    def _follow_view(self) -> None:
        scene = self.view.scene
        self._toolbar.groups.render_groups(scene.atlas.colouring.groups if scene else None)
        self._mark()

    def _say_status(self) -> None:
        entry, mapper, status = self.workspace.current, self.mapper, ""
        if entry is None:
            status = tr("The map appears here as the vectors are trained.")
        elif mapper.failed is entry:
            status = tr("The map could not be made.")
        elif mapper.loading and entry.timeline.settings.method == "umap":
            if not (self.view.map and self.view.map.method == "umap"):
                status = tr("UMAP is getting ready")
        elif not self.view.map or (mapper.task and mapper.entry is entry and not mapper.task.draft):
            status = tr("Making the map…")
        elif analogy_axes(self._answer) and self.view.map and self.view.map.method == "umap":
            status = tr("UMAP bends directions: choose Axes to compare the arrows")
        self.view.set_status(status)

    def _mark(self) -> None:
        workspace, entry, vectors = self.workspace, self.workspace.current, self.view.vectors
        self._answer = None
        if vectors and workspace.query and entry:
            with suppress(UserError):  # the search box says what is wrong
                self._answer = ask(vectors, workspace.query, entry.corpus)
        self._toolbar.render_answer(self._answer)
        self._say_status()
        if self.view.scene and entry:
            paths = trails(entry.timeline, entry.vectors, workspace.pinned, workspace.moment)
            self.view.scene.trails = paths
        self.view.set_answer(self._answer, workspace.pinned)

    def _pick(self, word: str) -> None:
        self._clicked = word
        self.workspace.select(word)
        self._clicked = ""

    def _select(self) -> None:
        self._mark()
        entry, scene = self.workspace.current, self.view.scene
        if scene and entry and not (self._clicked or entry.training or self.workspace.lasso):
            scene.visit_selection()
            self.view.animate()

    def _lasso(self, words: list[str]) -> None:
        self._toolbar.lasso.setChecked(False)
        self.workspace.set_lasso(words)
        if words:
            self.workspace.tab_requested.emit("inspector")  # which lists them

    def _render_lasso(self) -> None:
        self.view.set_lasso(self.workspace.lasso)
        self._toolbar.render_settings()

    def _choose(self, settings: MapSettings) -> None:
        if (entry := self.workspace.current) and settings != entry.timeline.settings:
            self.view.fit()
            self.mapper.choose(entry, settings)

    def _visit_group(self, group: int) -> None:
        if self.view.scene:
            self.view.scene.visit_group(group)
            self.view.animate()
