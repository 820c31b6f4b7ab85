"""The baseline: an empty PySide6 window of the game's size."""

from PySide6.QtWidgets import QApplication, QWidget

if __name__ == "__main__":
    qt = QApplication([])
    window = QWidget()
    window.resize(1366, 700)
    window.show()
    qt.exec()
