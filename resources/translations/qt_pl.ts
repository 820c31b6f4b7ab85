<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Alias</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Dysk</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Plik</translation>
    </message>
    <message>
        <source>File Folder</source>
        <translation>Folder plików</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Skrót</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nieznany</translation>
    </message>
</context>
<context>
    <name>QCupsJobWidget</name>
    <message>
        <source>&amp;Billing information:</source>
        <translation>Dane do &amp;rozliczeń:</translation>
    </message>
    <message>
        <source>&amp;End:</source>
        <translation>&amp;Koniec:</translation>
    </message>
    <message>
        <source>&amp;Start:</source>
        <translation>&amp;Początek:</translation>
    </message>
    <message>
        <source>Day (06:00 to 17:59)</source>
        <translation>Dzień (od 06:00 do 17:59)</translation>
    </message>
    <message>
        <source>Job &amp;priority:</source>
        <translation>Pr&amp;iorytet zadania:</translation>
    </message>
    <message>
        <source>Night (18:00 to 05:59)</source>
        <translation>Noc (od 18:00 do 05:59)</translation>
    </message>
    <message>
        <source>Scheduled &amp;printing:</source>
        <translation>&amp;Czas drukowania:</translation>
    </message>
    <message>
        <source>Second Shift (16:00 to 23:59)</source>
        <translation>Druga zmiana (od 16:00 do 23:59)</translation>
    </message>
    <message>
        <source>Third Shift (00:00 to 07:59)</source>
        <translation>Trzecia zmiana (od 00:00 do 07:59)</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Szukaj w:</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>Pliki &amp;typu:</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Zapisz jako</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Zapisz</translation>
    </message>
</context>
<context>
    <name>QPageSetupWidget</name>
    <message>
        <source>Landscape</source>
        <translation>Poziomo</translation>
    </message>
    <message>
        <source>Page &amp;order:</source>
        <translation>&amp;Kolejność stron:</translation>
    </message>
    <message>
        <source>Pages &amp;per sheet:</source>
        <translation>&amp;Stron na arkusz:</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Pionowo</translation>
    </message>
</context>
<context>
    <name>QPageSize</name>
    <message>
        <source>Double Postcard</source>
        <translation>Pocztówka podwójna</translation>
    </message>
    <message>
        <source>Postcard</source>
        <translation>Pocztówka</translation>
    </message>
    <message>
        <source>Envelope B4</source>
        <translation>Koperta B4</translation>
    </message>
    <message>
        <source>Envelope B5</source>
        <translation>Koperta B5</translation>
    </message>
    <message>
        <source>Envelope B6</source>
        <translation>Koperta B6</translation>
    </message>
    <message>
        <source>Envelope C0</source>
        <translation>Koperta C0</translation>
    </message>
    <message>
        <source>Envelope C1</source>
        <translation>Koperta C1</translation>
    </message>
    <message>
        <source>Envelope C2</source>
        <translation>Koperta C2</translation>
    </message>
    <message>
        <source>Envelope C3</source>
        <translation>Koperta C3</translation>
    </message>
    <message>
        <source>Envelope C4</source>
        <translation>Koperta C4</translation>
    </message>
    <message>
        <source>Envelope C5</source>
        <translation>Koperta C5</translation>
    </message>
    <message>
        <source>Envelope C6</source>
        <translation>Koperta C6</translation>
    </message>
    <message>
        <source>Envelope C65</source>
        <translation>Koperta C65</translation>
    </message>
    <message>
        <source>Envelope C7</source>
        <translation>Koperta C7</translation>
    </message>
    <message>
        <source>Envelope Chou 3</source>
        <translation>Koperta Chou 3</translation>
    </message>
    <message>
        <source>Envelope Chou 4</source>
        <translation>Koperta Chou 4</translation>
    </message>
    <message>
        <source>Envelope DL</source>
        <translation>Koperta DL</translation>
    </message>
    <message>
        <source>Envelope Invite</source>
        <translation>Koperta na zaproszenie</translation>
    </message>
    <message>
        <source>Envelope Italian</source>
        <translation>Koperta włoska</translation>
    </message>
    <message>
        <source>Envelope Kaku 2</source>
        <translation>Koperta Kaku 2</translation>
    </message>
    <message>
        <source>Envelope Kaku 3</source>
        <translation>Koperta Kaku 3</translation>
    </message>
    <message>
        <source>Envelope Monarch</source>
        <translation>Koperta Monarch</translation>
    </message>
    <message>
        <source>Envelope PRC 1</source>
        <translation>Koperta PRC 1</translation>
    </message>
    <message>
        <source>Envelope PRC 10</source>
        <translation>Koperta PRC 10</translation>
    </message>
    <message>
        <source>Envelope PRC 2</source>
        <translation>Koperta PRC 2</translation>
    </message>
    <message>
        <source>Envelope PRC 3</source>
        <translation>Koperta PRC 3</translation>
    </message>
    <message>
        <source>Envelope PRC 4</source>
        <translation>Koperta PRC 4</translation>
    </message>
    <message>
        <source>Envelope PRC 5</source>
        <translation>Koperta PRC 5</translation>
    </message>
    <message>
        <source>Envelope PRC 6</source>
        <translation>Koperta PRC 6</translation>
    </message>
    <message>
        <source>Envelope PRC 7</source>
        <translation>Koperta PRC 7</translation>
    </message>
    <message>
        <source>Envelope PRC 8</source>
        <translation>Koperta PRC 8</translation>
    </message>
    <message>
        <source>Envelope PRC 9</source>
        <translation>Koperta PRC 9</translation>
    </message>
    <message>
        <source>Envelope Personal</source>
        <translation>Koperta osobista</translation>
    </message>
    <message>
        <source>Envelope US 10</source>
        <translation>Koperta US 10</translation>
    </message>
    <message>
        <source>Envelope US 11</source>
        <translation>Koperta US 11</translation>
    </message>
    <message>
        <source>Envelope US 12</source>
        <translation>Koperta US 12</translation>
    </message>
    <message>
        <source>Envelope US 14</source>
        <translation>Koperta US 14</translation>
    </message>
    <message>
        <source>Envelope US 9</source>
        <translation>Koperta US 9</translation>
    </message>
    <message>
        <source>Envelope You 4</source>
        <translation>Koperta You 4</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>Save</source>
        <translation>Zapisz</translation>
    </message>
