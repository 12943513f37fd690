"""Every colour, font and icon of the window, in light and dark, at desk and lecture-hall size."""

import sys
from dataclasses import asdict
from string import Template

import qtawesome
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontInfo, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from vecstudio.colours import DARK, LIGHT
from vecstudio.files import bundled
from vecstudio.messages import Message

FONT_PIXELS = 13
# Named, since Qt's own fallback may take Japanese letter forms, or the first weight that it met.
CHINESE_FAMILY = {"darwin": "PingFang SC", "win32": "Microsoft YaHei UI"}.get(
    sys.platform, "Noto Sans CJK SC"
)
PRESENTATION_SCALE = 1.35
SCHEMES = {
    "system": Message("Same as the system"),
    "light": Message("Light"),
    "dark": Message("Dark"),
}


class Theme(QObject):
    """The look in force. Whatever paints itself repaints on `changed`."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT
        self.scale = 1.0
        self._inks: dict[str, QColor] = {}  # shared with the icons, and recoloured in place

    def px(self, pixels: float) -> int:
        """Return a length that grows in presentation mode."""
        return round(pixels * self.scale)

    def font(self, size: float = 1.0, *, bold: bool = False) -> QFont:
        """Return the window's font at `size` times its usual height."""
        font = QApplication.font()
        font.setFamilies([QFontInfo(font).family(), CHINESE_FAMILY])
        font.setPixelSize(self.px(FONT_PIXELS * size))
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        return font

    def icon(self, name: str, colour: str = "text") -> QIcon:
        """Return a Material Design icon that keeps to the named one of `Colours`."""
        return qtawesome.icon(
            f"mdi6.{name}", color=self._ink(colour), color_disabled=self._ink("border")
        )

    def apply(self, scheme: str = "system", *, presenting: bool = False) -> None:
        """Restyle the app as "light", "dark" or "system"."""
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
        colours = DARK if scheme == "dark" or (scheme == "system" and system_is_dark) else LIGHT
        scale = PRESENTATION_SCALE if presenting else 1.0
        if app.styleSheet() and (colours, scale) == (self.colours, self.scale):
            return
        self.colours, self.scale = colours, scale
        for name, ink in self._inks.items():
            ink.setRgba(QColor(getattr(colours, name)).rgba())
        app.setStyleSheet("")  # replacing one sheet by another directly takes four times as long
        app.setPalette(self._palette())
        app.setFont(self.font())
        app.setStyleSheet(self._style_sheet())
        self.changed.emit()

    def _ink(self, name: str) -> QColor:
        return self._inks.setdefault(name, QColor(getattr(self.colours, name)))

    def _palette(self) -> QPalette:
        colours, role = self.colours, QPalette.ColorRole
        palette = QPalette(QColor(colours.window))
        for colour, roles in [
            (colours.surface, [role.Base, role.Button, role.ToolTipBase]),
            (colours.grid, [role.AlternateBase]),
            (colours.text, [role.Text, role.WindowText, role.ButtonText, role.ToolTipText]),
            (colours.muted, [role.PlaceholderText]),
            (colours.accent, [role.Highlight, role.Link, role.Accent]),
            (colours.on_accent, [role.HighlightedText]),
        ]:
            for each in roles:
                palette.setColor(each, QColor(colour))
        faded = QColor(colours.muted)
        faded.setAlpha(130)
        for each in (role.Text, role.WindowText, role.ButtonText):
            palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
        return palette

    def _style_sheet(self) -> str:
        resources = bundled("resources")
        sizes = {"small": 0.92, "normal": 1, "large": 1.25, "huge": 2.2}
        return Template((resources / "style.qss").read_text(encoding="utf-8")).substitute(
            asdict(self.colours),
            icons=(resources / "icons").as_posix(),
            **{name: f"{self.px(FONT_PIXELS * size)}px" for name, size in sizes.items()},
        )


theme = Theme()
