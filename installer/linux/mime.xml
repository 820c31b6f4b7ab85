<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kitchen-table-game">
    <comment>Kitchen Table game</comment>
    <comment xml:lang="pl">Gra Kitchen Table</comment>
    <comment xml:lang="vi">Ván chơi Kitchen Table</comment>
    <sub-class-of type="application/json"/>
    <icon name="kitchen-table"/>
    <glob pattern="*.ktgame"/>
  </mime-type>
</mime-info>
