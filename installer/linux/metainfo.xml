<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id is made from a domain. The project has none, so this uses a reserved one. -->
  <id>example.kitchentable.KitchenTable</id>
  <name>Kitchen Table</name>
  <summary>Two tabletop games for one shared laptop</summary>
  <summary xml:lang="pl">Dwie gry stołowe przy jednym laptopie</summary>
  <summary xml:lang="vi">Hai trò chơi cho cả nhà trên một máy tính</summary>
  <developer_name>The Kitchen Table developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND CC-BY-SA-4.0 AND OFL-1.1</project_license>
  <description>
    <p>
      Throw ten letter dice and make the best noun before the sand runs out, or mark numbers on
      your cards and chain the bonuses. There are computer players and a coach, and every move is
      saved. You can also play on your own phones.
    </p>
    <p xml:lang="pl">
      Rzuć dziesięcioma kośćmi z literami i ułóż najlepszy rzeczownik, zanim przesypie się piasek,
      albo skreślaj liczby na kartach i łącz premie. Są gracze komputerowi i trener, a każdy ruch
      zapisuje się sam. Można też grać na własnych telefonach.
    </p>
    <p xml:lang="vi">
      Gieo mười xúc xắc chữ và ghép danh từ hay nhất trước khi cát chảy hết, hoặc gạch số trên thẻ
      và nối các phần thưởng. Có người chơi máy và huấn luyện viên, và mọi nước đi đều được lưu.
      Mỗi người cũng có thể chơi trên điện thoại của mình.
    </p>
  </description>
  <launchable type="desktop-id">kitchen-table.desktop</launchable>
  <provides>
    <binary>kitchen-table</binary>
    <mediatype>application/x-kitchen-table-game</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DAY@"/>
  </releases>
</component>
