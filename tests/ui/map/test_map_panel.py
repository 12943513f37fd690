import numpy as np
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QWheelEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QFileDialog, QLabel

from vecstudio.maps import lettering, process, umap_process
from vecstudio.ui.theme import theme
from vecstudio.vectors import Vectors
from vecstudio.workspace import Entry


def drag(qtbot, view, corners, modifier=Qt.NoModifier):
    points = [QPoint(int(x), int(y)) for x, y in corners]
    qtbot.mousePress(view, Qt.LeftButton, modifier, points[0])
    for point in points[1:]:
        qtbot.mouseMove(view, point)
    qtbot.mouseRelease(view, Qt.LeftButton, modifier, points[-1])


def around(view, kind):
    pixels = view.scene.pixels[[word.startswith(kind) for word in view.map.words]]
    (left, top), (right, bottom) = pixels.min(axis=0) - 5, pixels.max(axis=0) + 5
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def label_of(view, label):
    return QPointF(*view.scene.label_boxes(np.array([label]))[0][0].tolist()).toPoint()


def test_from_a_drop_to_a_click_on_a_point_and_its_neighbours(qtbot, trained, rest, view, find):
    entry = trained()
    rest()
    assert (view.map.method, view.map.draft, view.map.words) == ("umap", False, entry.vectors.words)
    qtbot.mouseClick(view, Qt.LeftButton, pos=view.point_of("cat"))
    nearest = [neighbour.word for neighbour in entry.vectors.neighbours("cat")]
    listed = find("Neighbours", QAbstractItemView).model()
    assert listed.index(0, 0).data() == nearest[0]
    assert [other for _, other, _ in view.scene.marks.lines] == nearest
    assert view.grab().toImage().pixelColor(view.point_of("cat")) == QColor(theme.colours.accent)


def test_a_replay_shows_each_moment_with_its_neighbours_and_trails(
    qtbot, window, workspace, trained, rest, view, find, export, tmp_path
):
    window.trainer.pace = 0.5
    entry = trained()
    rest()
    steps, last = entry.timeline.steps, view.map
    qtbot.mouseClick(view, Qt.RightButton, pos=view.point_of("dog"))
    assert workspace.pinned == ["dog"]
    assert len(view.scene.trails["dog"]) == len(steps) - 1 > 0

    workspace.select("cat")
    qtbot.keyClick(find("Timeline"), Qt.Key_Home)
    rest()
    assert workspace.moment == steps[0]
    assert not np.allclose(view.map.xy, last.xy, atol=0.1)
    then = entry.timeline.vectors_at(steps[0]).neighbours("cat")
    assert [line[1:] for line in view.scene.marks.lines] == then
    assert "at epoch 0.0" in export("Map as a picture…", tmp_path / "start.svg")

    seen = []
    workspace.moment_changed.connect(lambda: seen.append(workspace.moment))
    qtbot.mouseClick(find("Replay"), Qt.LeftButton)
    qtbot.waitUntil(lambda: workspace.moment is None)
    rest()
    assert seen == [*steps[1:-1], None]
    assert view.map is last
    assert "guessing by frequency" in export("Curves as a picture…", tmp_path / "curves.svg")


def test_the_map_follows_a_run_while_it_trains(qtbot, window, workspace, drop, view):
    qtbot.waitUntil(lambda: not umap_process().loading)
    window.trainer.pace, seen = 60, []
    view.shown.connect(lambda: view.map and view.map not in seen and seen.append(view.map))
    drop("classroom-en.txt")
    qtbot.waitUntil(lambda: len(seen) >= 2)
    assert workspace.current.training
    assert {(each.method, each.draft) for each in seen} == {("umap", True)}


