import csv

from vecstudio.settings import PREDICTING, Settings
from vecstudio.training import suggest
from vecstudio.workspace import Entry
from vecstudio.workspace.comparison import (
    grouped,
    groups,
    overlays,
    sweep,
    table,
    write_comparison,
    write_curves,
)


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_a_sweep_holds_the_shared_settings_fixed_over_all_pairs(corpus):
    filled = [suggest(corpus, each) for each in sweep(corpus, Settings(dim=12), PREDICTING)]
    assert len({(each.model, each.objective) for each in filled}) == 15
    assert len({(each.dim, each.window, each.epochs, each.min_count) for each in filled}) == 1
    assert filled[0].dim == 12


def test_only_comparable_losses_share_a_group_or_an_axis(make_entry):
    negative, wide = make_entry("negative"), make_entry("wide", window=3)
    nce, glove = make_entry("nce", objective="nce"), make_entry("glove", model="glove")
    entries = [negative, glove, wide, nce, Entry("imported", negative.vectors)]
    assert groups(entries) == {negative: "A", wide: "B", nce: "A"}
    assert grouped(entries)[:4] == [negative, nce, wide, glove]
    assert [list(each) for each in overlays(entries, held_out=True)] == [[negative, nce], [wide]]
    assert [len(each) for each in overlays(entries, held_out=False)] == [1, 1, 1, 1]


def test_the_table_marks_differences_and_each_groups_best(make_entry):
    entries = [make_entry(epochs=1), make_entry(epochs=200), make_entry(epochs=1, window=3)]
    columns = {str(column.title): column for column in table(entries)}
    assert (columns["Epochs"].marked, columns["Window"].marked) == ({1}, {2})
    assert columns["Held-out loss"].marked == {1}
    assert not columns["Seed"].telling


def test_the_setting_that_was_changed_comes_before_those_that_were_not(make_entry):
    shown = [str(each.title) for each in table([make_entry(), make_entry(seed=2)]) if each.telling]
    assert shown[shown.index("Seconds") + 1] == "Seed"


def test_imported_vectors_show_their_dimensions_and_unlike_coverage(make_entry):
    vectors = make_entry(dim=7).vectors
    entries = [Entry("a", vectors, scores={"men": 0.3}, coverage={"men": n}) for n in (0.08, 0.5)]
    shown = {str(each.title): each.values for each in table(entries) if each.telling}
    assert (shown["Dimensions"], shown["Covered"]) == ([7, 7], [0.08, 0.5])


def test_csv_holds_every_run_and_no_name_runs_as_a_formula(make_entry, tmp_path):
    entries = [make_entry("=1+1"), make_entry("小猫", model="glove")]
    entries[0].scores["analogies"] = 0.25
    write_comparison(tmp_path / "runs.csv", table(entries))
    write_curves(tmp_path / "curves.csv", entries)
    runs, curves = read_csv(tmp_path / "runs.csv"), read_csv(tmp_path / "curves.csv")
    assert [(row["Run"], row["analogies"]) for row in runs] == [("'=1+1", "0.25"), ("小猫", "")]
    assert float(runs[0]["Held-out loss"]) == entries[0].run.curve[-1].held_out_loss
    assert len(curves) == sum(len(entry.run.curve) for entry in entries)
    assert float(curves[-1]["train_loss"]) == entries[1].run.curve[-1].train_loss
