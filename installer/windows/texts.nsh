; The installer's own sentences. NSIS brings the rest in each language.

!insertmacro MUI_LANGUAGE English
LangString WhereTo 0 "Kitchen Table will be installed for you alone, in the folder below. If you have an older version, this one replaces it and your games are kept."
LangString GamesStay 0 "Kitchen Table will be removed. Your games and players are kept, and will be there if you install it again."
LangString CloseIt 0 "Kitchen Table is open. Close it, then try again."
LangString TooOld 0 "Kitchen Table needs 64-bit Windows 10 or later."
LangString SavedGame 0 "Kitchen Table game"

!insertmacro MUI_LANGUAGE Polish
LangString WhereTo 0 "Gra Kitchen Table zostanie zainstalowana tylko dla Ciebie, w poniższym folderze. Jeśli masz starszą wersję, nowa ją zastąpi, a Twoje gry zostaną zachowane."
LangString GamesStay 0 "Gra Kitchen Table zostanie usunięta. Zapisane gry i gracze zostaną zachowani i wrócą po ponownej instalacji."
LangString CloseIt 0 "Gra Kitchen Table jest otwarta. Zamknij ją i spróbuj ponownie."
LangString TooOld 0 "Kitchen Table wymaga 64-bitowego systemu Windows 10 lub nowszego."
LangString SavedGame 0 "Gra Kitchen Table"

!insertmacro MUI_LANGUAGE Vietnamese
LangString WhereTo 0 "Kitchen Table sẽ được cài cho riêng bạn, vào thư mục bên dưới. Nếu bạn có bản cũ hơn, bản này sẽ thay thế nó và các ván chơi vẫn được giữ lại."
LangString GamesStay 0 "Kitchen Table sẽ được gỡ bỏ. Các ván chơi và người chơi vẫn được giữ lại cho lần cài sau."
LangString CloseIt 0 "Kitchen Table đang mở. Hãy đóng lại rồi thử lần nữa."
LangString TooOld 0 "Kitchen Table cần Windows 10 trở lên, bản 64-bit."
LangString SavedGame 0 "Ván chơi Kitchen Table"