</context>
<context>
    <name>QPrintDialog</name>
    <message>
        <source>%1 does not follow the correct syntax. Please use ',' to separate ranges and pages, '-' to define ranges and make sure ranges do not intersect with each other.</source>
        <translation>Zapis %1 jest błędny. Strony oddzielaj znakiem „,”, a zakresy zapisuj ze znakiem „-”. Zakresy nie mogą na siebie zachodzić.</translation>
    </message>
    <message>
        <source>Duplex Settings Conflicts</source>
        <translation>Sprzeczne ustawienia druku dwustronnego</translation>
    </message>
    <message>
        <source>Invalid Pages Definition</source>
        <translation>Błędny wybór stron</translation>
    </message>
    <message>
        <source>There are conflicts in duplex settings. Do you want to fix them?</source>
        <translation>Ustawienia druku dwustronnego są sprzeczne. Chcesz je poprawić?</translation>
    </message>
</context>
<context>
    <name>QPrintPropertiesDialog</name>
    <message>
        <source>Advanced Option Conflicts</source>
        <translation>Sprzeczne opcje zaawansowane</translation>
    </message>
    <message>
        <source>Page Setup Conflicts</source>
        <translation>Sprzeczne ustawienia strony</translation>
    </message>
    <message>
        <source>There are conflicts in page setup options. Do you want to fix them?</source>
        <translation>Ustawienia strony są sprzeczne. Chcesz je poprawić?</translation>
    </message>
    <message>
        <source>There are conflicts in some advanced options. Do you want to fix them?</source>
        <translation>Niektóre opcje zaawansowane są sprzeczne. Chcesz je poprawić?</translation>
    </message>
</context>
<context>
    <name>QPrintPropertiesWidget</name>
    <message>
        <source>Advanced</source>
        <translation>Zaawansowane</translation>
    </message>
    <message>
        <source>There are conflicts in some options. Please fix them.</source>
        <translation>Niektóre opcje są sprzeczne. Popraw je.</translation>
    </message>
</context>
<context>
    <name>QPrintSettingsOutput</name>
    <message>
        <source>Collate</source>
        <translation>Sortuj kopie</translation>
    </message>
    <message>
        <source>Double Sided Printing</source>
        <translation>Druk dwustronny</translation>
    </message>
    <message>
        <source>Long side binding</source>
        <translation>Wzdłuż długiego boku</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wyłączony</translation>
    </message>
    <message>
        <source>Page &amp;Set:</source>
        <translation>&amp;Zestaw stron:</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
    <message>
        <source>Short side binding</source>
        <translation>Wzdłuż krótkiego boku</translation>
    </message>
    <message>
        <source>Specify pages or ranges separated by commas. Ranges are specified by two numbers separated by a hyphen. E.g: 3,5-7,9 prints pages 3, 5, 6, 7 and 9.</source>
        <translation>Podaj strony lub zakresy, oddzielone przecinkami. Zakres to dwie liczby z kreską. Na przykład 3,5-7,9 drukuje strony 3, 5, 6, 7 i 9.</translation>
    </message>
</context>
</TS>