def test_dragging_pans_and_the_wheel_zooms_about_the_pointer(
    qtbot, workspace, mapped, rest, view, press
):
    home = view.point_of("ant0")
    drag(qtbot, view, [(100, 100), (120, 110), (140, 130)])
    rest()
    at = view.point_of("ant0")
    assert (at - home, workspace.query) == (QPoint(40, 30), "")
    far = view.point_of("bee0") - at
    rest_of_it = (Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False)
    QApplication.sendEvent(view, QWheelEvent(at, at, QPoint(), QPoint(0, 360), *rest_of_it))
    rest()
    assert (view.point_of("ant0") - at).manhattanLength() <= 2
    assert (view.point_of("bee0") - at).manhattanLength() > 2 * far.manhattanLength()
    press("Show the whole map")
    assert view.point_of("ant0") == home


def test_the_keyboard_pans_zooms_picks_and_lassoes(qtbot, workspace, mapped, rest, view):
    def key(*pressed):
        qtbot.keyClick(view, *pressed)
        rest()

    home, zoom = view.point_of("ant0"), view.scene.camera.zoom
    key(Qt.Key_Left)
    assert view.point_of("ant0").x() > home.x()
    key(Qt.Key_Plus)
    assert view.scene.camera.zoom > zoom
    key(Qt.Key_Home)
    key(Qt.Key_Return)
    key(Qt.Key_A, Qt.ControlModifier)
    assert workspace.query in mapped.vectors
    assert workspace.lasso == mapped.vectors.words
    key(Qt.Key_Escape)
    assert (view.point_of("ant0"), workspace.query, workspace.lasso) == (home, "", [])


def test_hovering_over_a_word_tells_its_count(qtbot, mapped, view):
    names = len(view.scene.atlas.named)
    point = np.flatnonzero(view.scene.opacity[names:])[0]
    qtbot.mouseMove(view, label_of(view, names + point))
    word, facts = [each.text() for each in view.findChildren(QLabel) if each.isVisible()]
    assert word == view.map.words[point]
    assert f"seen {mapped.vectors.counts[point]:,}×" in facts


def test_a_cluster_is_reached_from_the_list_or_by_its_name(qtbot, mapped, rest, view, find, choose):
    def in_view():
        shown = ((view.scene.pixels > 0) & (view.scene.pixels < view.scene.size)).all(axis=1)
        return set(view.map.clusters.of[shown].tolist())

    qtbot.mouseClick(view, Qt.LeftButton, pos=label_of(view, 1))
    rest()
    assert in_view() == {1}
    assert view.scene.marks.words.keys() >= {view.map.clusters.names[1].split()[0]}
    assert find("Clusters").itemText(2) == view.map.clusters.names[2]
    choose("Clusters", 2)
    assert in_view() == {2}


def test_a_lasso_lists_its_words_and_maps_them_alone(qtbot, workspace, mapped, view, find, press):
    whole, cows = view.map, [word for word in view.map.words if word.startswith("cow")]
    press("Lasso")
    drag(qtbot, view, around(view, "cow"))
    assert workspace.lasso == cows
    assert find("Words in the lasso").isVisible()
    press("Map these alone")
    assert (view.map.words, workspace.lasso) == (cows, [])
    press("Back to all words")
    assert view.map is whole
    drag(qtbot, view, around(view, "bee"), Qt.ShiftModifier)
    assert {word[:3] for word in workspace.lasso} == {"bee"}


def test_pca_is_one_click_away_and_keeps_the_clusters(mapped, view, press):
    umap = view.map
    press("PCA")
    assert view.footnote() == "PCA · all 280 words"
    assert view.map.clusters.names == umap.clusters.names
    press("UMAP")
    assert view.map is umap


def test_the_settings_narrow_and_widen_the_map_and_any_word_can_be_shown(
    qtbot, workspace, mapped, rest, view, find, press
):
    press("Map settings")
    find("Words on the map").setValue(100)
    find("Neighbours per word").setValue(5)
    find("Minimum distance").setValue(0.2)
    workspace.select("doe69")
    rest()
    settings = mapped.timeline.settings
    assert (len(view.map), settings.neighbours, settings.min_dist) == (100, 5, 0.2)
    assert view.scene.marks.words["doe69"].point is None
    assert "doe69" in view.scene.mark_boxes
    press("Map every word")
    assert view.scene.marks.words["doe69"].point == 279


def test_word_pairs_become_the_axes(qtbot, workspace, notices, mapped, rest, view, find, press):
    def enter(name, word):
        find(name).setText(word)
        qtbot.keyClick(find(name), Qt.Key_Return)
        rest()

    workspace.select("bee0 - ant0 + cow0")
    assert view.scene.marks.arrows[0] == ("ant0", "bee0")
    press("Axes")
    assert view.map.axes == ("ant0", "cow0", "ant0", "bee0")
    enter("Right word", "DOE1")
    assert view.point_of("ant5").x() < view.scene.camera.offset[0] < view.point_of("doe5").x()
    enter("Top word", "unicorn")
    assert "unicorn" in notices[-1]
    assert view.map.axes == ("ant0", "doe1", "ant0", "bee0")


def test_colour_shows_frequency_or_the_groups_in_a_file(
    mapped, view, find, choose, notices, monkeypatch, qtbot, tmp_path
):
    choose("Colour by", 1)
    assert view.scene.atlas.colouring.shares.argmax() == 0
    path = tmp_path / "groups.tsv"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    path.write_text("yak\tcattle\n")
    choose("Colour by", 3)
    qtbot.waitUntil(lambda: any("None of the words" in notice for notice in notices))
    path.write_text("ant0\tinsects\nbee0\tinsects\ncow0\tcattle\n")
    choose("Colour by", 3)
    qtbot.waitUntil(lambda: find("Clusters").count() == 2)
    assert view.scene.atlas.colouring.groups.names == ["insects", "cattle"]


def test_exports_hold_the_selection_and_the_clusters(workspace, mapped, rest, export, tmp_path):
    workspace.select("doe69")
    rest()
    picture = export("Map as a picture…", tmp_path / "map.svg")
    assert ">doe69<" in picture
    assert "Word vectors from planted" in picture
    assert len(export("Clusters as CSV…", tmp_path / "clusters.csv").splitlines()) == 281


def test_an_empty_map_says_that_the_first_draft_is_being_made(mapped, workspace, view, rest):
    entry = Entry("second", mapped.vectors)
    workspace.add(entry)
    assert (view.map, view.status) == (None, "Making the map…")
    rest()
    assert view.status == ""


def test_labelled_pca_stands_in_until_umap_takes_over(
    qtbot, workspace, planted, rest, view, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(process.UmapProcess, "loading", True)
        workspace.add(planted)
        qtbot.waitUntil(lambda: view.map is not None)
        assert view.footnote().startswith("PCA")
        assert view.status == "UMAP is getting ready"
    rest()
    assert (view.map.method, view.status) == ("umap", "")


def test_when_umap_keeps_dying_the_user_is_told_and_gets_pca(
    workspace, notices, planted, rest, view, monkeypatch
):
    def die(*_):
        raise ChildProcessError

    monkeypatch.setattr(process.UmapProcess, "_ask", die)
    workspace.add(planted)
    rest()
    assert "UMAP stopped" in notices[-1]
    assert view.map.method == "pca"


def test_every_entry_is_mapped_and_the_view_follows_the_current_one(workspace, mapped, rest, view):
    other = Entry("two words", Vectors(["<b>", "小猫"], np.eye(2)))
    workspace.add(other, show=False)
    rest()
    assert other.timeline.map_at() is not None
    assert len(view.map) == 280
    workspace.remove(mapped)
    rest()
    assert view.map.words == ["<b>", "小猫"]
    assert view.scene.opacity.all()


def test_real_lettering_fits_the_room_that_labels_are_given(qapp):
    font = theme.font()
    font.setPixelSize(100)
    words = ["mammoth", "WWW", "illicit", "0123", "孙悟空", "жёлтый", "naïve", "groundhog"]
    real = [QFontMetricsF(font).horizontalAdvance(word) / 100 for word in words]
    assert (real < lettering.widths(words) + 0.35).all()
