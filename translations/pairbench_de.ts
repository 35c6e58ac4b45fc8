<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>pairbench::AnnotationEditor</name>
    <message>
        <source>Label</source>
        <translation>Etikett</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>What a reader should know; reports show it</source>
        <translation>Was Lesende wissen sollten; Berichte zeigen es</translation>
    </message>
    <message>
        <source>The note was not saved</source>
        <translation>Die Notiz wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>pairbench::ArmsSection</name>
    <message>
        <source>Goal, matrix, environments and wrappers</source>
        <translation>Ziel, Matrix, Umgebungen und Wrapper</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Builds</translation>
    </message>
    <message>
        <source>Git revisions</source>
        <translation>Git-Revisionen</translation>
    </message>
    <message>
        <source>Best of settings</source>
        <translation>Beste Einstellung</translation>
    </message>
    <message>
        <source>Just one build</source>
        <translation>Nur ein Build</translation>
    </message>
    <message>
        <source>where the other arm left the main branch</source>
        <translation>wo die andere Variante den Hauptzweig verließ</translation>
    </message>
    <message>
        <source>with uncommitted edits</source>
        <translation>mit nicht committeten Änderungen</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>a path, a value, or [two, words]</source>
        <translation>ein Pfad, ein Wert oder [zwei, Wörter]</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>The arm&apos;s name</source>
        <translation>Name der Variante</translation>
    </message>
    <message>
        <source>That name is taken, or has more than letters, digits, _ and -.</source>
        <translation>Dieser Name ist vergeben oder enthält mehr als Buchstaben, Ziffern, _ und -.</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>Weitere hinzufügen</translation>
    </message>
    <message>
        <source>Add a variable…</source>
        <translation>Variable hinzufügen…</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>Its name, which a command writes in braces:</source>
        <translation>Ihr Name, den ein Befehl in geschweifte Klammern setzt:</translation>
    </message>
</context>
<context>
    <name>pairbench::BisectView</name>
    <message>
        <source>Commits left: %1</source>
        <translation>Verbleibende Commits: %1</translation>
    </message>
    <message>
        <source>Which commit changed it?</source>
        <translation>Welcher Commit hat es verändert?</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>a slowdown</source>
        <translation>eine Verlangsamung</translation>
    </message>
    <message>
        <source>a gain</source>
        <translation>einen Gewinn</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>the one that changed most</source>
        <translation>der mit der größten Änderung</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>all; or such as BM_Sort/*</source>
        <translation>alle; oder etwa BM_Sort/*</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>those that the plan gates</source>
        <translation>die, für die der Plan eine Grenze setzt</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>&amp;Bisect</source>
        <translation>&amp;Bisektion</translation>
    </message>
    <message>
        <source>Steps of the bisection</source>
        <translation>Schritte der Bisektion</translation>
    </message>
    <message>
        <source>Find the commit</source>
        <translation>Den Commit finden</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Why? Find the Function</source>
        <translation>&amp;Warum? Funktion finden</translation>
    </message>
</context>
<context>
    <name>pairbench::CampaignForms</name>
    <message>
        <source>Name, stopping and judging</source>
        <translation>Name, Abbruch und Urteil</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>SSH and Slurm</source>
        <translation>SSH und Slurm</translation>
    </message>
    <message>
        <source>Shared variables, set-up, secrets and inputs</source>
        <translation>Gemeinsame Variablen, Einrichtung, Geheimnisse und Eingaben</translation>
    </message>
</context>
<context>
    <name>pairbench::CampaignView</name>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>S&amp;topp</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>A&amp;dd Pairs…</source>
        <translation>Paare &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Find the &amp;Commit</source>
        <translation>&amp;Commit finden</translation>
    </message>
    <message>
        <source>Run &amp;Only This</source>
        <translation>&amp;Nur diesen</translation>
    </message>
    <message>
        <source>Run &amp;Again</source>
        <translation>&amp;Erneut</translation>
    </message>
    <message>
        <source>The selected row&apos;s workload, as a new campaign</source>
        <translation>Der Workload der gewählten Zeile, als neue Kampagne</translation>
    </message>
    <message>
        <source>The plan and the commits as they were, as a new campaign</source>
        <translation>Plan und Commits wie damals, als neue Kampagne</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>&amp;Zeitleiste</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>It is on the clipboard.</source>
        <translation>Es liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Copy for a Pull &amp;Request</source>
        <translation>Für einen Pull &amp;Request kopieren</translation>
    </message>
    <message>
        <source>Copy Its Co&amp;mmands</source>
        <translation>&amp;Befehle kopieren</translation>
    </message>
    <message>
        <source>Open Its P&amp;lan</source>
        <translation>P&amp;lan öffnen</translation>
    </message>
    <message>
        <source>Label and &amp;Note</source>
        <translation>Etikett und N&amp;otiz</translation>
    </message>
    <message>
        <source>P&amp;in as Baseline</source>
        <translation>Als Basis an&amp;heften</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Verifizieren</translation>
    </message>
    <message>
        <source>&amp;Fetch Its Large Outputs</source>
        <translation>&amp;Große Ausgaben holen</translation>
    </message>
    <message>
        <source>Move to the Tras&amp;h</source>
        <translation>In den Papier&amp;korb</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Retr&amp;y This</source>
        <translation>&amp;Neuer Versuch</translation>
    </message>
    <message>
        <source>The plan has changed</source>
        <translation>Der Plan hat sich geändert</translation>
    </message>
    <message>
        <source>%1 has changed since this campaign. Run the old plan all the same, or open the new one?</source>
        <translation>%1 hat sich seit dieser Kampagne geändert. Trotzdem den alten Plan ausführen oder den neuen öffnen?</translation>
    </message>
    <message>
        <source>Where is this plan&apos;s folder on this machine?</source>
        <translation>Wo liegt der Ordner dieses Plans auf diesem Rechner?</translation>
    </message>
    <message>
        <source>The pin was not changed</source>
        <translation>Die Anheftung wurde nicht geändert</translation>
    </message>
    <message>
        <source>✔ Its files are intact, and its verdict follows from its runs.</source>
        <translation>✔ Ihre Dateien sind unversehrt, und ihr Urteil folgt aus ihren Läufen.</translation>
    </message>
    <message>
        <source>The campaign is not intact</source>
        <translation>Die Kampagne ist nicht unversehrt</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>„%1“ in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation>Nicht alles wurde gelöscht</translation>
    </message>
    <message>
        <source>Queued: %1</source>
        <translation>In der Warteschlange: %1</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Kampagne</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Checking programs and devices…</source>
        <translation>Programme und Geräte werden geprüft…</translation>
    </message>
    <message>
        <source>It waits in the queue.</source>
        <translation>Es wartet in der Warteschlange.</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>Nichts wurde ausgeführt.</translation>
    </message>
    <message>
        <source>Running quietly: %1</source>
        <translation>Läuft im Ruhemodus: %1</translation>
    </message>
    <message>
        <source>Paused: %1</source>
        <translation>Pausiert: %1</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>Läuft: %1</translation>
    </message>
    <message>
        <source>Running in another process: %1</source>
        <translation>Läuft in einem anderen Prozess: %1</translation>
    </message>
    <message>
        <source>Nothing is drawn until the campaign pauses or ends.</source>
        <translation>Bis die Kampagne pausiert oder endet, wird nichts gezeichnet.</translation>
    </message>
    <message>
        <source>&amp;Why? Find the Function</source>
        <translation>&amp;Warum? Funktion finden</translation>
    </message>
    <message>
        <source>Find the function: %1</source>
        <translation>Funktion finden: %1</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
</context>
<context>
    <name>pairbench::ClosingChart</name>
    <message>
        <source>The interval, pair by pair</source>
        <translation>Das Intervall, Paar für Paar</translation>
    </message>
</context>
<context>
    <name>pairbench::DestinationBar</name>
    <message>
        <source>Host</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>this machine, or an SSH host</source>
        <translation>dieser Rechner oder ein SSH-Host</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Ausführen auf</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etikett</translation>
    </message>
    <message>
        <source>a GPU, else the CPU</source>
        <translation>eine GPU, sonst die CPU</translation>
    </message>
    <message>
        <source>every free GPU</source>
        <translation>jede freie GPU</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>CPU: %1</translation>
    </message>
</context>
<context>
    <name>pairbench::DevicesPanel</name>
    <message>
        <source>Used by</source>
        <translation>Genutzt von</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>Dieser Rechner wird untersucht…</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>The GPU to test</source>
        <translation>Die zu prüfende GPU</translation>
    </message>
    <message>
        <source>Checks in under a minute that sensors, pins and verdicts work on the GPU.</source>
        <translation>Prüft in unter einer Minute, ob Sensoren, Bindung und Urteile auf der GPU funktionieren.</translation>
    </message>
    <message>
        <source>No GPU was found.</source>
        <translation>Es wurde keine GPU gefunden.</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Erneut prüfen</translation>
    </message>
    <message>
        <source>Self-test…</source>
        <translation>Selbsttest…</translation>
    </message>
</context>
<context>
    <name>pairbench::DiffView</name>
    <message>
        <source>&amp;Comparison</source>
        <translation>&amp;Vergleich</translation>
    </message>
    <message>
        <source>Every metric</source>
        <translation>Alle Metriken</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>Nach Namen filtern</translation>
    </message>
    <message>
        <source>Unpaired comparison</source>
        <translation>Ungepaarter Vergleich</translation>
    </message>
    <message>
        <source>&amp;Measure These in Pairs</source>
        <translation>In &amp;Paaren messen</translation>
    </message>
    <message>
        <source>&amp;Copy as Markdown</source>
        <translation>Als Markdown &amp;kopieren</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Choose a campaign or a file</source>
        <translation>Kampagne oder Datei wählen</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>Datei…</translation>
    </message>
    <message>
        <source>Choose a result file</source>
        <translation>Ergebnisdatei wählen</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Unit of a file that states none</source>
        <translation>Einheit einer Datei, die keine nennt</translation>
    </message>
</context>
<context>
    <name>pairbench::EntryForm</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>application: the source may differ; libraries and compiler may not</source>
        <translation>application: der Quelltext darf abweichen, Bibliotheken und Compiler nicht</translation>
    </message>
    <message>
        <source>runtime: libraries and compiler may differ; the source may not</source>
        <translation>runtime: Bibliotheken und Compiler dürfen abweichen, der Quelltext nicht</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>what is run</source>
        <translation>was ausgeführt wird</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>a name or a hash, or “none”</source>
        <translation>ein Name, ein Hash oder „none“</translation>
    </message>
    <message>
        <source>Timed scope</source>
        <translation>Gemessener Teil</translation>
    </message>
    <message>
        <source>such as: kernel only</source>
        <translation>etwa: nur der Kernel</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>a name or a hash</source>
        <translation>ein Name oder ein Hash</translation>
    </message>
    <message>
        <source>Cache state</source>
        <translation>Cache-Zustand</translation>
    </message>
    <message>
        <source>such as: warm</source>
        <translation>etwa: warm</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>Speicherzuteilung</translation>
    </message>
    <message>
        <source>such as: preallocated</source>
        <translation>etwa: vorab zugeteilt</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>Fill with a file&apos;s hash…</source>
        <translation>Mit dem Hash einer Datei füllen…</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>from a checkout</source>
        <translation>aus einer Arbeitskopie</translation>
    </message>
    <message>
        <source>Source tree</source>
        <translation>Quellbaum</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>from a binary</source>
        <translation>aus einem Programm</translation>
    </message>
    <message>
        <source>Native libraries</source>
        <translation>Native Bibliotheken</translation>
    </message>
    <message>
        <source>from a runtime folder, if there is one</source>
        <translation>aus einem Laufzeitordner, falls vorhanden</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>from a compiler</source>
        <translation>aus einem Compiler</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>Toolchain</translation>
    </message>
    <message>
        <source>Rust toolchain</source>
        <translation>Rust-Toolchain</translation>
    </message>
    <message>
        <source>will do instead of the toolchain</source>
        <translation>genügt anstelle der Toolchain</translation>
    </message>
    <message>
        <source>Build variables</source>
        <translation>Build-Variablen</translation>
    </message>
    <message>
        <source>NAME=value on each line, if there are any</source>
        <translation>NAME=Wert je Zeile, falls vorhanden</translation>
    </message>
    <message>
        <source>Quality report</source>
        <translation>Qualitätsbericht</translation>
    </message>
    <message>
        <source>from a quality report</source>
        <translation>aus einem Qualitätsbericht</translation>
    </message>
    <message>
        <source>Report&apos;s hash</source>
        <translation>Hash des Berichts</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Builds</translation>
    </message>
    <message>
        <source>Fill the Baseline From</source>
        <translation>Basis füllen aus</translation>
    </message>
    <message>
        <source>Fill the Candidate From</source>
        <translation>Kandidat füllen aus</translation>
    </message>
    <message>
        <source>A Captured Identity…</source>
        <translation>Erfasste Identität…</translation>
    </message>
    <message>
        <source>A Binary…</source>
        <translation>Programm…</translation>
    </message>
    <message>
        <source>A Runtime Folder…</source>
        <translation>Laufzeitordner…</translation>
    </message>
    <message>
        <source>A Compiler…</source>
        <translation>Compiler…</translation>
    </message>
    <message>
        <source>A Checkout…</source>
        <translation>Arbeitskopie…</translation>
    </message>
    <message>
        <source>A Quality Report…</source>
        <translation>Qualitätsbericht…</translation>
    </message>
    <message>
        <source>Hash a file</source>
        <translation>Eine Datei hashen</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing was filled in</source>
        <translation>Es wurde nichts eingetragen</translation>
    </message>
    <message>
        <source>Checked against</source>
        <translation>Geprüft gegen</translation>
    </message>
    <message>
        <source>filled in from the check</source>
        <translation>wird aus der Prüfung ausgefüllt</translation>
    </message>
    <message>
        <source>filled in from the device</source>
        <translation>wird aus dem Gerät ausgefüllt</translation>
    </message>
</context>
<context>
    <name>pairbench::ErrorLabel</name>
    <message>
        <source>… and %1 more</source>
        <translation>… und %1 weitere</translation>
    </message>
</context>
<context>
    <name>pairbench::ExportDialog</name>
    <message>
        <source>Export results</source>
        <translation>Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>What it will write</source>
        <translation>Was geschrieben wird</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>A zip file with the plan, the manifest, every run with its logs, the telemetry, an HTML report and checksums.</source>
        <translation>Eine Zip-Datei mit dem Plan, dem Manifest, jedem Lauf samt Protokollen, der Telemetrie, einem HTML-Bericht und Prüfsummen.</translation>
    </message>
    <message>
        <source>A browser also shows its charts.</source>
        <translation>Ein Browser zeigt auch die Diagramme.</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>Exportiert nach %1</translation>
    </message>
</context>
<context>
    <name>pairbench::ExtendDialog</name>
    <message>
        <source>Add pairs</source>
        <translation>Paare hinzufügen</translation>
    </message>
    <message>
        <source>Only what is undecided gets more pairs, and only until it is decided.</source>
        <translation>Nur was unentschieden ist, bekommt weitere Paare, und nur bis es entschieden ist.</translation>
    </message>
    <message>
        <source>About %1 more (%2) should do.</source>
        <translation>Etwa %1 mehr (%2) sollten genügen.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>all; or such as BM_Sort/*</source>
        <translation>alle; oder etwa BM_Sort/*</translation>
    </message>
    <message>
        <source>Pairs, at most</source>
        <translation>Paare, höchstens</translation>
    </message>
    <message>
        <source>Seconds a workload</source>
        <translation>Sekunden je Workload</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
</context>
<context>
    <name>pairbench::FlameGraph</name>
    <message>
        <source>Flame graph: red costs more, green less, and grey is noise</source>
        <translation>Flammendiagramm: Rot kostet mehr, Grün weniger, Grau ist Rauschen</translation>
    </message>
</context>
<context>
    <name>pairbench::GitForm</name>
    <message>
        <source>Clear the cache</source>
        <translation>Cache leeren</translation>
    </message>
    <message>
        <source>Repository, kept files and cache</source>
        <translation>Repository, behaltene Dateien und Cache</translation>
    </message>
</context>
<context>
    <name>pairbench::IdentityView</name>
    <message>
        <source>Nothing that was recorded differs between the arms.</source>
        <translation>Die Varianten unterscheiden sich in nichts, was erfasst wurde.</translation>
    </message>
    <message>
        <source>What differs between the arms</source>
        <translation>Unterschiede zwischen den Varianten</translation>
    </message>
    <message>
        <source>executable</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>not known, as for a script or behind a wrapper</source>
        <translation>unbekannt, etwa bei einem Skript oder hinter einem Wrapper</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Build</translation>
    </message>
    <message>
        <source>Identity of the selected row&apos;s builds</source>
        <translation>Identität der Builds der gewählten Zeile</translation>
    </message>
    <message>
        <source>package %1</source>
        <translation>Paket %1</translation>
    </message>
</context>
<context>
    <name>pairbench::Inspector</name>
    <message>
        <source>It took %1 on %2.</source>
        <translation>Er dauerte %1 auf %2.</translation>
    </message>
    <message>
        <source>It does not count: %1.</source>
        <translation>Er zählt nicht: %1.</translation>
    </message>
    <message>
        <source>The reference&apos;s log</source>
        <translation>Das Protokoll der Referenz</translation>
    </message>
    <message>
        <source>The run&apos;s log</source>
        <translation>Das Protokoll des Laufs</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Protokolle</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Builds</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>Ordner öffnen</translation>
    </message>
</context>
<context>
    <name>pairbench::Library</name>
    <message>
        <source>pinned</source>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>Search campaigns</source>
        <translation>Kampagnen suchen</translation>
    </message>
    <message>
        <source>Reading the campaigns…</source>
        <translation>Kampagnen werden gelesen…</translation>
    </message>
    <message>
        <source>Compare these two</source>
        <translation>Beide vergleichen</translation>
    </message>
    <message>
        <source>New comparison</source>
        <translation>Neuer Vergleich</translation>
    </message>
    <message>
        <source>By name, label, note, commit, date or verdict</source>
        <translation>Nach Name, Etikett, Notiz, Commit, Datum oder Urteil</translation>
    </message>
    <message>
        <source>Plans and campaigns</source>
        <translation>Pläne und Kampagnen</translation>
    </message>
    <message>
        <source>Move to the Tras&amp;h</source>
        <translation>In den Papier&amp;korb</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>Verläufe</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>%1 weitere…</translation>
    </message>
    <message>
        <source>Your campaigns will be listed here.</source>
        <translation>Hier werden Ihre Kampagnen stehen.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts passt.</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Move the selected campaigns (%1) to the trash?</source>
        <translation>Die gewählten Kampagnen (%1) in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation>Nicht alles wurde gelöscht</translation>
    </message>
</context>
<context>
    <name>pairbench::LivePanel</name>
    <message>
        <source>The current run&apos;s log</source>
        <translation>Das Protokoll des aktuellen Laufs</translation>
    </message>
    <message>
        <source>Slurm tasks</source>
        <translation>Slurm-Tasks</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Waiting for the first run…</source>
        <translation>Warten auf den ersten Lauf…</translation>
    </message>
    <message>
        <source>The logs are copied from %1 when the campaign stops or ends.</source>
        <translation>Die Protokolle werden von %1 kopiert, wenn die Kampagne anhält oder endet.</translation>
    </message>
</context>
<context>
    <name>pairbench::LoadButton</name>
    <message>
        <source>Devices</source>
        <translation>Geräte</translation>
    </message>
    <message>
        <source>The devices, and what would disturb a measurement</source>
        <translation>Die Geräte, und was eine Messung stören würde</translation>
    </message>
</context>
<context>
    <name>pairbench::LogView</name>
    <message>
        <source>Nothing was printed.</source>
        <translation>Es wurde nichts ausgegeben.</translation>
    </message>
</context>
<context>
    <name>pairbench::MainWindow</name>
    <message>
        <source>Import results</source>
        <translation>Ergebnisse importieren</translation>
    </message>
    <message>
        <source>%1[*] – Pairbench</source>
        <translation>%1[*] – Pairbench</translation>
    </message>
    <message>
        <source>A campaign is running</source>
        <translation>Eine Kampagne läuft</translation>
    </message>
    <message>
        <source>It has work that is running or queued. Stop that first.</source>
        <translation>Dazu läuft oder wartet noch Arbeit. Stoppen Sie diese zuerst.</translation>
    </message>
    <message>
        <source>Quit? It goes on without this window, and Resume follows it again.</source>
        <translation>Beenden? Sie läuft ohne dieses Fenster weiter, und „Fortsetzen“ verfolgt sie wieder.</translation>
    </message>
    <message>
        <source>Stop it and quit? Finished pairs are kept, and it can be resumed.</source>
        <translation>Stoppen und beenden? Fertige Paare bleiben erhalten, und sie lässt sich fortsetzen.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Comparison</source>
        <translation>&amp;Neuer Vergleich</translation>
    </message>
    <message>
        <source>&amp;Open a Plan…</source>
        <translation>Plan &amp;öffnen…</translation>
    </message>
    <message>
        <source>Open plan</source>
        <translation>Plan öffnen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>&amp;Import Results…</source>
        <translation>Ergebnisse &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>&amp;Ordner importieren…</translation>
    </message>
    <message>
        <source>Compare &amp;Two Results…</source>
        <translation>&amp;Zwei Ergebnisse vergleichen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Search Campaigns</source>
        <translation>&amp;Kampagnen suchen</translation>
    </message>
    <message>
        <source>&amp;Go to the Document</source>
        <translation>&amp;Zum Dokument</translation>
    </message>
    <message>
        <source>&amp;Quiet Mode: Draw Nothing While It Runs</source>
        <translation>Ruhe&amp;modus: während des Laufs nichts zeichnen</translation>
    </message>
    <message>
        <source>The &amp;Desktop&apos;s Colours</source>
        <translation>Farben des &amp;Desktops</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>Dun&amp;kel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About Pairbench</source>
        <translation>Über &amp;Pairbench</translation>
    </message>
    <message>
        <source>About Pairbench</source>
        <translation>Über Pairbench</translation>
    </message>
    <message>
        <source>Pairbench %1 runs a baseline and a candidate in alternating pairs, and says whether the candidate is faster. It is free software under the GNU GPL, version 3.

The translations were made by a language model.</source>
        <translation>Pairbench %1 führt Basis und Kandidat in abwechselnden Paaren aus und sagt, ob der Kandidat schneller ist. Es ist freie Software unter der GNU GPL, Version 3.

Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
</context>
<context>
    <name>pairbench::ManifestSection</name>
    <message>
        <source>Run once, and fill in the rest</source>
        <translation>Einmal ausführen und den Rest ausfüllen</translation>
    </message>
    <message>
        <source>Press it again after each new build.</source>
        <translation>Nach jedem neuen Build erneut drücken.</translation>
    </message>
    <message>
        <source>Each workload&apos;s entry</source>
        <translation>Der Eintrag jedes Workloads</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>A manifest says which builds and conditions a verdict is about, so that a reviewer can check it.</source>
        <translation>Ein Manifest sagt, für welche Builds und Bedingungen ein Urteil gilt, damit es sich nachprüfen lässt.</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>such as cc or nvcc</source>
        <translation>etwa cc oder nvcc</translation>
    </message>
    <message>
        <source>Source of the %1</source>
        <translation>Quelle: %1</translation>
    </message>
    <message>
        <source>the git checkout that it was built from</source>
        <translation>der Git-Checkout, aus dem gebaut wurde</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>Workloads</translation>
    </message>
    <message>
        <source>It differs by workload. What you type here replaces all.</source>
        <translation>Es ist je Workload verschieden. Was Sie hier eingeben, ersetzt alle.</translation>
    </message>
    <message>
        <source>✔ It is complete. A campaign checks it against the builds that run.</source>
        <translation>✔ Es ist vollständig. Eine Kampagne prüft es gegen die Builds, die laufen.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>vollständig</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>%1 offen</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>Filling in the manifest</source>
        <translation>Das Manifest wird ausgefüllt</translation>
    </message>
    <message>
        <source>Save manifest</source>
        <translation>Manifest speichern</translation>
    </message>
    <message>
        <source>Another program has changed the file. Replace it with this version?</source>
        <translation>Ein anderes Programm hat die Datei geändert. Durch diese Fassung ersetzen?</translation>
    </message>
    <message>
        <source>The manifest was not saved</source>
        <translation>Das Manifest wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>pairbench::MatrixView</name>
    <message>
        <source>Change by two keys</source>
        <translation>Änderung nach zwei Schlüsseln</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>A cell that stands for several cases shows the worst.</source>
        <translation>Eine Zelle für mehrere Fälle zeigt den schlechtesten.</translation>
    </message>
</context>
<context>
    <name>pairbench::MetricChooser</name>
    <message>
        <source>This is the output of %1: judge its cases</source>
        <translation>Das ist die Ausgabe von %1: ihre Fälle beurteilen</translation>
    </message>
    <message>
        <source>Which way %1 is better</source>
        <translation>In welcher Richtung %1 besser ist</translation>
    </message>
    <message>
        <source>Which way is better?</source>
        <translation>Was ist besser?</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>niedriger ist besser</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>höher ist besser</translation>
    </message>
    <message>
        <source>How %1 is judged</source>
        <translation>Wie %1 beurteilt wird</translation>
    </message>
    <message>
        <source>held to the limit</source>
        <translation>an der Grenze gemessen</translation>
    </message>
    <message>
        <source>only reported</source>
        <translation>nur berichtet</translation>
    </message>
</context>
<context>
    <name>pairbench::Opener</name>
    <message>
        <source>The campaign cannot be opened</source>
        <translation>Die Kampagne lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>Campaigns imported: %1. Already in the store: %2.</source>
        <translation>Importierte Kampagnen: %1. Schon in der Ablage: %2.</translation>
    </message>
    <message>
        <source>Not everything was imported</source>
        <translation>Nicht alles wurde importiert</translation>
    </message>
</context>
<context>
    <name>pairbench::PairChart</name>
    <message>
        <source>no change</source>
        <translation>keine Änderung</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Change by pair</source>
        <translation>Änderung je Paar</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>Pair %1: %2</source>
        <translation>Paar %1: %2</translation>
    </message>
    <message>
        <source>Click to open its log.</source>
        <translation>Klicken öffnet das Protokoll.</translation>
    </message>
    <message>
        <source>Run, against the median</source>
        <translation>Lauf, gegen den Median</translation>
    </message>
    <message>
        <source>Pair (one in %1 is shown)</source>
        <translation>Paar (eines von %1 wird gezeigt)</translation>
    </message>
    <message>
        <source>%1 first</source>
        <translation>%1 zuerst</translation>
    </message>
</context>
<context>
    <name>pairbench::PlanFiles</name>
    <message>
        <source>Plans (*.yaml *.yml *.json);;All files (*)</source>
        <translation>Pläne (*.yaml *.yml *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The plan cannot be opened</source>
        <translation>Der Plan lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Another program has changed the file. Replace it with this version?</source>
        <translation>Ein anderes Programm hat die Datei geändert. Durch diese Fassung ersetzen?</translation>
    </message>
    <message>
        <source>Save plan</source>
        <translation>Plan speichern</translation>
    </message>
    <message>
        <source>The plan was not saved</source>
        <translation>Der Plan wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Saving writes out the file&apos;s anchors, and as JSON drops its comments. Save all the same?</source>
        <translation>Beim Speichern werden die Anker der Datei ausgeschrieben, und als JSON gehen ihre Kommentare verloren. Trotzdem speichern?</translation>
    </message>
</context>
<context>
    <name>pairbench::PlanForm</name>
    <message>
        <source>The key %1</source>
        <translation>Der Schlüssel %1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>Weitere Schlüssel</translation>
    </message>
</context>
<context>
    <name>pairbench::PlanTable</name>
    <message>
        <source>Remove this row</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>%1, row %2, %3</source>
        <translation>%1, Zeile %2, %3</translation>
    </message>
    <message>
        <source>Write the other keys as in “optional: true, min_items: 2”.</source>
        <translation>Schreiben Sie die weiteren Schlüssel wie in „optional: true, min_items: 2“.</translation>
    </message>
    <message>
        <source>“%1” is there twice; only the first counts.</source>
        <translation>„%1“ kommt zweimal vor; nur das erste zählt.</translation>
    </message>
    <message>
        <source>Edit this in the YAML</source>
        <translation>Im YAML bearbeiten</translation>
    </message>
</context>
<context>
    <name>pairbench::PlanTextView</name>
    <message>
        <source>The plan as text</source>
        <translation>Der Plan als Text</translation>
    </message>
</context>
<context>
    <name>pairbench::PlanView</name>
    <message>
        <source>The plan cannot be opened</source>
        <translation>Der Plan lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>&amp;Plan</translation>
    </message>
    <message>
        <source>New plan</source>
        <translation>Neuer Plan</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Look for problems, and estimate the time</source>
        <translation>Nach Problemen suchen und die Dauer schätzen</translation>
    </message>
    <message>
        <source>&amp;Try Once</source>
        <translation>Pr&amp;obelauf</translation>
    </message>
    <message>
        <source>Measure This Machine&apos;s &amp;Noise</source>
        <translation>&amp;Rauschen dieses Rechners messen</translation>
    </message>
    <message>
        <source>&amp;Find a Commit…</source>
        <translation>Einen &amp;Commit finden…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Wieder&amp;herstellen</translation>
    </message>
    <message>
        <source>Add a &amp;Workload</source>
        <translation>&amp;Workload hinzufügen</translation>
    </message>
    <message>
        <source>Show &amp;YAML</source>
        <translation>&amp;YAML zeigen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>For the whole plan</source>
        <translation>Für den ganzen Plan</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>The file has changed on disk, and cannot be read: %1</source>
        <translation>Die Datei wurde außerhalb geändert und lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>The file has changed on disk, and was loaded again.</source>
        <translation>Die Datei wurde außerhalb geändert und neu geladen.</translation>
    </message>
    <message>
        <source>The file has changed on disk. Loading it drops your changes here.</source>
        <translation>Die Datei wurde außerhalb geändert. Beim Laden gehen Ihre Änderungen hier verloren.</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>„%1“ hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Checking programs and devices…</source>
        <translation>Programme und Geräte werden geprüft…</translation>
    </message>
    <message>
        <source>The plan is ready to run on %1.</source>
        <translation>Der Plan kann auf %1 laufen.</translation>
    </message>
    <message>
        <source>It cannot run yet.</source>
        <translation>Er kann noch nicht laufen.</translation>
    </message>
    <message>
        <source>Nothing was run. Fix what is marked, and run again.</source>
        <translation>Es wurde nichts ausgeführt. Beheben Sie das Markierte und starten Sie erneut.</translation>
    </message>
    <message>
        <source>Every arm would run the same. Write {%1} in the command where they differ.</source>
        <translation>Jede Variante würde dasselbe ausführen. Schreiben Sie {%1} dort in den Befehl, wo sie sich unterscheiden.</translation>
    </message>
    <message>
        <source>Copying Pairbench to %1…</source>
        <translation>Pairbench wird nach %1 kopiert…</translation>
    </message>
</context>
<context>
    <name>pairbench::ReportTabs</name>
    <message>
        <source>… and %1 more, which the Markdown lists</source>
        <translation>… und %1 weitere, die im Markdown stehen</translation>
    </message>
</context>
<context>
    <name>pairbench::ResultsModel</name>
    <message>
        <source>%1, with %2 confidence</source>
        <translation>%1, mit %2 Konfidenz</translation>
    </message>
    <message>
        <source>Reasons and caveats</source>
        <translation>Gründe und Vorbehalte</translation>
    </message>
    <message>
        <source>The typical value against that of %1, pair by pair.</source>
        <translation>Der typische Wert gegenüber dem von %1, Paar für Paar.</translation>
    </message>
    <message>
        <source>The solid line is no change and the dashed line is the limit. Worse is to the right, and the scale is stretched near no change.</source>
        <translation>Die durchgezogene Linie ist keine Änderung, die gestrichelte die Grenze. Rechts ist schlechter, und nahe null ist die Skala gedehnt.</translation>
    </message>
</context>
<context>
    <name>pairbench::ResultsPane</name>
    <message>
        <source>Every metric</source>
        <translation>Alle Metriken</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Another limit</source>
        <translation>Eine andere Grenze</translation>
    </message>
    <message>
        <source>Such as 5%, then Enter. Nothing is stored.</source>
        <translation>Etwa 5%, dann Eingabetaste. Nichts wird gespeichert.</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 schlug fehl</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>%1 undecided</source>
        <translation>%1 offen</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>%1 other</source>
        <translation>%1 übrige</translation>
    </message>
</context>
<context>
    <name>pairbench::ResultsTable</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>pairbench::RevisionBox</name>
    <message>
        <source>a branch, a tag or a commit</source>
        <translation>ein Zweig, ein Tag oder ein Commit</translation>
    </message>
</context>
<context>
    <name>pairbench::RowDetails</name>
    <message>
        <source>Ratio of each pair: %1</source>
        <translation>Verhältnis je Paar: %1</translation>
    </message>
    <message>
        <source>The interval holds with %1 confidence.</source>
        <translation>Das Intervall gilt mit %1 Konfidenz.</translation>
    </message>
    <message>
        <source>It stopped because %1.</source>
        <translation>Grund für das Ende: %1.</translation>
    </message>
    <message>
        <source>Device: %1.</source>
        <translation>Gerät: %1.</translation>
    </message>
    <message>
        <source>Outputs are within the tolerance; the largest error is %1.</source>
        <translation>Die Ausgaben liegen in der Toleranz; der größte Fehler ist %1.</translation>
    </message>
    <message>
        <source>Runs that are stored but not counted: %1.</source>
        <translation>Gespeicherte, aber nicht gezählte Läufe: %1.</translation>
    </message>
    <message>
        <source>Details of the selected row</source>
        <translation>Einzelheiten der gewählten Zeile</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
    <message>
        <source>%1 was shown to be behind %2.</source>
        <translation>%1 liegt nachweislich hinter %2.</translation>
    </message>
</context>
<context>
    <name>pairbench::RunsChart</name>
    <message>
        <source>The value of each run</source>
        <translation>Der Wert jedes Laufs</translation>
    </message>
</context>
<context>
    <name>pairbench::SelftestDialog</name>
    <message>
        <source>Self-test</source>
        <translation>Selbsttest</translation>
    </message>
    <message>
        <source>Save for a bug report…</source>
        <translation>Für einen Fehlerbericht speichern…</translation>
    </message>
    <message>
        <source>The file holds no name, path or serial number.</source>
        <translation>Die Datei enthält keinen Namen, keinen Pfad und keine Seriennummer.</translation>
    </message>
    <message>
        <source>Save the self-test</source>
        <translation>Selbsttest speichern</translation>
    </message>
</context>
<context>
    <name>pairbench::StartView</name>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>New comparison</source>
        <translation>Neuer Vergleich</translation>
    </message>
    <message>
        <source>&amp;Compare the Two Commands</source>
        <translation>Die beiden Befehle &amp;vergleichen</translation>
    </message>
    <message>
        <source>A template for a tool</source>
        <translation>Eine Vorlage für ein Werkzeug</translation>
    </message>
    <message>
        <source>Plans, campaign folders, bundles and result files also open when you drop them on this window.</source>
        <translation>Pläne, Kampagnenordner, Bündel und Ergebnisdateien öffnen sich auch, wenn Sie sie auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Is it slower, and which is best?</source>
        <translation>Ist es langsamer, und was ist am besten?</translation>
    </message>
    <message>
        <source>Two commands</source>
        <translation>Zwei Befehle</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>They take turns until the difference is known within ±1%, or for about ten seconds.</source>
        <translation>Sie wechseln sich ab, bis der Unterschied auf ±1% bekannt ist, höchstens etwa zehn Sekunden.</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>Das Beispiel</translation>
    </message>
    <message>
        <source>A gain, a control and a regression, on the GPU if there is one.</source>
        <translation>Ein Gewinn, eine Kontrolle und eine Regression, auf der GPU, falls es eine gibt.</translation>
    </message>
    <message>
        <source>Two builds</source>
        <translation>Zwei Builds</translation>
    </message>
    <message>
        <source>One command on builds that you have made, judged by what it prints.</source>
        <translation>Ein Befehl auf Ihren eigenen Builds, beurteilt nach seiner Ausgabe.</translation>
    </message>
    <message>
        <source>Two git revisions</source>
        <translation>Zwei Git-Revisionen</translation>
    </message>
    <message>
        <source>Pairbench builds both, and leaves your checkout alone.</source>
        <translation>Pairbench baut beide und lässt Ihren Checkout in Ruhe.</translation>
    </message>
    <message>
        <source>Best of several settings</source>
        <translation>Die beste von mehreren Einstellungen</translation>
    </message>
    <message>
        <source>Ranks them, and drops each as soon as it is beaten.</source>
        <translation>Ordnet sie und lässt jede weg, sobald sie geschlagen ist.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>“%1” had changes that were not saved.</source>
        <translation>„%1“ hatte ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>New plan</source>
        <translation>Neuer Plan</translation>
    </message>
</context>
<context>
    <name>pairbench::StatusStrip</name>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Another process</source>
        <translation>Ein anderer Prozess</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>%1 abbrechen</translation>
    </message>
</context>
<context>
    <name>pairbench::Text</name>
    <message>
        <source>give --pairs to judge the timings, --manifest to check the builds, or both</source>
        <translation>geben Sie --pairs an, um die Zeiten zu beurteilen, --manifest, um die Builds zu prüfen, oder beides</translation>
    </message>
    <message>
        <source>expected one workload&apos;s entry of a manifest, which is a JSON object</source>
        <translation>erwartet wird der Manifest-Eintrag eines Workloads, also ein JSON-Objekt</translation>
    </message>
    <message>
        <source>Judge run records that were collected elsewhere</source>
        <translation>Anderswo gesammelte Laufdatensätze beurteilen</translation>
    </message>
    <message>
        <source>A JSON array or JSON Lines; - is standard input</source>
        <translation>Ein JSON-Array oder JSON Lines; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>The number of pairs that there must be</source>
        <translation>Die geforderte Zahl von Paaren</translation>
    </message>
    <message>
        <source>The workload must improve by 5%</source>
        <translation>Der Workload muss um 5% besser werden</translation>
    </message>
    <message>
        <source>Two runtimes are compared: five pairs, and a limit of 1.05</source>
        <translation>Zwei Laufzeiten werden verglichen: fünf Paare und eine Grenze von 1.05</translation>
    </message>
    <message>
        <source>Peak memory must fall</source>
        <translation>Der Spitzenspeicher muss sinken</translation>
    </message>
    <message>
        <source>One workload&apos;s entry, which the builds must match</source>
        <translation>Der Eintrag eines Workloads, zu dem die Builds passen müssen</translation>
    </message>
    <message>
        <source>Finished pairs are kept. To go on: pairbench resume %1</source>
        <translation>Fertige Paare bleiben erhalten. Zum Fortsetzen: pairbench resume %1</translation>
    </message>
    <message>
        <source>give the build&apos;s command after --, such as: -- cmake --build build</source>
        <translation>geben Sie den Build-Befehl nach -- an, etwa: -- cmake --build build</translation>
    </message>
    <message>
        <source>this file exists, and an identity is never overwritten; choose another name</source>
        <translation>diese Datei existiert, und eine Identität wird nie überschrieben; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>the build failed (%1), so no identity was written</source>
        <translation>der Build schlug fehl (%1), daher wurde keine Identität geschrieben</translation>
    </message>
    <message>
        <source>the build failed with code %1, so no identity was written</source>
        <translation>der Build schlug mit Code %1 fehl, daher wurde keine Identität geschrieben</translation>
    </message>
    <message>
        <source>a manifest needs compiler_sha256, which is empty here; give --compiler FILE</source>
        <translation>ein Manifest braucht compiler_sha256, das hier leer ist; geben Sie --compiler DATEI an</translation>
    </message>
    <message>
        <source>a manifest needs the toolchain&apos;s version, and none was found; give --toolchain COMMAND</source>
        <translation>ein Manifest braucht die Version der Toolchain, und es wurde keine gefunden; geben Sie --toolchain BEFEHL an</translation>
    </message>
    <message>
        <source>The build&apos;s identity is in %1</source>
        <translation>Die Identität des Builds steht in %1</translation>
    </message>
    <message>
        <source>Build, and record the build&apos;s identity for a manifest</source>
        <translation>Bauen und die Identität des Builds für ein Manifest erfassen</translation>
    </message>
    <message>
        <source>The program that the build makes</source>
        <translation>Das Programm, das der Build erzeugt</translation>
    </message>
    <message>
        <source>Where to write the identity; it must not exist</source>
        <translation>Wohin die Identität geschrieben wird; die Datei darf nicht existieren</translation>
    </message>
    <message>
        <source>The folder of native libraries that the program runs with</source>
        <translation>Der Ordner der nativen Bibliotheken, mit denen das Programm läuft</translation>
    </message>
    <message>
        <source>The compiler to hash (default: libloomc.so in the native folder)</source>
        <translation>Der zu hashende Compiler (Vorgabe: libloomc.so im nativen Ordner)</translation>
    </message>
    <message>
        <source>A command that prints the toolchain&apos;s version, such as &apos;nvcc --version&apos;</source>
        <translation>Ein Befehl, der die Version der Toolchain ausgibt, etwa &apos;nvcc --version&apos;</translation>
    </message>
    <message>
        <source>the value is empty</source>
        <translation>der Wert ist leer</translation>
    </message>
    <message>
        <source>“%1” is not a command; %2</source>
        <translation>„%1“ ist kein Befehl; %2</translation>
    </message>
    <message>
        <source>%1; --only takes every word after it, so put it last</source>
        <translation>%1; --only nimmt alle folgenden Wörter, stellen Sie es also ans Ende</translation>
    </message>
    <message>
        <source>%1; see “pairbench %2 --help”</source>
        <translation>%1; siehe „pairbench %2 --help“</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>„%1“ ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>“%1” is not a number with a decimal point</source>
        <translation>„%1“ ist keine Zahl mit Dezimalpunkt</translation>
    </message>
    <message>
        <source>Where campaigns are kept (default: $PAIRBENCH_STORE, else the data folder)</source>
        <translation>Wo Kampagnen liegen (Vorgabe: $PAIRBENCH_STORE, sonst der Datenordner)</translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation>Ein JSON-Dokument ausgeben</translation>
    </message>
    <message>
        <source>End with -- and the command to run.</source>
        <translation>Am Ende stehen -- und der auszuführende Befehl.</translation>
    </message>
    <message>
        <source>unknown argument “%1” is ignored</source>
        <translation>unbekanntes Argument „%1“ wird ignoriert</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>die Standardausgabe lässt sich nicht beschreiben</translation>
    </message>
    <message>
        <source>no GPU was found; to run without one, add --device cpu</source>
        <translation>keine GPU gefunden; für einen Lauf ohne GPU ergänzen Sie --device cpu</translation>
    </message>
    <message>
        <source>the load of %1 cannot be read (%2)</source>
        <translation>die Last von %1 lässt sich nicht lesen (%2)</translation>
    </message>
    <message>
        <source>GPU unavailable; restore device health before benchmarking: %1</source>
        <translation>GPU nicht verfügbar; bringen Sie das Gerät vor dem Messen in Ordnung: %1</translation>
    </message>
    <message>
        <source>the primary “%1” is not among the workloads, so nothing can be accepted</source>
        <translation>das Hauptziel „%1“ gehört nicht zu den Workloads, daher kann nichts angenommen werden</translation>
    </message>
    <message>
        <source>Alternate the saved binaries of hrx-rs consumers</source>
        <translation>Die gesicherten Programme der hrx-rs-Consumer abwechselnd ausführen</translation>
    </message>
    <message>
        <source>Holds the saved binaries and gets the results (default: artifacts/consumer-migration)</source>
        <translation>Enthält die gesicherten Programme und erhält die Ergebnisse (Vorgabe: artifacts/consumer-migration)</translation>
    </message>
    <message>
        <source>Holds the consumers&apos; checkouts (default: the parent folder)</source>
        <translation>Enthält die Arbeitskopien der Consumer (Vorgabe: der übergeordnete Ordner)</translation>
    </message>
    <message>
        <source>Pairs for each workload (default: 3)</source>
        <translation>Paare je Workload (Vorgabe: 3)</translation>
    </message>
    <message>
        <source>Run only these workloads</source>
        <translation>Nur diese Workloads ausführen</translation>
    </message>
    <message>
        <source>A JSON object of ID to {consumer, arguments}</source>
        <translation>Ein JSON-Objekt von ID zu {consumer, arguments}</translation>
    </message>
    <message>
        <source>The baseline&apos;s native libraries</source>
        <translation>Die nativen Bibliotheken der Basis</translation>
    </message>
    <message>
        <source>The candidate&apos;s native libraries</source>
        <translation>Die nativen Bibliotheken des Kandidaten</translation>
    </message>
    <message>
        <source>Qualify the campaign against this manifest</source>
        <translation>Die Kampagne gegen dieses Manifest qualifizieren</translation>
    </message>
    <message>
        <source>The workload that must improve by 5%</source>
        <translation>Der Workload, der um 5% besser werden muss</translation>
    </message>
    <message>
        <source>Wait for an idle GPU before each run</source>
        <translation>Vor jedem Lauf auf eine freie GPU warten</translation>
    </message>
    <message>
        <source>A PCI address or UUID, or cpu (default: the first free GPU)</source>
        <translation>Eine PCI-Adresse, eine UUID oder cpu (Vorgabe: die erste freie GPU)</translation>
    </message>
    <message>
        <source>invalid workload ID “%1”: it takes A-Z, a-z, digits, _ and -</source>
        <translation>ungültige Workload-ID „%1“: erlaubt sind A-Z, a-z, Ziffern, _ und -</translation>
    </message>
    <message>
        <source>invalid workload description: %1; it takes the keys consumer and arguments</source>
        <translation>ungültige Workload-Beschreibung: %1; sie hat die Schlüssel consumer und arguments</translation>
    </message>
    <message>
        <source>unknown consumer in workload %1; %2</source>
        <translation>unbekannter Consumer im Workload %1; %2</translation>
    </message>
    <message>
        <source>arguments must be a string array: %1</source>
        <translation>arguments muss eine Liste von Zeichenketten sein: %1</translation>
    </message>
    <message>
        <source>workloads must be a nonempty object of ID to {consumer, arguments}</source>
        <translation>die Workloads müssen ein nicht leeres Objekt von ID zu {consumer, arguments} sein</translation>
    </message>
    <message>
        <source>unknown workloads: [&apos;%1&apos;]; %2</source>
        <translation>unbekannte Workloads: [&apos;%1&apos;]; %2</translation>
    </message>
    <message>
        <source>%1 runtime does not contain %2: %3</source>
        <translation>die Laufzeit (%1) enthält %2 nicht: %3</translation>
    </message>
    <message>
        <source>qualification requires explicit saved native bundles for both arms</source>
        <translation>die Qualifizierung verlangt für beide Varianten ausdrücklich gesicherte native Bibliotheken</translation>
    </message>
    <message>
        <source>--qualification-manifest requires --primary</source>
        <translation>--qualification-manifest verlangt --primary</translation>
    </message>
    <message>
        <source>--primary requires --qualification-manifest</source>
        <translation>--primary verlangt --qualification-manifest</translation>
    </message>
    <message>
        <source>--pairs must be positive, and at most %1</source>
        <translation>--pairs muss positiv und höchstens %1 sein</translation>
    </message>
    <message>
        <source>the baseline reported no metric that can be compared</source>
        <translation>die Basis meldete keine vergleichbare Metrik</translation>
    </message>
    <message>
        <source>use at least five processes, nine samples, and a positive ratio</source>
        <translation>nötig sind mindestens fünf Prozesse, neun Stichproben und ein positives Verhältnis</translation>
    </message>
    <message>
        <source>Compare two stream_bench executables of hrx-rs</source>
        <translation>Zwei stream_bench-Programme von hrx-rs vergleichen</translation>
    </message>
    <message>
        <source>The baseline&apos;s executable</source>
        <translation>Das Programm der Basis</translation>
    </message>
    <message>
        <source>The candidate&apos;s executable</source>
        <translation>Das Programm des Kandidaten</translation>
    </message>
    <message>
        <source>The first pair&apos;s number; an odd one starts with the candidate</source>
        <translation>Die Nummer des ersten Paars; eine ungerade beginnt mit dem Kandidaten</translation>
    </message>
    <message>
        <source>Pairs to run (default: 5)</source>
        <translation>Auszuführende Paare (Vorgabe: 5)</translation>
    </message>
    <message>
        <source>Samples within each process (default: 31)</source>
        <translation>Stichproben in jedem Prozess (Vorgabe: 31)</translation>
    </message>
    <message>
        <source>The limit on each ratio of medians (default: 1.05)</source>
        <translation>Die Grenze für jedes Verhältnis der Mediane (Vorgabe: 1.05)</translation>
    </message>
    <message>
        <source>Exit with 1 when the limit is missed</source>
        <translation>Mit 1 enden, wenn die Grenze verfehlt wird</translation>
    </message>
    <message>
        <source>%1 gets one GPU, whatever num_gpus says</source>
        <translation>%1 erhält eine GPU, unabhängig von num_gpus</translation>
    </message>
    <message>
        <source>%1 is listed twice; only the first is run</source>
        <translation>%1 steht zweimal in der Liste; nur der erste läuft</translation>
    </message>
    <message>
        <source>no workloads to run: the file lists none under “workloads”</source>
        <translation>keine Workloads: die Datei nennt unter „workloads“ keine</translation>
    </message>
    <message>
        <source>no workloads to run: no kernel&apos;s name holds “%1”</source>
        <translation>keine Workloads: kein Kernelname enthält „%1“</translation>
    </message>
    <message>
        <source>there is no such baseline yet, so nothing is compared</source>
        <translation>diese Basis gibt es noch nicht, daher wird nichts verglichen</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>no GPU was found, so the workloads run one at a time, unpinned and unwatched</source>
        <translation>keine GPU gefunden, daher laufen die Workloads nacheinander, ungebunden und unbeobachtet</translation>
    </message>
    <message>
        <source>Regressions of %1% or more: %2</source>
        <translation>Verschlechterungen um %1% oder mehr: %2</translation>
    </message>
    <message>
        <source>Sweep TIRx kernels over the free GPUs, against a baseline</source>
        <translation>TIRx-Kernel auf den freien GPUs gegen eine Basis messen</translation>
    </message>
    <message>
        <source>The kernels and configs (default: workloads.yaml)</source>
        <translation>Die Kernel und Konfigurationen (Vorgabe: workloads.yaml)</translation>
    </message>
    <message>
        <source>Gets runs, logs and reports (default: .tir-bench)</source>
        <translation>Erhält Läufe, Protokolle und Berichte (Vorgabe: .tir-bench)</translation>
    </message>
    <message>
        <source>The slowdown that is a regression (default: 1)</source>
        <translation>Die Verlangsamung, die als Verschlechterung gilt (Vorgabe: 1)</translation>
    </message>
    <message>
        <source>Run only kernels whose name holds this</source>
        <translation>Nur Kernel ausführen, deren Name dies enthält</translation>
    </message>
    <message>
        <source>The run&apos;s label (default: the commit)</source>
        <translation>Das Etikett des Laufs (Vorgabe: der Commit)</translation>
    </message>
    <message>
        <source>Do not compare with the baseline</source>
        <translation>Nicht mit der Basis vergleichen</translation>
    </message>
    <message>
        <source>Do not try each GPU first</source>
        <translation>Die GPUs nicht zuerst testen</translation>
    </message>
    <message>
        <source>The time limit of a probe (default: 60)</source>
        <translation>Das Zeitlimit eines Gerätetests (Vorgabe: 60)</translation>
    </message>
    <message>
        <source>Do not repeat a run that a stranger disturbed</source>
        <translation>Einen von fremden Prozessen gestörten Lauf nicht wiederholen</translation>
    </message>
    <message>
        <source>The load at which a GPU is in use (default: 10)</source>
        <translation>Die Last, ab der eine GPU als belegt gilt (Vorgabe: 10)</translation>
    </message>
    <message>
        <source>Measure again when reference ÷ ours drifts further (default: 3)</source>
        <translation>Neu messen, wenn Referenz ÷ eigene stärker driftet (Vorgabe: 3)</translation>
    </message>
    <message>
        <source>How often to measure again; 0 for never (default: 3)</source>
        <translation>Wie oft neu gemessen wird; 0 für nie (Vorgabe: 3)</translation>
    </message>
    <message>
        <source>The interpreter (default: python3)</source>
        <translation>Der Interpreter (Vorgabe: python3)</translation>
    </message>
    <message>
        <source>The checkout to label the run with (default: the current folder)</source>
        <translation>Die Arbeitskopie, nach der der Lauf benannt wird (Vorgabe: der aktuelle Ordner)</translation>
    </message>
    <message>
        <source>The unit of the times, in the baseline too (default: ms)</source>
        <translation>Die Einheit der Zeiten, auch in der Basis (Vorgabe: ms)</translation>
    </message>
    <message>
        <source>%1 printed no answer</source>
        <translation>%1 gab keine Antwort aus</translation>
    </message>
    <message>
        <source>the Python packages are not recorded: %1</source>
        <translation>die Python-Pakete werden nicht erfasst: %1</translation>
    </message>
    <message>
        <source>the link %1 cannot be made: %2</source>
        <translation>die Verknüpfung %1 lässt sich nicht anlegen: %2</translation>
    </message>
    <message>
        <source>expected name|repository|file|size|category|description</source>
        <translation>erwartet wird Name|Repository|Datei|Größe|Kategorie|Beschreibung</translation>
    </message>
    <message>
        <source>there is no such folder; name the one with the GGUF files with --model-dir</source>
        <translation>diesen Ordner gibt es nicht; nennen Sie den mit den GGUF-Dateien mit --model-dir</translation>
    </message>
    <message>
        <source>Skipping %1: it has %2, and the limit is %3 GiB.</source>
        <translation>%1 wird übersprungen: es hat %2, und die Grenze ist %3 GiB.</translation>
    </message>
    <message>
        <source>Skipping %1: its category is %2.</source>
        <translation>%1 wird übersprungen: seine Kategorie ist %2.</translation>
    </message>
    <message>
        <source>No models were found: the folder has no .gguf files</source>
        <translation>Keine Modelle gefunden: der Ordner enthält keine .gguf-Dateien</translation>
    </message>
    <message>
        <source>No models matched the filters; change --max-size or --category</source>
        <translation>Kein Modell passt zu den Filtern; ändern Sie --max-size oder --category</translation>
    </message>
    <message>
        <source>there is nothing to resume here; name the folder with --out-dir</source>
        <translation>hier gibt es nichts fortzusetzen; nennen Sie den Ordner mit --out-dir</translation>
    </message>
    <message>
        <source>Skipping %1: it is done.</source>
        <translation>%1 wird übersprungen: es ist fertig.</translation>
    </message>
    <message>
        <source>there is no models.conf, so --category leaves out nothing; name one with --models-conf</source>
        <translation>es gibt keine models.conf, daher lässt --category nichts aus; nennen Sie eine mit --models-conf</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 schlug fehl: %2</translation>
    </message>
    <message>
        <source>The results are in %1. To compare them with others: pairbench diff OLD NEW</source>
        <translation>Die Ergebnisse liegen in %1. Zum Vergleich mit anderen: pairbench diff ALT NEU</translation>
    </message>
    <message>
        <source>--reps must be 1 or more, and --max-size 0 or more</source>
        <translation>--reps muss mindestens 1 sein und --max-size mindestens 0</translation>
    </message>
    <message>
        <source>To go on, run the same command with --out-dir %1</source>
        <translation>Zum Fortsetzen führen Sie denselben Befehl mit --out-dir %1 aus</translation>
    </message>
    <message>
        <source>Run llama-bench for every model on every back end</source>
        <translation>llama-bench für jedes Modell auf jedem Backend ausführen</translation>
    </message>
    <message>
        <source>Leave out the tests at a depth of 32768 tokens</source>
        <translation>Die Tests in einer Tiefe von 32768 Token auslassen</translation>
    </message>
    <message>
        <source>Only models smaller than this, all shards together</source>
        <translation>Nur kleinere Modelle, alle Teile zusammengezählt</translation>
    </message>
    <message>
        <source>Only these categories of models.conf, such as smoke,moe</source>
        <translation>Nur diese Kategorien aus models.conf, etwa smoke,moe</translation>
    </message>
    <message>
        <source>Repetitions of the standard test (default: 5)</source>
        <translation>Wiederholungen des Standardtests (Vorgabe: 5)</translation>
    </message>
    <message>
        <source>Holds the GGUF files (default: data/models)</source>
        <translation>Enthält die GGUF-Dateien (Vorgabe: data/models)</translation>
    </message>
    <message>
        <source>The catalogue of models (default: configs/models.conf)</source>
        <translation>Der Katalog der Modelle (Vorgabe: configs/models.conf)</translation>
    </message>
    <message>
        <source>Gets the logs and the summary; tests that are done there are skipped (default: data/baselines/TIME)</source>
        <translation>Erhält die Protokolle und die Zusammenfassung; dort fertige Tests werden übersprungen (Vorgabe: data/baselines/ZEIT)</translation>
    </message>
    <message>
        <source>Without --out-dir, go on in the newest folder of data/baselines</source>
        <translation>Ohne --out-dir im neuesten Ordner von data/baselines weitermachen</translation>
    </message>
    <message>
        <source>A llama-bench to run instead of the toolboxes; may be repeated</source>
        <translation>Ein llama-bench anstelle der Toolboxen; mehrfach möglich</translation>
    </message>
    <message>
        <source>--backend takes NAME=COMMAND, such as vulkan=build/bin/llama-bench, not “%1”</source>
        <translation>--backend verlangt NAME=BEFEHL, etwa vulkan=build/bin/llama-bench, nicht „%1“</translation>
    </message>
    <message>
        <source>two back ends are called “%1”; rename one</source>
        <translation>zwei Backends heißen „%1“; benennen Sie eines um</translation>
    </message>
    <message>
        <source>No toolbox back ends were found; create one, or give --backend NAME=COMMAND</source>
        <translation>Keine Toolbox-Backends gefunden; legen Sie eines an oder geben Sie --backend NAME=BEFEHL an</translation>
    </message>
    <message>
        <source>stopped before the end</source>
        <translation>vor dem Ende gestoppt</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>No GPU was found.</source>
        <translation>Es wurde keine GPU gefunden.</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Genutzt von</translation>
    </message>
    <message>
        <source>give two things to compare, the old one first</source>
        <translation>nennen Sie zwei Dinge zum Vergleichen, das alte zuerst</translation>
    </message>
    <message>
        <source>--threshold is a percentage of zero or more</source>
        <translation>--threshold ist ein Prozentwert ab null</translation>
    </message>
    <message>
        <source>--format is text, md or json, not “%1”</source>
        <translation>--format ist text, md oder json, nicht „%1“</translation>
    </message>
    <message>
        <source>Compare two campaigns or result files</source>
        <translation>Zwei Kampagnen oder Ergebnisdateien vergleichen</translation>
    </message>
    <message>
        <source>The least change that counts (default: 3)</source>
        <translation>Die kleinste Änderung, die zählt (Vorgabe: 3)</translation>
    </message>
    <message>
        <source>How to print it</source>
        <translation>Die Form der Ausgabe</translation>
    </message>
    <message>
        <source>Also write it to a file, as Markdown or JSON</source>
        <translation>Zusätzlich in eine Datei schreiben, als Markdown oder JSON</translation>
    </message>
    <message>
        <source>Compare every metric, not only each case&apos;s main one</source>
        <translation>Alle Metriken vergleichen, nicht nur die Hauptmetrik jedes Falls</translation>
    </message>
    <message>
        <source>Exit with 1 for a regression, 4 for a failed or missing case, 3 for an unclear one</source>
        <translation>Mit 1 bei einer Verschlechterung enden, mit 4 bei einem fehlgeschlagenen oder fehlenden Fall, mit 3 bei einem unklaren</translation>
    </message>
    <message>
        <source>--unit for the old side alone</source>
        <translation>--unit nur für die alte Seite</translation>
    </message>
    <message>
        <source>--unit for the new side alone</source>
        <translation>--unit nur für die neue Seite</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>unknown value “%1”; %2</source>
        <translation>unbekannter Wert „%1“; %2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>Kampagne</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>importiert</translation>
    </message>
    <message>
        <source>already in the store</source>
        <translation>schon in der Ablage</translation>
    </message>
    <message>
        <source>Turn other tools&apos; results into campaigns</source>
        <translation>Ergebnisse anderer Werkzeuge zu Kampagnen machen</translation>
    </message>
    <message>
        <source>Result files, or folders of them</source>
        <translation>Ergebnisdateien oder Ordner davon</translation>
    </message>
    <message>
        <source>There are no campaigns in %1 yet. Start one with “pairbench run” or “pairbench compare”.</source>
        <translation>In %1 gibt es noch keine Kampagnen. Starten Sie eine mit „pairbench run“ oder „pairbench compare“.</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>Pairs for each workload, or auto: stop when the answer is known</source>
        <translation>Paare je Workload, oder auto: aufhören, sobald die Antwort feststeht</translation>
    </message>
    <message>
        <source>A note that is stored with the campaign</source>
        <translation>Eine Notiz, die mit der Kampagne gespeichert wird</translation>
    </message>
    <message>
        <source>An id, a folder, or latest</source>
        <translation>Eine ID, ein Ordner oder latest</translation>
    </message>
    <message>
        <source>Run a plan</source>
        <translation>Einen Plan ausführen</translation>
    </message>
    <message>
        <source>A plan in YAML or JSON</source>
        <translation>Ein Plan in YAML oder JSON</translation>
    </message>
    <message>
        <source>Check the plan and print its commands; run nothing</source>
        <translation>Den Plan prüfen und seine Befehle ausgeben; nichts ausführen</translation>
    </message>
    <message>
        <source>Run the baseline as both arms, to measure this machine&apos;s noise</source>
        <translation>Die Basis als beide Varianten ausführen, um das Rauschen dieses Rechners zu messen</translation>
    </message>
    <message>
        <source>Go on after a stop or a crash</source>
        <translation>Nach einem Stopp oder Absturz weitermachen</translation>
    </message>
    <message>
        <source>List past campaigns</source>
        <translation>Frühere Kampagnen auflisten</translation>
    </message>
    <message>
        <source>Show one campaign</source>
        <translation>Eine Kampagne zeigen</translation>
    </message>
    <message>
        <source>Write a campaign&apos;s report</source>
        <translation>Den Bericht einer Kampagne schreiben</translation>
    </message>
    <message>
        <source>The report&apos;s format (default: by the file&apos;s name, else json)</source>
        <translation>Das Format des Berichts (Vorgabe: nach dem Dateinamen, sonst json)</translation>
    </message>
    <message>
        <source>Where to write it (default: standard output)</source>
        <translation>Wohin er geschrieben wird (Vorgabe: die Standardausgabe)</translation>
    </message>
    <message>
        <source>Check a campaign&apos;s files, and judge its runs again</source>
        <translation>Die Dateien einer Kampagne prüfen und ihre Läufe neu beurteilen</translation>
    </message>
    <message>
        <source>A bundle, an id, a folder, or latest</source>
        <translation>Ein Bündel, eine ID, ein Ordner oder latest</translation>
    </message>
    <message>
        <source>Show the devices and their load now</source>
        <translation>Die Geräte und ihre aktuelle Last zeigen</translation>
    </message>
    <message>
        <source>Say what on this machine would disturb a measurement</source>
        <translation>Sagen, was auf diesem Rechner eine Messung stören würde</translation>
    </message>
    <message>
        <source>Campaign %1 is no longer pinned.</source>
        <translation>Kampagne %1 ist nicht mehr angeheftet.</translation>
    </message>
    <message>
        <source>Make a campaign the baseline of later sweeps</source>
        <translation>Eine Kampagne zur Basis späterer Messreihen machen</translation>
    </message>
    <message>
        <source>Take the pin away</source>
        <translation>Die Anheftung lösen</translation>
    </message>
    <message>
        <source>Campaign %1</source>
        <translation>Kampagne %1</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>niedriger</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>höher</translation>
    </message>
    <message>
        <source>Reader: %1. Cases: %2.</source>
        <translation>Leser: %1. Fälle: %2.</translation>
    </message>
    <message>
        <source>… and %1 more; --json prints them all.</source>
        <translation>… und %1 weitere; --json gibt alle aus.</translation>
    </message>
    <message>
        <source>--unit is not used: %1 states its units</source>
        <translation>--unit wird nicht verwendet: %1 nennt seine Einheiten</translation>
    </message>
    <message>
        <source>Show what a reader makes of a result file</source>
        <translation>Zeigen, was ein Leser aus einer Ergebnisdatei macht</translation>
    </message>
    <message>
        <source>A benchmark&apos;s output; - is standard input</source>
        <translation>Die Ausgabe eines Benchmarks; - ist die Standardeingabe</translation>
    </message>
    <message>
        <source>The tool that wrote the results (default: auto)</source>
        <translation>Das Werkzeug, das die Ergebnisse schrieb (Vorgabe: auto)</translation>
    </message>
    <message>
        <source>“%1” cannot read a file by itself; %2</source>
        <translation>„%1“ kann eine Datei nicht allein lesen; %2</translation>
    </message>
    <message>
        <source>“%1” is not a unit of time; give ns, us, ms or s</source>
        <translation>„%1“ ist keine Zeiteinheit; geben Sie ns, us, ms oder s an</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>Workload</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>The plan is ready to run on %1. Nothing was run.</source>
        <translation>Der Plan kann auf %1 laufen. Es wurde nichts ausgeführt.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>Verhältnis</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervall</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Stored in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>cannot create the folder: %1</source>
        <translation>der Ordner lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>a script wrote this campaign, so it has no checksums to check</source>
        <translation>ein Skript schrieb diese Kampagne, daher hat sie keine Prüfsummen</translation>
    </message>
    <message>
        <source>Intact: the checksums match, and the runs give the stored verdict.</source>
        <translation>Unversehrt: die Prüfsummen stimmen, und die Läufe ergeben das gespeicherte Urteil.</translation>
    </message>
    <message>
        <source>The runs are consistent. The campaign was cut off before its checksums were written.</source>
        <translation>Die Läufe sind stimmig. Die Kampagne brach ab, bevor ihre Prüfsummen geschrieben waren.</translation>
    </message>
    <message>
        <source>Not intact: do not rely on it.</source>
        <translation>Nicht unversehrt: verlassen Sie sich nicht darauf.</translation>
    </message>
    <message>
        <source>The Pairbench workbench.</source>
        <translation>Die Pairbench-Werkbank.</translation>
    </message>
    <message>
        <source>A plan to edit, or a campaign to show</source>
        <translation>Ein Plan zum Bearbeiten oder eine Kampagne zum Anzeigen</translation>
    </message>
    <message>
        <source>that is a pinned campaign; to go on without it: pairbench pin --remove %1</source>
        <translation>das ist eine angeheftete Kampagne; um ohne sie fortzufahren: pairbench pin --remove %1</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>this campaign has no values to compare with</source>
        <translation>diese Kampagne hat keine Werte zum Vergleichen</translation>
    </message>
    <message>
        <source>this campaign is not finished; resume it first</source>
        <translation>diese Kampagne ist nicht beendet; setzen Sie sie erst fort</translation>
    </message>
    <message>
        <source>the store has another campaign of this name</source>
        <translation>die Ablage hat eine andere Kampagne dieses Namens</translation>
    </message>
    <message>
        <source>this campaign is not pinned</source>
        <translation>diese Kampagne ist nicht angeheftet</translation>
    </message>
    <message>
        <source>“%1” is hidden by a GPU mask in the environment, which Pairbench only ever narrows</source>
        <translation>„%1“ ist durch eine GPU-Maske in der Umgebung verborgen, die Pairbench nur verengt</translation>
    </message>
    <message>
        <source>there is no device “%1”; the choices are %2</source>
        <translation>es gibt kein Gerät „%1“; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>“%1” changes %2, which Pairbench sets to pin a run to its GPU; choose the GPU with “device”, or add “pin: false”</source>
        <translation>„%1“ ändert %2, womit Pairbench einen Lauf an seine GPU bindet; wählen Sie die GPU mit „device“ oder ergänzen Sie „pin: false“</translation>
    </message>
    <message>
        <source>there is no usable GPU for a pool; see “pairbench doctor”, or set “device: cpu”</source>
        <translation>es gibt keine nutzbare GPU für einen Pool; siehe „pairbench doctor“, oder setzen Sie „device: cpu“</translation>
    </message>
    <message>
        <source>%1 cannot be traced to a physical GPU, so it is left as it is: runs are not pinned, and go one at a time.</source>
        <translation>%1 lässt sich keiner physischen GPU zuordnen und bleibt daher unverändert: Läufe werden nicht gebunden und laufen nacheinander.</translation>
    </message>
    <message>
        <source>workloads that run side by side must be pinned to their GPUs; remove “pin: false”</source>
        <translation>gleichzeitig laufende Workloads müssen an ihre GPUs gebunden sein; entfernen Sie „pin: false“</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>this folder holds no results in a known layout</source>
        <translation>dieser Ordner enthält keine Ergebnisse in bekanntem Aufbau</translation>
    </message>
    <message>
        <source>“%1” cannot be the id of a campaign</source>
        <translation>„%1“ kann nicht die ID einer Kampagne sein</translation>
    </message>
    <message>
        <source>this campaign is still running</source>
        <translation>diese Kampagne läuft noch</translation>
    </message>
    <message>
        <source>cannot be copied into the store: %1</source>
        <translation>lässt sich nicht in die Ablage kopieren: %1</translation>
    </message>
    <message>
        <source>this folder is not one campaign; name a file in it, or import it</source>
        <translation>dieser Ordner ist nicht eine einzelne Kampagne; nennen Sie eine Datei darin oder importieren Sie ihn</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 cases for one campaign</source>
        <translation>es sind mehr Fälle als die Grenze von %1 je Kampagne</translation>
    </message>
    <message>
        <source>%1 is left out, because its probe failed: %2.</source>
        <translation>%1 wird ausgelassen, weil der Gerätetest fehlschlug: %2.</translation>
    </message>
    <message>
        <source>Running on %1.</source>
        <translation>Läuft auf %1.</translation>
    </message>
    <message>
        <source>Running on %1; no GPU was found.</source>
        <translation>Läuft auf %1; es wurde keine GPU gefunden.</translation>
    </message>
    <message>
        <source>every GPU failed its probe; the logs are in this folder</source>
        <translation>der Gerätetest schlug auf jeder GPU fehl; die Protokolle liegen in diesem Ordner</translation>
    </message>
    <message>
        <source>it exited with code %1</source>
        <translation>es endete mit Code %1</translation>
    </message>
    <message>
        <source>it was ended by signal %1 (%2)</source>
        <translation>es wurde durch Signal %1 beendet (%2)</translation>
    </message>
    <message>
        <source>it timed out after %1 s</source>
        <translation>das Zeitlimit von %1 s lief ab</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>es wurde gestoppt</translation>
    </message>
    <message>
        <source>a script needs a first line such as #!/bin/sh</source>
        <translation>ein Skript braucht eine erste Zeile wie #!/bin/sh</translation>
    </message>
    <message>
        <source>check its working directory and its #! line, which must not end in CRLF</source>
        <translation>prüfen Sie seinen Arbeitsordner und seine #!-Zeile, die nicht auf CRLF enden darf</translation>
    </message>
    <message>
        <source>%1 could not be started (%2)</source>
        <translation>%1 ließ sich nicht starten (%2)</translation>
    </message>
    <message>
        <source>%1, saying “%2”</source>
        <translation>%1, mit der Meldung „%2“</translation>
    </message>
    <message>
        <source>the plan has no workload “%1”</source>
        <translation>der Plan hat keinen Workload „%1“</translation>
    </message>
    <message>
        <source>%1 cannot pass. %2</source>
        <translation>%1 kann nicht bestehen. %2</translation>
    </message>
    <message>
        <source>the plan changed after the campaign started; restore it, or run a new campaign</source>
        <translation>der Plan wurde nach dem Beginn der Kampagne geändert; stellen Sie ihn wieder her oder starten Sie eine neue</translation>
    </message>
    <message>
        <source>the %1 binary of “%2” changed after the campaign started (%3); restore it, or run a new campaign</source>
        <translation>das Programm (%1) von „%2“ wurde nach dem Beginn der Kampagne geändert (%3); stellen Sie es wieder her oder starten Sie eine neue</translation>
    </message>
    <message>
        <source>another tool measured these results, so they cannot be run from here</source>
        <translation>ein anderes Werkzeug hat diese Ergebnisse gemessen, daher lassen sie sich hier nicht ausführen</translation>
    </message>
    <message>
        <source>a script wrote this campaign, so it can be read but not resumed</source>
        <translation>ein Skript schrieb diese Kampagne, daher lässt sie sich lesen, aber nicht fortsetzen</translation>
    </message>
    <message>
        <source>the folder “%1” does not exist; create it or correct the path</source>
        <translation>den Ordner „%1“ gibt es nicht; legen Sie ihn an oder korrigieren Sie den Pfad</translation>
    </message>
    <message>
        <source>“%1” needs a shell, and none runs; put “env” before it</source>
        <translation>„%1“ braucht eine Shell, und es läuft keine; stellen Sie „env“ voran</translation>
    </message>
    <message>
        <source>the launcher is missing; it belongs beside Pairbench&apos;s other programs</source>
        <translation>der Starter fehlt; er gehört neben die anderen Programme von Pairbench</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>%1, warm-up %2, %3</source>
        <translation>%1, Aufwärmlauf %2, %3</translation>
    </message>
    <message>
        <source>%1, pair %2, %3</source>
        <translation>%1, Paar %2, %3</translation>
    </message>
    <message>
        <source>the prepare command failed: %1</source>
        <translation>der Vorbereitungsbefehl schlug fehl: %1</translation>
    </message>
    <message>
        <source>the check gave no answer: %1</source>
        <translation>die Prüfung gab keine Antwort: %1</translation>
    </message>
    <message>
        <source>%1 did not become idle; execution withheld after %2 on %3: %4</source>
        <translation>%1 wurde nicht frei; Ausführung nach %2 auf %3 zurückgehalten: %4</translation>
    </message>
    <message>
        <source>the device was also used by %1</source>
        <translation>das Gerät wurde auch von %1 genutzt</translation>
    </message>
    <message>
        <source>the device was throttled</source>
        <translation>das Gerät wurde gedrosselt</translation>
    </message>
    <message>
        <source>the run did not write this report; the file is left from before</source>
        <translation>der Lauf hat diesen Bericht nicht geschrieben; die Datei stammt von früher</translation>
    </message>
    <message>
        <source>the run did not write this report</source>
        <translation>der Lauf hat diesen Bericht nicht geschrieben</translation>
    </message>
    <message>
        <source>not a run record: %1</source>
        <translation>kein Laufdatensatz: %1</translation>
    </message>
    <message>
        <source>Its time is unknown until a workload has been tried or run.</source>
        <translation>Die Dauer ist unbekannt, bis ein Workload erprobt oder ausgeführt wurde.</translation>
    </message>
    <message>
        <source>It will take %1 to %2 on one device, by how soon the verdict is known.</source>
        <translation>Auf einem Gerät dauert es %1 bis %2, je nachdem, wie bald das Urteil feststeht.</translation>
    </message>
    <message>
        <source>It will take about %1 on one device.</source>
        <translation>Auf einem Gerät dauert es etwa %1.</translation>
    </message>
    <message>
        <source>That goes by %1 of %2 workloads.</source>
        <translation>Das beruht auf %1 von %2 Workloads.</translation>
    </message>
    <message>
        <source>it was changed: its checksum does not match</source>
        <translation>sie wurde geändert: ihre Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>sie fehlt</translation>
    </message>
    <message>
        <source>it is not among the checksums</source>
        <translation>sie steht nicht unter den Prüfsummen</translation>
    </message>
    <message>
        <source>the run on line %1 does not match its run.json: one of them was changed or lost</source>
        <translation>der Lauf in Zeile %1 passt nicht zu seiner run.json: eines von beiden wurde geändert oder ging verloren</translation>
    </message>
    <message>
        <source>the journal has no such run</source>
        <translation>das Journal enthält diesen Lauf nicht</translation>
    </message>
    <message>
        <source>it does not follow from the runs: they give something else at %1</source>
        <translation>sie folgt nicht aus den Läufen: diese ergeben bei %1 etwas anderes</translation>
    </message>
    <message>
        <source>Checksums detect damage and careless edits, not forgery: whoever changes the runs can compute them again.</source>
        <translation>Prüfsummen erkennen Schäden und unbedachte Änderungen, keine Fälschung: wer die Läufe ändert, kann sie neu berechnen.</translation>
    </message>
    <message>
        <source>cannot write: %1</source>
        <translation>Schreiben nicht möglich: %1</translation>
    </message>
    <message>
        <source>cannot read: %1</source>
        <translation>Lesen nicht möglich: %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>die Datei ist größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>stopped while the file was being hashed</source>
        <translation>gestoppt, während die Datei gehasht wurde</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>not valid JSON: nested more than the limit of %1 levels</source>
        <translation>kein gültiges JSON: tiefer verschachtelt als die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>did you mean “%1”?</source>
        <translation>meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>the choices are %1</source>
        <translation>zur Wahl stehen %1</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>das ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>cannot open the GPU&apos;s lock file; set PAIRBENCH_LOCK_DIR to a folder that all users can write</source>
        <translation>die Sperrdatei der GPU lässt sich nicht öffnen; setzen Sie PAIRBENCH_LOCK_DIR auf einen Ordner, in den alle schreiben können</translation>
    </message>
    <message>
        <source>cannot lock: %1</source>
        <translation>Sperren nicht möglich: %1</translation>
    </message>
    <message>
        <source>The %1 driver does not answer; its GPUs are left out.</source>
        <translation>Der Treiber %1 antwortet nicht; seine GPUs werden ausgelassen.</translation>
    </message>
    <message>
        <source>AMD and Intel GPUs cannot be listed: %1.</source>
        <translation>GPUs von AMD und Intel lassen sich nicht auflisten: %1.</translation>
    </message>
    <message>
        <source>The GPU at %1 is of a make that Pairbench cannot read.</source>
        <translation>Die GPU an %1 ist von einem Hersteller, den Pairbench nicht lesen kann.</translation>
    </message>
    <message>
        <source>the time was too short for three samples</source>
        <translation>die Zeit reichte nicht für drei Messwerte</translation>
    </message>
    <message>
        <source>its load cannot be read (%1)</source>
        <translation>seine Last lässt sich nicht lesen (%1)</translation>
    </message>
    <message>
        <source>it is %1% busy, and no process that can be seen accounts for that</source>
        <translation>es ist zu %1% ausgelastet, und kein sichtbarer Prozess erklärt das</translation>
    </message>
    <message>
        <source>it is %1% busy, used by %2</source>
        <translation>es ist zu %1% ausgelastet, genutzt von %2</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1 mit %2%</translation>
    </message>
    <message>
        <source>not offered</source>
        <translation>nicht angeboten</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>im Ruhezustand</translation>
    </message>
    <message>
        <source>no permission</source>
        <translation>keine Berechtigung</translation>
    </message>
    <message>
        <source>read failed</source>
        <translation>Lesen fehlgeschlagen</translation>
    </message>
    <message>
        <source>implausible reading</source>
        <translation>unplausibler Wert</translation>
    </message>
    <message>
        <source>sensor does not answer</source>
        <translation>Sensor antwortet nicht</translation>
    </message>
    <message>
        <source>device is gone</source>
        <translation>Gerät ist verschwunden</translation>
    </message>
    <message>
        <source>no reading yet</source>
        <translation>noch kein Wert</translation>
    </message>
    <message>
        <source>NVIDIA GPUs cannot be read: %1.</source>
        <translation>GPUs von NVIDIA lassen sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>NVIDIA GPU number %1 is left out: %2.</source>
        <translation>NVIDIA-GPU Nummer %1 wird ausgelassen: %2.</translation>
    </message>
    <message>
        <source>%1 appeared during the run, and may be the wrapper&apos;s own work</source>
        <translation>%1 erschien während des Laufs und kann die Arbeit des Wrappers sein</translation>
    </message>
    <message>
        <source>%1 is attached to the device, and its load cannot be read</source>
        <translation>%1 ist mit dem Gerät verbunden, und seine Last lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>the device&apos;s other users cannot be seen from here</source>
        <translation>die anderen Nutzer des Geräts sind von hier nicht sichtbar</translation>
    </message>
    <message>
        <source>an inherited GPU mask could not be resolved, so the run may have used another GPU</source>
        <translation>eine geerbte GPU-Maske ließ sich nicht auflösen, daher kann der Lauf eine andere GPU genutzt haben</translation>
    </message>
    <message>
        <source>the device&apos;s load could not be read throughout</source>
        <translation>die Last des Geräts ließ sich nicht durchgehend lesen</translation>
    </message>
    <message>
        <source>the device was busy, and the processes of other users or containers cannot be seen</source>
        <translation>das Gerät war beschäftigt, und die Prozesse anderer Nutzer oder Container sind nicht sichtbar</translation>
    </message>
    <message>
        <source>the device was busy, but the driver names no process of this run</source>
        <translation>das Gerät war beschäftigt, aber der Treiber nennt keinen Prozess dieses Laufs</translation>
    </message>
    <message>
        <source>the device was busy before the run, and no process that can be seen accounts for that</source>
        <translation>das Gerät war vor dem Lauf beschäftigt, und kein sichtbarer Prozess erklärt das</translation>
    </message>
    <message>
        <source>%1 printed no version</source>
        <translation>%1 gab keine Version aus</translation>
    </message>
    <message>
        <source>the source changed during the build: another commit was checked out</source>
        <translation>der Quelltext änderte sich während des Builds: ein anderer Commit wurde ausgecheckt</translation>
    </message>
    <message>
        <source>the source changed during the build (%1); if the build writes these files, have git ignore them</source>
        <translation>der Quelltext änderte sich während des Builds (%1); wenn der Build diese Dateien schreibt, lassen Sie git sie ignorieren</translation>
    </message>
    <message>
        <source>the native libraries or the compiler changed during the build</source>
        <translation>die nativen Bibliotheken oder der Compiler änderten sich während des Builds</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>qualification manifest must be an object keyed by workload</source>
        <translation>das Manifest muss ein Objekt mit Workloads als Schlüsseln sein</translation>
    </message>
    <message>
        <source>format %1 needs a newer Pairbench; this one reads format %2</source>
        <translation>Format %1 braucht ein neueres Pairbench; dieses liest Format %2</translation>
    </message>
    <message>
        <source>manifest workloads must exactly match the selected campaign, including controls (%1)</source>
        <translation>die Workloads des Manifests müssen genau denen der Kampagne entsprechen, samt Kontrollen (%1)</translation>
    </message>
    <message>
        <source>no entry for %1</source>
        <translation>kein Eintrag für %1</translation>
    </message>
    <message>
        <source>not selected: %1</source>
        <translation>nicht ausgewählt: %1</translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>Das ist erforderlich.</translation>
    </message>
    <message>
        <source>State the build&apos;s variables, even if there are none.</source>
        <translation>Geben Sie die Variablen des Builds an, auch wenn es keine gibt.</translation>
    </message>
    <message>
        <source>Both arms must be built with the same variables.</source>
        <translation>Beide Varianten müssen mit denselben Variablen gebaut sein.</translation>
    </message>
    <message>
        <source>The manifest has %1, and the build is %2.</source>
        <translation>Das Manifest nennt %1, und der Build ist %2.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>The arm has no runtime folder.</source>
        <translation>Die Variante hat keinen Laufzeitordner.</translation>
    </message>
    <message>
        <source>The runtime folder holds %1.</source>
        <translation>Der Laufzeitordner enthält %1.</translation>
    </message>
    <message>
        <source>Both arms must be built with the same toolchain.</source>
        <translation>Beide Varianten müssen mit derselben Toolchain gebaut sein.</translation>
    </message>
    <message>
        <source>In an application comparison this may not differ.</source>
        <translation>Bei einem Anwendungsvergleich darf das nicht abweichen.</translation>
    </message>
    <message>
        <source>In a runtime comparison this may not differ.</source>
        <translation>Bei einem Laufzeitvergleich darf das nicht abweichen.</translation>
    </message>
    <message>
        <source>Choose application or runtime.</source>
        <translation>Wählen Sie application oder runtime.</translation>
    </message>
    <message>
        <source>The report has changed; its hash is now %1.</source>
        <translation>Der Bericht wurde geändert; sein Hash ist jetzt %1.</translation>
    </message>
    <message>
        <source>it does not say “passed”: true</source>
        <translation>er enthält nicht „passed“: true</translation>
    </message>
    <message>
        <source>it is about another binary (%1)</source>
        <translation>er betrifft ein anderes Programm (%1)</translation>
    </message>
    <message>
        <source>it was checked against another oracle (%1)</source>
        <translation>er wurde gegen ein anderes Orakel geprüft (%1)</translation>
    </message>
    <message>
        <source>this is not a build&apos;s identity; “pairbench capture-build” writes one</source>
        <translation>das ist keine Build-Identität; „pairbench capture-build“ schreibt eine</translation>
    </message>
    <message>
        <source>this folder has no *.so file</source>
        <translation>dieser Ordner enthält keine *.so-Datei</translation>
    </message>
    <message>
        <source>this is not a quality report: it has no key “passed”</source>
        <translation>das ist kein Qualitätsbericht: der Schlüssel „passed“ fehlt</translation>
    </message>
    <message>
        <source>The report does not vouch for this build: %1.</source>
        <translation>Der Bericht bürgt nicht für diesen Build: %1.</translation>
    </message>
    <message>
        <source>%1 is “%2”, where the first run has “%3”</source>
        <translation>%1 ist „%2“, im ersten Lauf aber „%3“</translation>
    </message>
    <message>
        <source>it has %1 bytes, where the first run has %2</source>
        <translation>sie hat %1 Bytes, im ersten Lauf aber %2</translation>
    </message>
    <message>
        <source>its %1 bytes are no whole number of %2 values</source>
        <translation>ihre %1 Bytes sind keine ganze Zahl von %2-Werten</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>it is not text; give the tolerance a format, such as f32</source>
        <translation>sie ist kein Text; geben Sie der Toleranz ein Format, etwa f32</translation>
    </message>
    <message>
        <source>a value on line %1</source>
        <translation>ein Wert in Zeile %1</translation>
    </message>
    <message>
        <source>this file&apos;s name is not UTF-8; rename it, or have git ignore it</source>
        <translation>der Name dieser Datei ist kein UTF-8; benennen Sie sie um oder lassen Sie git sie ignorieren</translation>
    </message>
    <message>
        <source>a git checkout is needed here (%1)</source>
        <translation>hier ist eine git-Arbeitskopie nötig (%1)</translation>
    </message>
    <message>
        <source>the checkout has no commit yet; make one</source>
        <translation>die Arbeitskopie hat noch keinen Commit; legen Sie einen an</translation>
    </message>
    <message>
        <source>The CPU&apos;s governor is %1, so its clock follows the load.</source>
        <translation>Der Governor der CPU ist %1, daher folgt ihr Takt der Last.</translation>
    </message>
    <message>
        <source>Run: sudo cpupower frequency-set -g performance</source>
        <translation>Ausführen: sudo cpupower frequency-set -g performance</translation>
    </message>
    <message>
        <source>CPU boost is on, so the clock depends on the temperature.</source>
        <translation>CPU-Boost ist an, daher hängt der Takt von der Temperatur ab.</translation>
    </message>
    <message>
        <source>For changes under about 2%, turn it off in the firmware or under /sys/devices/system/cpu.</source>
        <translation>Für Änderungen unter etwa 2% schalten Sie ihn in der Firmware oder unter /sys/devices/system/cpu ab.</translation>
    </message>
    <message>
        <source>The machine runs on its battery, which lowers power limits.</source>
        <translation>Der Rechner läuft im Akkubetrieb, was die Leistungsgrenzen senkt.</translation>
    </message>
    <message>
        <source>Plug it in.</source>
        <translation>Schließen Sie ihn ans Netz an.</translation>
    </message>
    <message>
        <source>This is a virtual machine; its neighbours cannot be seen.</source>
        <translation>Das ist eine virtuelle Maschine; ihre Nachbarn sind nicht sichtbar.</translation>
    </message>
    <message>
        <source>Measure its noise with: pairbench run PLAN --same-build</source>
        <translation>Messen Sie ihr Rauschen mit: pairbench run PLAN --same-build</translation>
    </message>
    <message>
        <source>This is a container, so processes outside it cannot be seen or told from ours.</source>
        <translation>Das ist ein Container; Prozesse außerhalb sind nicht sichtbar und nicht von unseren zu unterscheiden.</translation>
    </message>
    <message>
        <source>Start it with the host&apos;s process namespace, as with --pid=host.</source>
        <translation>Starten Sie ihn mit dem Prozess-Namensraum des Hosts, etwa mit --pid=host.</translation>
    </message>
    <message>
        <source>%1 is in use by %2.</source>
        <translation>%1 wird von %2 genutzt.</translation>
    </message>
    <message>
        <source>End that work, or wait for it.</source>
        <translation>Beenden Sie diese Arbeit oder warten Sie darauf.</translation>
    </message>
    <message>
        <source>%1 is %2% busy, and no process that can be seen accounts for that.</source>
        <translation>%1 ist zu %2% ausgelastet, und kein sichtbarer Prozess erklärt das.</translation>
    </message>
    <message>
        <source>Look for other users&apos; jobs. If the sensor is stuck, set attest_idle in the plan.</source>
        <translation>Suchen Sie nach Jobs anderer Nutzer. Hängt der Sensor, setzen Sie attest_idle im Plan.</translation>
    </message>
    <message>
        <source>The load of %1 cannot be read (%2), so it never counts as idle.</source>
        <translation>Die Last von %1 lässt sich nicht lesen (%2), daher gilt es nie als frei.</translation>
    </message>
    <message>
        <source>Check its driver and your permissions, or set attest_idle in the plan.</source>
        <translation>Prüfen Sie den Treiber und Ihre Rechte, oder setzen Sie attest_idle im Plan.</translation>
    </message>
    <message>
        <source>%1 is being throttled by heat or its power supply.</source>
        <translation>%1 wird durch Hitze oder die Stromversorgung gedrosselt.</translation>
    </message>
    <message>
        <source>Check its fans, airflow and power cables.</source>
        <translation>Prüfen Sie Lüfter, Luftstrom und Stromkabel.</translation>
    </message>
    <message>
        <source>%1 also draws the screen.</source>
        <translation>%1 zeichnet auch den Bildschirm.</translation>
    </message>
    <message>
        <source>Close browsers and videos, or use a GPU with no monitor.</source>
        <translation>Schließen Sie Browser und Videos oder nehmen Sie eine GPU ohne Monitor.</translation>
    </message>
    <message>
        <source>Other users&apos; work on %1 cannot be seen.</source>
        <translation>Die Arbeit anderer Nutzer auf %1 ist nicht sichtbar.</translation>
    </message>
    <message>
        <source>Reserve the GPU, or run Pairbench as root.</source>
        <translation>Reservieren Sie die GPU oder führen Sie Pairbench als root aus.</translation>
    </message>
    <message>
        <source>Processes are stalling for lack of memory.</source>
        <translation>Prozesse stocken aus Speichermangel.</translation>
    </message>
    <message>
        <source>Free memory before you measure.</source>
        <translation>Geben Sie vor dem Messen Speicher frei.</translation>
    </message>
    <message>
        <source>%1 cannot be traced to a physical GPU, so runs are not pinned.</source>
        <translation>%1 lässt sich keiner physischen GPU zuordnen, daher werden Läufe nicht gebunden.</translation>
    </message>
    <message>
        <source>Unset it and use the plan&apos;s device key, or name the GPU by its UUID.</source>
        <translation>Entfernen Sie die Variable und nutzen Sie den Schlüssel device des Plans, oder nennen Sie die GPU mit ihrer UUID.</translation>
    </message>
    <message>
        <source>Check the driver, and your access to its device files.</source>
        <translation>Prüfen Sie den Treiber und Ihren Zugriff auf seine Gerätedateien.</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Notiz: %1</translation>
    </message>
    <message>
        <source>a bundle needs a regular file</source>
        <translation>ein Bündel braucht eine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>name a file inside {output_dir}, such as result.json</source>
        <translation>nennen Sie eine Datei in {output_dir}, etwa result.json</translation>
    </message>
    <message>
        <source>a condition needs a “file”, or the workload needs “reader: json”</source>
        <translation>eine Bedingung braucht „file“, oder der Workload braucht „reader: json“</translation>
    </message>
    <message>
        <source>expected a JSON Pointer, such as /results/0/time</source>
        <translation>erwartet wird ein JSON Pointer, etwa /results/0/time</translation>
    </message>
    <message>
        <source>expected auto, cpu, pool, or GPUs by PCI address or UUID</source>
        <translation>erwartet wird auto, cpu, pool oder GPUs nach PCI-Adresse oder UUID</translation>
    </message>
    <message>
        <source>expected keys with values, such as {name: value}</source>
        <translation>erwartet werden Schlüssel mit Werten, etwa {name: value}</translation>
    </message>
    <message>
        <source>unknown key “%1”; %2</source>
        <translation>unbekannter Schlüssel „%1“; %2</translation>
    </message>
    <message>
        <source>put quotes around a placeholder: &quot;{%1}&quot;</source>
        <translation>setzen Sie einen Platzhalter in Anführungszeichen: &quot;{%1}&quot;</translation>
    </message>
    <message>
        <source>expected a single value; put quotes around text that holds a colon or a bracket</source>
        <translation>erwartet wird ein einzelner Wert; setzen Sie Text mit Doppelpunkt oder Klammer in Anführungszeichen</translation>
    </message>
    <message>
        <source>a value is missing; write &quot;&quot; for empty text, and null in quotes</source>
        <translation>ein Wert fehlt; schreiben Sie &quot;&quot; für leeren Text und null in Anführungszeichen</translation>
    </message>
    <message>
        <source>this key is required; add it</source>
        <translation>dieser Schlüssel ist erforderlich; ergänzen Sie ihn</translation>
    </message>
    <message>
        <source>“%1” is not a number here; use a decimal point and no separators</source>
        <translation>„%1“ ist hier keine Zahl; verwenden Sie einen Dezimalpunkt und keine Trennzeichen</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, not “%3”</source>
        <translation>erwartet wird eine Zahl von %1 bis %2, nicht „%3“</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, not “%3”</source>
        <translation>erwartet wird eine ganze Zahl von %1 bis %2, nicht „%3“</translation>
    </message>
    <message>
        <source>expected true or false, not “%1”</source>
        <translation>erwartet wird true oder false, nicht „%1“</translation>
    </message>
    <message>
        <source>{%1} is a built-in placeholder; choose another name</source>
        <translation>{%1} ist ein eingebauter Platzhalter; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>a variable&apos;s name takes letters, digits and _, and starts with no digit</source>
        <translation>der Name einer Variablen besteht aus Buchstaben, Ziffern und _ und beginnt nicht mit einer Ziffer</translation>
    </message>
    <message>
        <source>an arm has a variable of this name too; rename one of them</source>
        <translation>auch eine Variante hat eine Variable dieses Namens; benennen Sie eine um</translation>
    </message>
    <message>
        <source>this folder must be the same in every run; remove the run&apos;s placeholders</source>
        <translation>dieser Ordner muss in jedem Lauf derselbe sein; entfernen Sie die Platzhalter des Laufs</translation>
    </message>
    <message>
        <source>a command for each arm needs the plan&apos;s key “arms”</source>
        <translation>ein Befehl je Variante braucht den Schlüssel „arms“ im Plan</translation>
    </message>
    <message>
        <source>a command is required, such as ./bench --size 1024</source>
        <translation>ein Befehl ist erforderlich, etwa ./bench --size 1024</translation>
    </message>
    <message>
        <source>write an environment variable as NAME: value</source>
        <translation>schreiben Sie eine Umgebungsvariable als NAME: Wert</translation>
    </message>
    <message>
        <source>the list is empty, so nothing would run; give at least one value</source>
        <translation>die Liste ist leer, daher liefe nichts; geben Sie mindestens einen Wert an</translation>
    </message>
    <message>
        <source>the plan expands to more than %1 workloads; split it</source>
        <translation>der Plan ergibt mehr als %1 Workloads; teilen Sie ihn auf</translation>
    </message>
    <message>
        <source>a name with * reads every key that it matches, so it takes no path</source>
        <translation>ein Name mit * liest jeden passenden Schlüssel und hat daher keinen Pfad</translation>
    </message>
    <message>
        <source>not a valid regular expression: %1, at character %2</source>
        <translation>kein gültiger regulärer Ausdruck: %1, bei Zeichen %2</translation>
    </message>
    <message>
        <source>Pairbench measures “%1” itself; choose another name</source>
        <translation>Pairbench misst „%1“ selbst; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>say which way is better for a rate: add “better: higher”</source>
        <translation>geben Sie bei einer Rate an, was besser ist: ergänzen Sie „better: higher“</translation>
    </message>
    <message>
        <source>this key needs “reader: json”</source>
        <translation>dieser Schlüssel braucht „reader: json“</translation>
    </message>
    <message>
        <source>this key needs “reader: regex”</source>
        <translation>dieser Schlüssel braucht „reader: regex“</translation>
    </message>
    <message>
        <source>the reader knows this; only a user counter takes “name”, “better” and “unit”</source>
        <translation>das weiß der Leser; nur ein eigener Zähler nimmt „name“, „better“ und „unit“</translation>
    </message>
    <message>
        <source>only an entry with a “path” or a “pattern” can set this</source>
        <translation>nur ein Eintrag mit „path“ oder „pattern“ kann das setzen</translation>
    </message>
    <message>
        <source>expected a unit of time: ns, us, ms or s</source>
        <translation>erwartet wird eine Zeiteinheit: ns, us, ms oder s</translation>
    </message>
    <message>
        <source>the metric “%1” is defined twice; give each its own name</source>
        <translation>die Metrik „%1“ ist zweimal definiert; geben Sie jeder einen eigenen Namen</translation>
    </message>
    <message>
        <source>the regex reader needs an entry with a pattern, such as {name: time, pattern: &apos;took (\S+) ms&apos;, unit: ms}</source>
        <translation>der Leser regex braucht einen Eintrag mit einem Muster, etwa {name: time, pattern: &apos;took (\S+) ms&apos;, unit: ms}</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>tiefer als %1 Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>more than %1 values, counting those that aliases repeat</source>
        <translation>mehr als %1 Werte, die von Aliasen wiederholten mitgezählt</translation>
    </message>
    <message>
        <source>a value holds a NUL character, which no command can take</source>
        <translation>ein Wert enthält ein NUL-Zeichen, das kein Befehl annehmen kann</translation>
    </message>
    <message>
        <source>a key must be plain text; put quotes around a value that starts with {</source>
        <translation>ein Schlüssel muss einfacher Text sein; setzen Sie einen Wert, der mit { beginnt, in Anführungszeichen</translation>
    </message>
    <message>
        <source>the key “%1” already stands on line %2; remove one of the two</source>
        <translation>der Schlüssel „%1“ steht schon in Zeile %2; entfernen Sie einen der beiden</translation>
    </message>
    <message>
        <source>the placeholders expand past the limit of %1 characters or %2 replacements</source>
        <translation>die Platzhalter überschreiten die Grenze von %1 Zeichen oder %2 Ersetzungen</translation>
    </message>
    <message>
        <source>{runtime} needs the key “runtime” in the arm “%1”</source>
        <translation>{runtime} braucht den Schlüssel „runtime“ in der Variante „%1“</translation>
    </message>
    <message>
        <source>unknown placeholder {%1} under the arm “%2” (write {{%1}} for the text itself); %3</source>
        <translation>unbekannter Platzhalter {%1} in der Variante „%2“ (schreiben Sie {{%1}} für den Text selbst); %3</translation>
    </message>
    <message>
        <source>variables refer to each other without end: %1</source>
        <translation>Variablen verweisen endlos aufeinander: %1</translation>
    </message>
    <message>
        <source>expected “auto” or a whole number from 1 to %1, not “%2”</source>
        <translation>erwartet wird „auto“ oder eine ganze Zahl von 1 bis %1, nicht „%2“</translation>
    </message>
    <message>
        <source>“rule: %1” needs a fixed number of pairs, such as 5</source>
        <translation>„rule: %1“ braucht eine feste Zahl von Paaren, etwa 5</translation>
    </message>
    <message>
        <source>this is more than max_pairs (%1); lower it</source>
        <translation>das ist mehr als max_pairs (%1); senken Sie es</translation>
    </message>
    <message>
        <source>there is no workload “%1”; %2</source>
        <translation>es gibt keinen Workload „%1“; %2</translation>
    </message>
    <message>
        <source>this needs a plan with arms; add “arms: {baseline: {}, candidate: {}}”</source>
        <translation>das braucht einen Plan mit Varianten; ergänzen Sie „arms: {baseline: {}, candidate: {}}“</translation>
    </message>
    <message>
        <source>this is not a plan; a plan starts with a key such as “workloads:”</source>
        <translation>das ist kein Plan; ein Plan beginnt mit einem Schlüssel wie „workloads:“</translation>
    </message>
    <message>
        <source>a manifest is about two builds, so the plan needs “arms”</source>
        <translation>ein Manifest betrifft zwei Builds, daher braucht der Plan „arms“</translation>
    </message>
    <message>
        <source>this belongs to no run; remove the run&apos;s placeholders</source>
        <translation>das gehört zu keinem Lauf; entfernen Sie die Platzhalter des Laufs</translation>
    </message>
    <message>
        <source>the secret %1 was not stored, and the plan&apos;s file no longer supplies it; set it in the environment</source>
        <translation>das Geheimnis %1 wurde nicht gespeichert, und die Datei des Plans liefert es nicht mehr; setzen Sie es in der Umgebung</translation>
    </message>
    <message>
        <source>a second line</source>
        <translation>eine zweite Zeile</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 needs a shell, and none runs; write: sh -c %2</source>
        <translation>%1 braucht eine Shell, und es läuft keine; schreiben Sie: sh -c %2</translation>
    </message>
    <message>
        <source>the quote %1 is never closed</source>
        <translation>das Anführungszeichen %1 wird nie geschlossen</translation>
    </message>
    <message>
        <source>this key is for a sweep, and the plan has “arms”; remove one of them</source>
        <translation>dieser Schlüssel gilt für eine Messreihe, und der Plan hat „arms“; entfernen Sie eines von beiden</translation>
    </message>
    <message>
        <source>an id takes A-Z, a-z, digits, _ and -, and starts with a letter or a digit; use “title” for free text</source>
        <translation>eine ID besteht aus A-Z, a-z, Ziffern, _ und - und beginnt mit einem Buchstaben oder einer Ziffer; für freien Text gibt es „title“</translation>
    </message>
    <message>
        <source>name files inside {output_dir}, such as result.bin or *.png</source>
        <translation>nennen Sie Dateien in {output_dir}, etwa result.bin oder *.png</translation>
    </message>
    <message>
        <source>say how far a number may be off, such as {absolute: 1e-6, relative: 1e-4}</source>
        <translation>geben Sie an, wie weit eine Zahl abweichen darf, etwa {absolute: 1e-6, relative: 1e-4}</translation>
    </message>
    <message>
        <source>a plan needs a list of workloads, such as [{id: first, command: ./bench}]</source>
        <translation>ein Plan braucht eine Liste von Workloads, etwa [{id: first, command: ./bench}]</translation>
    </message>
    <message>
        <source>the id “%1” is longer than %2 characters</source>
        <translation>die ID „%1“ ist länger als %2 Zeichen</translation>
    </message>
    <message>
        <source>the id “%1” is already taken by %2; change an id or a matrix value</source>
        <translation>die ID „%1“ ist schon durch %2 vergeben; ändern Sie eine ID oder einen Matrixwert</translation>
    </message>
    <message>
        <source>every workload is switched off; enable one</source>
        <translation>alle Workloads sind abgeschaltet; aktivieren Sie einen</translation>
    </message>
    <message>
        <source>an alias refers to the value that holds it</source>
        <translation>ein Alias verweist auf den Wert, der ihn enthält</translation>
    </message>
    <message>
        <source>“&lt;&lt;” takes a map or a list of maps</source>
        <translation>„&lt;&lt;“ verlangt eine Zuordnung oder eine Liste davon</translation>
    </message>
    <message>
        <source>indent with spaces, not tabs</source>
        <translation>rücken Sie mit Leerzeichen ein, nicht mit Tabulatoren</translation>
    </message>
    <message>
        <source>put quotes around a value that holds a {placeholder}</source>
        <translation>setzen Sie einen Wert mit einem {Platzhalter} in Anführungszeichen</translation>
    </message>
    <message>
        <source>put text with backslashes in single quotes</source>
        <translation>setzen Sie Text mit Backslashes in einfache Anführungszeichen</translation>
    </message>
    <message>
        <source>check the indentation, brackets and quotes here and just above</source>
        <translation>prüfen Sie Einrückung, Klammern und Anführungszeichen hier und knapp darüber</translation>
    </message>
    <message>
        <source>a second YAML document starts here; a plan is one document</source>
        <translation>hier beginnt ein zweites YAML-Dokument; ein Plan ist ein einziges</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>not valid YAML (%1); %2</source>
        <translation>kein gültiges YAML (%1); %2</translation>
    </message>
    <message>
        <source>cannot start the launcher, which belongs beside Pairbench&apos;s other programs: %1</source>
        <translation>der Starter, der neben die anderen Programme von Pairbench gehört, lässt sich nicht starten: %1</translation>
    </message>
    <message>
        <source>the launcher ended unexpectedly</source>
        <translation>der Starter endete unerwartet</translation>
    </message>
    <message>
        <source>the program “%1” does not exist; build it or correct the path</source>
        <translation>das Programm „%1“ gibt es nicht; bauen Sie es oder korrigieren Sie den Pfad</translation>
    </message>
    <message>
        <source>“%1” is a folder or a device, not a program</source>
        <translation>„%1“ ist ein Ordner oder ein Gerät, kein Programm</translation>
    </message>
    <message>
        <source>“%1” is not executable; run chmod +x on it</source>
        <translation>„%1“ ist nicht ausführbar; wenden Sie chmod +x darauf an</translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH; for the file in this folder, write ./%1</source>
        <translation>das Programm „%1“ liegt nicht im PATH; für die Datei in diesem Ordner schreiben Sie ./%1</translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH, which is “%2”; no shell expands it, so write out its folders</source>
        <translation>das Programm „%1“ liegt nicht im PATH, der „%2“ lautet; keine Shell erweitert ihn, schreiben Sie die Ordner also aus</translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH; in a list, each argument is an item of its own</source>
        <translation>das Programm „%1“ liegt nicht im PATH; in einer Liste ist jedes Argument ein eigenes Element</translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH; install it or give its path</source>
        <translation>das Programm „%1“ liegt nicht im PATH; installieren Sie es oder geben Sie seinen Pfad an</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3; start the path with {plan_dir}/</source>
        <translation>„%1“ kann %2 oder %3 bedeuten; beginnen Sie den Pfad mit {plan_dir}/</translation>
    </message>
    <message>
        <source>%1 gave no answer: %2</source>
        <translation>%1 gab keine Antwort: %2</translation>
    </message>
    <message>
        <source>is absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>is %1, not a whole number</source>
        <translation>ist %1, keine ganze Zahl</translation>
    </message>
    <message>
        <source>is %1, not a number</source>
        <translation>ist %1, keine Zahl</translation>
    </message>
    <message>
        <source>is %1, less than %2</source>
        <translation>ist %1, weniger als %2</translation>
    </message>
    <message>
        <source>is %1, more than %2</source>
        <translation>ist %1, mehr als %2</translation>
    </message>
    <message>
        <source>is %1, not a list</source>
        <translation>ist %1, keine Liste</translation>
    </message>
    <message>
        <source>has %1 items, fewer than %2</source>
        <translation>hat %1 Elemente, weniger als %2</translation>
    </message>
    <message>
        <source>has %1 items, more than %2</source>
        <translation>hat %1 Elemente, mehr als %2</translation>
    </message>
    <message>
        <source>%1 and %2 differ</source>
        <translation>%1 und %2 unterscheiden sich</translation>
    </message>
    <message>
        <source>expected run records: a JSON array of objects, or one object on each line</source>
        <translation>erwartet werden Laufdatensätze: ein JSON-Array von Objekten oder ein Objekt je Zeile</translation>
    </message>
    <message>
        <source>expected a run record, which is a JSON object</source>
        <translation>erwartet wird ein Laufdatensatz, also ein JSON-Objekt</translation>
    </message>
    <message>
        <source>the last JSON object is cut off or not valid (a decimal comma, perhaps): %1</source>
        <translation>das letzte JSON-Objekt ist abgeschnitten oder ungültig (vielleicht ein Dezimalkomma): %1</translation>
    </message>
    <message>
        <source>no JSON object was found in the output</source>
        <translation>in der Ausgabe wurde kein JSON-Objekt gefunden</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is ambiguous; make the program print plain numbers (LC_ALL=C), or set decimal_separator to match</source>
        <translation>%1 ist „%2“, was mehrdeutig ist; lassen Sie das Programm schlichte Zahlen ausgeben (LC_ALL=C) oder setzen Sie decimal_separator passend</translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must be a finite number above zero</source>
        <translation>%1 ist „%2“, muss aber eine endliche Zahl über null sein</translation>
    </message>
    <message>
        <source>“%1” appears twice in one run; make the names of the cases unique</source>
        <translation>„%1“ kommt in einem Lauf zweimal vor; machen Sie die Namen der Fälle eindeutig</translation>
    </message>
    <message>
        <source>%1 is absent: nothing in the output matches %2</source>
        <translation>%1 fehlt: nichts in der Ausgabe passt zu %2</translation>
    </message>
    <message>
        <source>the output holds none of the workload&apos;s metrics</source>
        <translation>die Ausgabe enthält keine der Metriken des Workloads</translation>
    </message>
    <message>
        <source>the pattern of “%1” matches more than %2 cases</source>
        <translation>das Muster von „%1“ passt auf mehr als %2 Fälle</translation>
    </message>
    <message>
        <source>these estimates are relative changes, not times; read new/estimates.json instead</source>
        <translation>diese Schätzwerte sind relative Änderungen, keine Zeiten; lesen Sie stattdessen new/estimates.json</translation>
    </message>
    <message>
        <source>Google Benchmark&apos;s JSON version %1 is unknown; this Pairbench reads version 1</source>
        <translation>die JSON-Version %1 von Google Benchmark ist unbekannt; dieses Pairbench liest Version 1</translation>
    </message>
    <message>
        <source>a signal ended it</source>
        <translation>ein Signal hat es beendet</translation>
    </message>
    <message>
        <source>the JSON that starts on line %1 is cut off or mixed with other output, so rows may be missing</source>
        <translation>das JSON ab Zeile %1 ist abgeschnitten oder mit anderer Ausgabe vermischt, daher können Zeilen fehlen</translation>
    </message>
    <message>
        <source>the row on line %1 has %2 cells, but its table has %3 columns</source>
        <translation>die Zeile %1 hat %2 Zellen, ihre Tabelle aber %3 Spalten</translation>
    </message>
    <message>
        <source>nvbench&apos;s JSON version %1 is unknown; this Pairbench reads up to version 1</source>
        <translation>die JSON-Version %1 von nvbench ist unbekannt; dieses Pairbench liest bis Version 1</translation>
    </message>
    <message>
        <source>the test raised an error</source>
        <translation>der Test löste einen Fehler aus</translation>
    </message>
    <message>
        <source>no implementation was timed</source>
        <translation>keine Implementierung wurde gemessen</translation>
    </message>
    <message>
        <source>there is nothing to read: it is empty</source>
        <translation>es gibt nichts zu lesen: der Inhalt ist leer</translation>
    </message>
    <message>
        <source>unknown layout for the reader %1; it looks like the output of %2</source>
        <translation>unbekannter Aufbau für den Leser %1; es sieht aus wie die Ausgabe von %2</translation>
    </message>
    <message>
        <source>unknown layout or version: the reader %1 found none of its results</source>
        <translation>unbekannter Aufbau oder unbekannte Version: der Leser %1 fand keine seiner Ergebnisse</translation>
    </message>
    <message>
        <source>unknown layout or version: no reader found results (tried %1)</source>
        <translation>unbekannter Aufbau oder unbekannte Version: kein Leser fand Ergebnisse (versucht: %1)</translation>
    </message>
    <message>
        <source>the results are larger than the limit of %1 MiB</source>
        <translation>die Ergebnisse sind größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>the JSON is nested more than the limit of %1 levels</source>
        <translation>das JSON ist tiefer verschachtelt als die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>the output of %1 has a header but no rows</source>
        <translation>die Ausgabe von %1 hat einen Kopf, aber keine Zeilen</translation>
    </message>
    <message>
        <source>the benchmark</source>
        <translation>der Benchmark</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 schlug fehl</translation>
    </message>
    <message>
        <source>%1 was skipped</source>
        <translation>%1 wurde übersprungen</translation>
    </message>
    <message>
        <source>%1 appears more than once under the same key (a duplicate), so it cannot be matched</source>
        <translation>%1 kommt unter demselben Schlüssel mehrfach vor (ein Duplikat) und lässt sich daher nicht zuordnen</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 different metrics</source>
        <translation>es sind mehr verschiedene Metriken als die Grenze von %1</translation>
    </message>
    <message>
        <source>it has no value</source>
        <translation>es hat keinen Wert</translation>
    </message>
    <message>
        <source>its value is “%1”</source>
        <translation>sein Wert ist „%1“</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Builds</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Machine: %1</source>
        <translation>Rechner: %1</translation>
    </message>
    <message>
        <source>Campaign %1, judged by the rule “%2” of method %3</source>
        <translation>Kampagne %1, beurteilt nach der Regel „%2“ der Methode %3</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>Vorbehalte</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>Speichertakt</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>Drosselung</translation>
    </message>
    <message>
        <source>Memory pressure</source>
        <translation>Speicherdruck</translation>
    </message>
    <message>
        <source>Other processes</source>
        <translation>Andere Prozesse</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>power cap</source>
        <translation>Leistungsgrenze</translation>
    </message>
    <message>
        <source>heat or brake</source>
        <translation>Hitze oder Bremse</translation>
    </message>
    <message>
        <source>%1% of a core</source>
        <translation>%1% eines Kerns</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Logical CPUs</source>
        <translation>Logische CPUs</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>Governor</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>Boost</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>Total memory</source>
        <translation>Gesamtspeicher</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>Leistungsgrenze</translation>
    </message>
    <message>
        <source>Nothing that Pairbench can see would disturb a measurement.</source>
        <translation>Nichts, was Pairbench sehen kann, würde eine Messung stören.</translation>
    </message>
    <message>
        <source>These could disturb a measurement:</source>
        <translation>Das könnte eine Messung stören:</translation>
    </message>
    <message>
        <source>Regressions</source>
        <translation>Verschlechterungen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>Improvements</source>
        <translation>Verbesserungen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>%1 interval</source>
        <translation>%1-Intervall</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Past the threshold, but the samples scatter too much to tell these from no change.</source>
        <translation>Jenseits der Schwelle, aber die Stichproben streuen zu stark, um sie von keiner Änderung zu unterscheiden.</translation>
    </message>
    <message>
        <source>System changes (%1)</source>
        <translation>Systemänderungen (%1)</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Reference ÷ ours</source>
        <translation>Referenz ÷ eigene</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>Above 1, ours is faster than the reference; a fall is a loss.</source>
        <translation>Über 1 ist die eigene schneller als die Referenz; ein Rückgang ist ein Verlust.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Old: %1. New: %2. The threshold is ±%3%.</source>
        <translation>Alt: %1. Neu: %2. Die Schwelle ist ±%3%.</translation>
    </message>
    <message>
        <source>This comparison is unpaired: whatever changed on the machine in between is part of each difference.</source>
        <translation>Dieser Vergleich ist ungepaart: was sich dazwischen am Rechner geändert hat, steckt in jedem Unterschied.</translation>
    </message>
    <message>
        <source>The two do not record the same facts about the system.</source>
        <translation>Die beiden erfassen nicht dieselben Angaben zum System.</translation>
    </message>
    <message>
        <source>The recorded system state is the same.</source>
        <translation>Der erfasste Systemzustand ist derselbe.</translation>
    </message>
    <message>
        <source>The recorded system state has changed.</source>
        <translation>Der erfasste Systemzustand hat sich geändert.</translation>
    </message>
    <message>
        <source>A %1 warm-up</source>
        <translation>Ein Aufwärmlauf (%1)</translation>
    </message>
    <message>
        <source>The %1 run of pair %2</source>
        <translation>Der Lauf (%1) von Paar %2</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>1 Lauf</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 Läufe</translation>
    </message>
    <message>
        <source>%1 Beyond the tolerance: %2.</source>
        <translation>%1 Außerhalb der Toleranz: %2.</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Basis</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>current</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>1 pair</source>
        <translation>1 Paar</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 Paare</translation>
    </message>
    <message>
        <source>latency target not met</source>
        <translation>Latenzziel verfehlt</translation>
    </message>
    <message>
        <source>improvement not consistent across pairs</source>
        <translation>Verbesserung nicht in allen Paaren beständig</translation>
    </message>
    <message>
        <source>Only %1 of %2 pairs were faster; a primary needs two thirds.</source>
        <translation>Nur %1 von %2 Paaren waren schneller; ein Hauptziel braucht zwei Drittel.</translation>
    </message>
    <message>
        <source>Run more pairs on a quiet machine.</source>
        <translation>Führen Sie mehr Paare auf einem ruhigen Rechner aus.</translation>
    </message>
    <message>
        <source>requires at least %1 process pairs</source>
        <translation>verlangt mindestens %1 Prozesspaare</translation>
    </message>
    <message>
        <source>This comparison cannot be judged on %1.</source>
        <translation>Für ein Urteil über diesen Vergleich reicht das nicht: %1.</translation>
    </message>
    <message>
        <source>Set pairs to %1 or more.</source>
        <translation>Setzen Sie pairs auf %1 oder mehr.</translation>
    </message>
    <message>
        <source>not enough pairs to decide</source>
        <translation>zu wenige Paare für eine Entscheidung</translation>
    </message>
    <message>
        <source>The data do not show on which side of the limit (%1) the change lies.</source>
        <translation>Die Daten zeigen nicht, auf welcher Seite der Grenze (%1) die Änderung liegt.</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>nicht beendet</translation>
    </message>
    <message>
        <source>More pairs are due after %1.</source>
        <translation>Weitere Paare stehen aus; bisher: %1.</translation>
    </message>
    <message>
        <source>If the campaign has stopped, resume it.</source>
        <translation>Wenn die Kampagne angehalten hat, setzen Sie sie fort.</translation>
    </message>
    <message>
        <source>failed execution</source>
        <translation>Ausführung fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1 schlug fehl: %2.</translation>
    </message>
    <message>
        <source>Its logs are in the campaign&apos;s folder.</source>
        <translation>Seine Protokolle liegen im Ordner der Kampagne.</translation>
    </message>
    <message>
        <source>invalid timing</source>
        <translation>ungültige Zeitmessung</translation>
    </message>
    <message>
        <source>%1 gave no valid measurement: %2.</source>
        <translation>%1 lieferte keine gültige Messung: %2.</translation>
    </message>
    <message>
        <source>Compare its stdout.log with the workload&apos;s reader and metrics.</source>
        <translation>Vergleichen Sie seine stdout.log mit dem Leser und den Metriken des Workloads.</translation>
    </message>
    <message>
        <source>correctness check failed</source>
        <translation>Korrektheitsprüfung fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 failed its check: %2.</source>
        <translation>%1 bestand die Prüfung nicht: %2.</translation>
    </message>
    <message>
        <source>See check.stdout.log and check.stderr.log in the run&apos;s folder.</source>
        <translation>Siehe check.stdout.log und check.stderr.log im Ordner des Laufs.</translation>
    </message>
    <message>
        <source>captured outputs differ</source>
        <translation>erfasste Ausgaben weichen ab</translation>
    </message>
    <message>
        <source>“%1” differs between the arms, or only one of them wrote it.</source>
        <translation>„%1“ unterscheidet sich zwischen den Varianten, oder nur eine hat es geschrieben.</translation>
    </message>
    <message>
        <source>captured outputs differ: not deterministic</source>
        <translation>erfasste Ausgaben weichen ab: nicht deterministisch</translation>
    </message>
    <message>
        <source>The %1 is non-deterministic: “%2” differs between its own runs.</source>
        <translation>Nicht deterministisch (%1): „%2“ unterscheidet sich zwischen den eigenen Läufen.</translation>
    </message>
    <message>
        <source>program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Fix its seed, set a tolerance or a check command, or leave the file out of outputs.</source>
        <translation>Legen Sie den Seed fest, setzen Sie eine Toleranz oder einen Prüfbefehl, oder nehmen Sie die Datei aus outputs.</translation>
    </message>
    <message>
        <source>case missing from one arm</source>
        <translation>Fall fehlt in einer Variante</translation>
    </message>
    <message>
        <source>“%1” is missing from the %2 in %3 of %4 pairs.</source>
        <translation>„%1“ fehlt (%2) in %3 von %4 Paaren.</translation>
    </message>
    <message>
        <source>units differ</source>
        <translation>Einheiten weichen ab</translation>
    </message>
    <message>
        <source>“%1” came in units that cannot be converted: %2.</source>
        <translation>„%1“ kam in Einheiten, die sich nicht umrechnen lassen: %2.</translation>
    </message>
    <message>
        <source>Make every run report the same quantity.</source>
        <translation>Lassen Sie jeden Lauf dieselbe Größe melden.</translation>
    </message>
    <message>
        <source>metrics entry matches nothing</source>
        <translation>Eintrag in metrics passt auf nichts</translation>
    </message>
    <message>
        <source>The entry “%1” matches nothing that was measured.</source>
        <translation>Der Eintrag „%1“ passt auf nichts, was gemessen wurde.</translation>
    </message>
    <message>
        <source>Correct its name or case, or remove it.</source>
        <translation>Korrigieren Sie Name oder Fall, oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>build changed during the campaign</source>
        <translation>Build während der Kampagne geändert</translation>
    </message>
    <message>
        <source>The %1&apos;s files changed between runs: %2.</source>
        <translation>Die Dateien (%1) änderten sich zwischen den Läufen: %2.</translation>
    </message>
    <message>
        <source>Copy the build to a place where nothing rebuilds it, and run again.</source>
        <translation>Kopieren Sie den Build an einen Ort, an dem ihn nichts neu baut, und starten Sie erneut.</translation>
    </message>
    <message>
        <source>wrong library loaded</source>
        <translation>falsche Bibliothek geladen</translation>
    </message>
    <message>
        <source>saved library not loaded</source>
        <translation>gesicherte Bibliothek nicht geladen</translation>
    </message>
    <message>
        <source>The %1 loads %2, not the library that was saved with it, %3.</source>
        <translation>%1 lädt %2, nicht die mitgesicherte Bibliothek %3.</translation>
    </message>
    <message>
        <source>Link it with a RUNPATH of $ORIGIN, or set LD_LIBRARY_PATH in the arm&apos;s env.</source>
        <translation>Linken Sie mit dem RUNPATH $ORIGIN, oder setzen Sie LD_LIBRARY_PATH in env der Variante.</translation>
    </message>
    <message>
        <source>The manifest does not hold: %1.</source>
        <translation>Das Manifest trifft nicht zu: %1.</translation>
    </message>
    <message>
        <source>Run the builds that it describes, or fill it in again on the Manifest page.</source>
        <translation>Führen Sie die darin beschriebenen Builds aus, oder füllen Sie es auf der Seite „Manifest“ neu aus.</translation>
    </message>
    <message>
        <source>missing or failed numerical qualification</source>
        <translation>numerische Qualifizierung fehlt oder schlug fehl</translation>
    </message>
    <message>
        <source>A quality report does not vouch for its build: %1.</source>
        <translation>Ein Qualitätsbericht bürgt nicht für seinen Build: %1.</translation>
    </message>
    <message>
        <source>The %1&apos;s quality report does not vouch for it: %2.</source>
        <translation>Der Qualitätsbericht (%1) bürgt nicht für den Build: %2.</translation>
    </message>
    <message>
        <source>Check this binary against the manifest&apos;s oracle, and name that report.</source>
        <translation>Prüfen Sie dieses Programm gegen das Orakel des Manifests und nennen Sie diesen Bericht.</translation>
    </message>
    <message>
        <source>exclusive device use not established</source>
        <translation>alleinige Nutzung des Geräts nicht belegt</translation>
    </message>
    <message>
        <source>A manifest needs every run to start on an idle device and stay undisturbed; for %1 that is not shown.</source>
        <translation>Ein Manifest verlangt, dass jeder Lauf auf einem freien Gerät beginnt und ungestört bleibt; für %1 ist das nicht belegt.</translation>
    </message>
    <message>
        <source>device did not become idle</source>
        <translation>Gerät wurde nicht frei</translation>
    </message>
    <message>
        <source>%1 was withheld: %2.</source>
        <translation>%1 wurde zurückgehalten: %2.</translation>
    </message>
    <message>
        <source>Free the device, or raise idle_timeout_seconds or idle_percent. If its sensor is at fault, set attest_idle.</source>
        <translation>Machen Sie das Gerät frei oder erhöhen Sie idle_timeout_seconds oder idle_percent. Liegt es am Sensor, setzen Sie attest_idle.</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>All %1 attempts at one pair were voided; the last time, %2.</source>
        <translation>Alle %1 Versuche eines Paars wurden verworfen; zuletzt: %2.</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>gedrosselt</translation>
    </message>
    <message>
        <source>All %1 attempts at one pair were voided; the last time, the device was throttled.</source>
        <translation>Alle %1 Versuche eines Paars wurden verworfen; zuletzt war das Gerät gedrosselt.</translation>
    </message>
    <message>
        <source>Improve its cooling, or let it rest with a prepare command such as sleep 30.</source>
        <translation>Verbessern Sie die Kühlung oder lassen Sie es mit einem Vorbereitungsbefehl wie sleep 30 ruhen.</translation>
    </message>
    <message>
        <source>pairs repeated</source>
        <translation>Paare wiederholt</translation>
    </message>
    <message>
        <source>Voided and repeated: %1; the last time, %2.</source>
        <translation>Verworfen und wiederholt: %1; zuletzt: %2.</translation>
    </message>
    <message>
        <source>They do not count; reserving the device saves their time.</source>
        <translation>Sie zählen nicht; wer das Gerät reserviert, spart ihre Zeit.</translation>
    </message>
    <message>
        <source>device shared</source>
        <translation>Gerät geteilt</translation>
    </message>
    <message>
        <source>Other work used the device in %1 that count: %2.</source>
        <translation>Andere Arbeit nutzte das Gerät in gezählten Läufen (%1): %2.</translation>
    </message>
    <message>
        <source>End that work, or set on_disturbed: retry.</source>
        <translation>Beenden Sie diese Arbeit oder setzen Sie on_disturbed: retry.</translation>
    </message>
    <message>
        <source>exclusivity unknown</source>
        <translation>alleinige Nutzung unbekannt</translation>
    </message>
    <message>
        <source>In %1, exclusivity unknown: %2.</source>
        <translation>Alleinige Nutzung unbekannt (%1): %2.</translation>
    </message>
    <message>
        <source>Reserve the device; pairbench doctor says what hides its users.</source>
        <translation>Reservieren Sie das Gerät; pairbench doctor sagt, was seine Nutzer verbirgt.</translation>
    </message>
    <message>
        <source>idleness attested</source>
        <translation>Leerlauf versichert</translation>
    </message>
    <message>
        <source>That the device was idle is attested by the plan, not measured.</source>
        <translation>Dass das Gerät frei war, versichert der Plan; gemessen wurde es nicht.</translation>
    </message>
    <message>
        <source>Remove attest_idle once the sensor works.</source>
        <translation>Entfernen Sie attest_idle, sobald der Sensor funktioniert.</translation>
    </message>
    <message>
        <source>The device was throttled in %1 that count.</source>
        <translation>Das Gerät war in gezählten Läufen gedrosselt (%1).</translation>
    </message>
    <message>
        <source>The device was throttled only under the %1 (%2), which may be the cause, so those runs count.</source>
        <translation>Das Gerät war nur in einer Variante gedrosselt (%1, %2), die die Ursache sein kann; diese Läufe zählen daher.</translation>
    </message>
    <message>
        <source>Compare power and temperature in the telemetry.</source>
        <translation>Vergleichen Sie Leistung und Temperatur in der Telemetrie.</translation>
    </message>
    <message>
        <source>power cap in one arm</source>
        <translation>Leistungsgrenze in einer Variante</translation>
    </message>
    <message>
        <source>Only the %1 reached the device&apos;s power cap.</source>
        <translation>Nur eine Variante (%1) erreichte die Leistungsgrenze des Geräts.</translation>
    </message>
    <message>
        <source>The result may differ under another power limit.</source>
        <translation>Bei einer anderen Leistungsgrenze kann das Ergebnis anders sein.</translation>
    </message>
    <message>
        <source>no GPU activity seen</source>
        <translation>keine GPU-Aktivität gesehen</translation>
    </message>
    <message>
        <source>In %1 of the %2 there was no GPU activity seen.</source>
        <translation>Keine GPU-Aktivität gesehen: %1 (%2).</translation>
    </message>
    <message>
        <source>Check that the build uses this GPU, or set device: cpu.</source>
        <translation>Prüfen Sie, ob der Build diese GPU nutzt, oder setzen Sie device: cpu.</translation>
    </message>
    <message>
        <source>GPU use unobserved</source>
        <translation>GPU-Nutzung unbeobachtet</translation>
    </message>
    <message>
        <source>GPU use is unobserved: the runs were too short for the sensor, or it gave no reading.</source>
        <translation>Die GPU-Nutzung ist unbeobachtet: die Läufe waren zu kurz für den Sensor, oder er lieferte keinen Wert.</translation>
    </message>
    <message>
        <source>Make each run last a second or more.</source>
        <translation>Lassen Sie jeden Lauf mindestens eine Sekunde dauern.</translation>
    </message>
    <message>
        <source>interval contains the limit</source>
        <translation>Intervall enthält die Grenze</translation>
    </message>
    <message>
        <source>The interval contains the limit (%1), so the median may be on the wrong side of it.</source>
        <translation>Das Intervall enthält die Grenze (%1), daher kann der Median auf der falschen Seite liegen.</translation>
    </message>
    <message>
        <source>Run more pairs, or use rule: confidence.</source>
        <translation>Führen Sie mehr Paare aus oder verwenden Sie rule: confidence.</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>Drift</translation>
    </message>
    <message>
        <source>Pairing cancels most drift; add warmup_runs, or check cooling and other load.</source>
        <translation>Die Paarbildung hebt die meiste Drift auf; ergänzen Sie warmup_runs oder prüfen Sie Kühlung und andere Last.</translation>
    </message>
    <message>
        <source>order effect</source>
        <translation>Reihenfolgeeffekt</translation>
    </message>
    <message>
        <source>Alternating cancels it; a prepare command that pauses or clears caches removes it.</source>
        <translation>Das Abwechseln hebt ihn auf; ein Vorbereitungsbefehl, der pausiert oder Caches leert, beseitigt ihn.</translation>
    </message>
    <message>
        <source>slow first pair</source>
        <translation>langsames erstes Paar</translation>
    </message>
    <message>
        <source>If cold starts are not what you measure, add warmup_runs.</source>
        <translation>Wenn Sie keine Kaltstarts messen wollen, ergänzen Sie warmup_runs.</translation>
    </message>
    <message>
        <source>outliers</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>The estimate resists them; look for other load on the machine.</source>
        <translation>Die Schätzung hält ihnen stand; suchen Sie nach anderer Last auf dem Rechner.</translation>
    </message>
    <message>
        <source>outliers in one arm</source>
        <translation>Ausreißer in einer Variante</translation>
    </message>
    <message>
        <source>Raise min_pairs to see whether that arm causes them.</source>
        <translation>Erhöhen Sie min_pairs, um zu sehen, ob diese Variante sie verursacht.</translation>
    </message>
    <message>
        <source>two modes</source>
        <translation>zwei Häufungen</translation>
    </message>
    <message>
        <source>The %1&apos;s runs fall into two modes, %2 apart.</source>
        <translation>Die Läufe (%1) bilden zwei Häufungen im Abstand von %2.</translation>
    </message>
    <message>
        <source>Pin clocks, CPUs and memory placement, and raise min_pairs.</source>
        <translation>Legen Sie Takte, CPUs und Speicherplatzierung fest und erhöhen Sie min_pairs.</translation>
    </message>
    <message>
        <source>coarse values</source>
        <translation>grobe Werte</translation>
    </message>
    <message>
        <source>The values are coarse: they move in steps of %1.</source>
        <translation>Die Werte sind grob: sie ändern sich in Schritten von %1.</translation>
    </message>
    <message>
        <source>Print more digits, or do more work in each run.</source>
        <translation>Geben Sie mehr Stellen aus oder leisten Sie in jedem Lauf mehr Arbeit.</translation>
    </message>
    <message>
        <source>constant values</source>
        <translation>konstante Werte</translation>
    </message>
    <message>
        <source>The values are constant: each arm gave the same number in every run.</source>
        <translation>Die Werte sind konstant: jede Variante lieferte in jedem Lauf dieselbe Zahl.</translation>
    </message>
    <message>
        <source>That suits a count; for a time, check that it is measured, and printed with enough digits.</source>
        <translation>Bei einer Anzahl ist das normal; bei einer Zeit prüfen Sie, ob sie gemessen und mit genug Stellen ausgegeben wird.</translation>
    </message>
    <message>
        <source>same build</source>
        <translation>derselbe Build</translation>
    </message>
    <message>
        <source>Both arms ran the same build, with the same arguments and environment.</source>
        <translation>Beide Varianten führten denselben Build aus, mit denselben Argumenten und derselben Umgebung.</translation>
    </message>
    <message>
        <source>If they should differ, check their paths, or name the files that differ under identity.</source>
        <translation>Wenn sie sich unterscheiden sollen, prüfen Sie ihre Pfade oder nennen Sie die abweichenden Dateien unter identity.</translation>
    </message>
    <message>
        <source>precision not reached</source>
        <translation>Genauigkeit nicht erreicht</translation>
    </message>
    <message>
        <source>The interval is ±%1, wider than the ±%2 that was asked for.</source>
        <translation>Das Intervall ist ±%1, breiter als die verlangten ±%2.</translation>
    </message>
    <message>
        <source>Allow more pairs or more time.</source>
        <translation>Erlauben Sie mehr Paare oder mehr Zeit.</translation>
    </message>
    <message>
        <source>outputs not checked</source>
        <translation>Ausgaben nicht geprüft</translation>
    </message>
    <message>
        <source>No run wrote a file that matches %1, so outputs were not checked.</source>
        <translation>Kein Lauf schrieb eine Datei, die zu %1 passt, daher wurden die Ausgaben nicht geprüft.</translation>
    </message>
    <message>
        <source>Have the command write its result into {output_dir}.</source>
        <translation>Lassen Sie den Befehl sein Ergebnis nach {output_dir} schreiben.</translation>
    </message>
    <message>
        <source>several devices</source>
        <translation>mehrere Geräte</translation>
    </message>
    <message>
        <source>Its pairs ran on different devices (%1), as can happen after a resume.</source>
        <translation>Seine Paare liefen auf verschiedenen Geräten (%1), was nach dem Fortsetzen vorkommen kann.</translation>
    </message>
    <message>
        <source>Each ratio is of one device, but the absolute values are mixed; run it again for those.</source>
        <translation>Jedes Verhältnis stammt von einem Gerät, aber die absoluten Werte sind gemischt; führen Sie ihn dafür erneut aus.</translation>
    </message>
    <message>
        <source>gate laxer than the contract</source>
        <translation>Schranke lockerer als der Vertrag</translation>
    </message>
    <message>
        <source>It has a manifest, but its limit is %1, where the contract allows %2.</source>
        <translation>Er hat ein Manifest, aber seine Grenze ist %1, wo der Vertrag %2 erlaubt.</translation>
    </message>
    <message>
        <source>It has a manifest, but its timing is not judged.</source>
        <translation>Er hat ein Manifest, aber seine Zeit wird nicht beurteilt.</translation>
    </message>
    <message>
        <source>Remove its “role” and “limit”, unless this is agreed.</source>
        <translation>Entfernen Sie „role“ und „limit“, sofern das nicht vereinbart ist.</translation>
    </message>
    <message>
        <source>a case failed</source>
        <translation>ein Fall schlug fehl</translation>
    </message>
    <message>
        <source>In a %1 run, %2.</source>
        <translation>In einem Lauf (%1): %2.</translation>
    </message>
    <message>
        <source>Fix the case, or give it “role: info” under metrics.</source>
        <translation>Beheben Sie den Fall oder geben Sie ihm unter metrics „role: info“.</translation>
    </message>
    <message>
        <source>cases left out</source>
        <translation>Fälle ausgelassen</translation>
    </message>
    <message>
        <source>Rows that gave no value (%1): %2.</source>
        <translation>Zeilen ohne Wert (%1): %2.</translation>
    </message>
    <message>
        <source>Nothing is known about them; the run&apos;s log has the details.</source>
        <translation>Über sie ist nichts bekannt; Einzelheiten stehen im Protokoll des Laufs.</translation>
    </message>
    <message>
        <source>measured again</source>
        <translation>neu gemessen</translation>
    </message>
    <message>
        <source>Reference ÷ ours drifted by more than %1, so the value is the median of %2 more.</source>
        <translation>Referenz ÷ eigene driftete um mehr als %1, daher ist der Wert der Median der Wiederholungen (%2).</translation>
    </message>
    <message>
        <source>The other repeats failed; see the uncounted runs.</source>
        <translation>Die anderen Wiederholungen schlugen fehl; siehe die nicht gezählten Läufe.</translation>
    </message>
    <message>
        <source>The first run is kept beside them.</source>
        <translation>Der erste Lauf bleibt daneben erhalten.</translation>
    </message>
    <message>
        <source>repeats failed</source>
        <translation>Wiederholungen fehlgeschlagen</translation>
    </message>
    <message>
        <source>Reference ÷ ours drifted, and all %1 repeats failed (%2), so the value is unconfirmed.</source>
        <translation>Referenz ÷ eigene driftete, und alle %1 Wiederholungen schlugen fehl (%2), daher ist der Wert unbestätigt.</translation>
    </message>
    <message>
        <source>See the uncounted runs, and run it again.</source>
        <translation>Sehen Sie sich die nicht gezählten Läufe an und führen Sie ihn erneut aus.</translation>
    </message>
    <message>
        <source>log truncated</source>
        <translation>Protokoll gekürzt</translation>
    </message>
    <message>
        <source>The middle of a log was left out in %1.</source>
        <translation>Die Mitte eines Protokolls wurde ausgelassen (%1).</translation>
    </message>
    <message>
        <source>Print less, or raise max_log_bytes.</source>
        <translation>Geben Sie weniger aus oder erhöhen Sie max_log_bytes.</translation>
    </message>
    <message>
        <source>processes left behind</source>
        <translation>Prozesse zurückgelassen</translation>
    </message>
    <message>
        <source>Make the command wait for what it starts.</source>
        <translation>Lassen Sie den Befehl auf das warten, was er startet.</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>★ marks the best value of a line. The columns were not run in pairs, so a small lead proves nothing.</source>
        <translation>★ markiert den besten Wert einer Zeile. Die Spalten liefen nicht in Paaren, daher beweist ein kleiner Vorsprung nichts.</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>ausstehend</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>angenommen</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>the same build in both arms. %1: %2</source>
        <translation>derselbe Build in beiden Varianten. %1: %2</translation>
    </message>
    <message>
        <source>%1 gave %2.</source>
        <translation>%1 ergab %2.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1; the limit is %2.</source>
        <translation>%1; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>outputs checked in %1 of %2</source>
        <translation>Ausgaben geprüft in %1 von %2</translation>
    </message>
    <message>
        <source>%1 (without %2)</source>
        <translation>%1 (ohne %2)</translation>
    </message>
    <message>
        <source>%1 has no ratio</source>
        <translation>%1 hat kein Verhältnis</translation>
    </message>
    <message>
        <source>%1 measured %2 in %3, too few for an interval</source>
        <translation>%1 ergab %2 (%3), zu wenig für ein Intervall</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 measured %2 (%3)</source>
        <translation>%1 ergab %2 (%3)</translation>
    </message>
    <message>
        <source>%1 shows no difference beyond ±%2 (%3)</source>
        <translation>%1 zeigt keinen Unterschied über ±%2 hinaus (%3)</translation>
    </message>
    <message>
        <source>Not finished: %1 of %2 workloads are done.</source>
        <translation>Nicht beendet: %1 von %2 Workloads sind fertig.</translation>
    </message>
    <message>
        <source>Invalid: the plan requires a primary workload, and none was run.</source>
        <translation>Ungültig: der Plan verlangt einen Workload als Hauptziel, und keiner lief.</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>Invalid: %1</source>
        <translation>Ungültig: %1</translation>
    </message>
    <message>
        <source>Inconclusive: %1</source>
        <translation>Unentschieden: %1</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>Angenommen: %1</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>Gemessen: %1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>outputs identical</source>
        <translation>Ausgaben identisch</translation>
    </message>
    <message>
        <source>outputs within tolerance</source>
        <translation>Ausgaben in der Toleranz</translation>
    </message>
    <message>
        <source>outputs differ</source>
        <translation>Ausgaben weichen ab</translation>
    </message>
    <message>
        <source>outputs checked</source>
        <translation>Ausgaben geprüft</translation>
    </message>
    <message>
        <source>a check failed</source>
        <translation>eine Prüfung schlug fehl</translation>
    </message>
    <message>
        <source>outputs judged by quality reports</source>
        <translation>Ausgaben nach Qualitätsberichten beurteilt</translation>
    </message>
    <message>
        <source>executable</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>wrapper</source>
        <translation>Wrapper</translation>
    </message>
    <message>
        <source>working directory</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>The arms differ in: %1.</source>
        <translation>Die Varianten unterscheiden sich in: %1.</translation>
    </message>
    <message>
        <source>it ran the number of pairs that was set</source>
        <translation>die gesetzte Zahl von Paaren ist gelaufen</translation>
    </message>
    <message>
        <source>the interval was narrow enough</source>
        <translation>das Intervall war schmal genug</translation>
    </message>
    <message>
        <source>it reached max_pairs</source>
        <translation>max_pairs war erreicht</translation>
    </message>
    <message>
        <source>it reached max_seconds</source>
        <translation>max_seconds war erreicht</translation>
    </message>
    <message>
        <source>a run failed</source>
        <translation>ein Lauf schlug fehl</translation>
    </message>
    <message>
        <source>noise is %1 a pair, so %2 can resolve a change of about %3.</source>
        <translation>das Rauschen beträgt %1 je Paar, daher können %2 eine Änderung von etwa %3 auflösen.</translation>
    </message>
    <message>
        <source>A limit of %1 is out of reach.</source>
        <translation>Eine Grenze von %1 ist unerreichbar.</translation>
    </message>
    <message>
        <source>cannot be moved to the trash, so it was kept: %1</source>
        <translation>lässt sich nicht in den Papierkorb verschieben und wurde daher behalten: %1</translation>
    </message>
    <message>
        <source>the bundle cannot be read: %1</source>
        <translation>das Bündel lässt sich nicht lesen: %1</translation>
    </message>
    <message>
        <source>the bundle unpacks to more than the limit of %1 MiB</source>
        <translation>das Bündel ist entpackt größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>the bundle has more than the limit of %1 files</source>
        <translation>das Bündel hat mehr Dateien als die Grenze von %1</translation>
    </message>
    <message>
        <source>the bundle names a file outside itself: %1</source>
        <translation>das Bündel nennt eine Datei außerhalb seiner selbst: %1</translation>
    </message>
    <message>
        <source>this campaign was written by a newer Pairbench (%1); open it with that</source>
        <translation>diese Kampagne stammt von einem neueren Pairbench (%1); öffnen Sie sie damit</translation>
    </message>
    <message>
        <source>the frozen plan changed after the campaign started; restore it, or run a new campaign</source>
        <translation>der eingefrorene Plan wurde nach dem Beginn der Kampagne geändert; stellen Sie ihn wieder her oder starten Sie eine neue</translation>
    </message>
    <message>
        <source>the frozen manifest changed after the campaign started; restore it, or run a new campaign</source>
        <translation>das eingefrorene Manifest wurde nach dem Beginn der Kampagne geändert; stellen Sie es wieder her oder starten Sie eine neue</translation>
    </message>
    <message>
        <source>this is not a campaign&apos;s folder: it has no campaign.json</source>
        <translation>das ist nicht der Ordner einer Kampagne: er enthält keine campaign.json</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>expected a hash and the name of a file of the campaign</source>
        <translation>erwartet werden ein Hash und der Name einer Datei der Kampagne</translation>
    </message>
    <message>
        <source>the journal is damaged: %1</source>
        <translation>das Journal ist beschädigt: %1</translation>
    </message>
    <message>
        <source>another process is running this campaign; wait for it, or stop it</source>
        <translation>ein anderer Prozess führt diese Kampagne aus; warten Sie darauf oder stoppen Sie ihn</translation>
    </message>
    <message>
        <source>the store cannot be written (%1); choose another with --store</source>
        <translation>in die Ablage lässt sich nicht schreiben (%1); wählen Sie mit --store eine andere</translation>
    </message>
    <message>
        <source>cannot move this folder to %1</source>
        <translation>dieser Ordner lässt sich nicht nach %1 verschieben</translation>
    </message>
    <message>
        <source>this file is part of a campaign, and is never overwritten; choose another name</source>
        <translation>diese Datei gehört zu einer Kampagne und wird nie überschrieben; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>cannot make a link: %1</source>
        <translation>die Verknüpfung lässt sich nicht anlegen: %1</translation>
    </message>
    <message>
        <source>no campaign is pinned; pin one with “pairbench pin”</source>
        <translation>keine Kampagne ist angeheftet; heften Sie eine mit „pairbench pin“ an</translation>
    </message>
    <message>
        <source>this store has no campaigns yet; run one, or choose a store with --store</source>
        <translation>diese Ablage hat noch keine Kampagnen; starten Sie eine oder wählen Sie mit --store eine Ablage</translation>
    </message>
    <message>
        <source>there is no campaign “%1”; give an id from “pairbench list”, a folder, or latest</source>
        <translation>es gibt keine Kampagne „%1“; nennen Sie eine ID aus „pairbench list“, einen Ordner oder latest</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>das Ende von %1</translation>
    </message>
    <message>
        <source>the units differ: %1 and %2</source>
        <translation>die Einheiten weichen ab: %1 und %2</translation>
    </message>
    <message>
        <source>the two sides disagree on which way is better</source>
        <translation>die beiden Seiten sind uneins, was besser ist</translation>
    </message>
    <message>
        <source>one side&apos;s value is not above zero</source>
        <translation>der Wert einer Seite liegt nicht über null</translation>
    </message>
    <message>
        <source>The times differ about a thousandfold (1000×), so one side is probably in another unit than was assumed. tir-bench files state none: give it with --unit, --old-unit or --new-unit.</source>
        <translation>Die Zeiten unterscheiden sich etwa tausendfach (1000×), daher hat eine Seite wohl eine andere Einheit als angenommen. tir-bench-Dateien nennen keine: geben Sie sie mit --unit, --old-unit oder --new-unit an.</translation>
    </message>
    <message>
        <source>several rows have this key, so it cannot be matched</source>
        <translation>mehrere Zeilen haben diesen Schlüssel, daher lässt er sich nicht zuordnen</translation>
    </message>
    <message>
        <source>Intervals from a tool&apos;s own repetitions leave out what varies from one start of it to the next.</source>
        <translation>Intervalle aus den eigenen Wiederholungen eines Werkzeugs erfassen nicht, was von einem Start zum nächsten schwankt.</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>In %1: %2.</translation>
    </message>
    <message>
        <source>The two have no case in common, so nothing was compared.</source>
        <translation>Die beiden haben keinen Fall gemeinsam, daher wurde nichts verglichen.</translation>
    </message>
    <message>
        <source>the %1 run of pair %2 of “%3” is out of turn: a line is missing or repeated</source>
        <translation>der Lauf (%1) von Paar %2 von „%3“ ist nicht an der Reihe: eine Zeile fehlt oder ist doppelt</translation>
    </message>
    <message>
        <source>Choose two campaigns or result files.</source>
        <translation>Wählen Sie zwei Kampagnen oder Ergebnisdateien.</translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation>Es wurde nichts verglichen.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>Hauptziel</translation>
    </message>
    <message>
        <source>★ primary</source>
        <translation>★ Hauptziel</translation>
    </message>
    <message>
        <source>☆ choose</source>
        <translation>☆ wählen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Against the first run</source>
        <translation>Gegenüber dem ersten Lauf</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>identisch</translation>
    </message>
    <message>
        <source>within the tolerance</source>
        <translation>in der Toleranz</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>weicht ab</translation>
    </message>
    <message>
        <source>No outputs</source>
        <translation>Keine Ausgaben</translation>
    </message>
    <message>
        <source>No run wrote a file that matches the workload&apos;s “outputs”.</source>
        <translation>Kein Lauf schrieb eine Datei, die zu „outputs“ des Workloads passt.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Finished steps are kept. To go on: pairbench bisect %1</source>
        <translation>Fertige Schritte bleiben erhalten. Weiter mit: pairbench bisect %1</translation>
    </message>
    <message>
        <source>Do not go on with a bisection that was stopped</source>
        <translation>Eine angehaltene Bisektion nicht fortsetzen</translation>
    </message>
    <message>
        <source>--limit is a size of zero or more</source>
        <translation>--limit ist eine Größe von null oder mehr</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Zuletzt benutzt</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Show or clear the cache of builds from git</source>
        <translation>Den Cache der Builds aus Git zeigen oder leeren</translation>
    </message>
    <message>
        <source>Remove every build that is not in use</source>
        <translation>Jeden Build entfernen, der nicht in Gebrauch ist</translation>
    </message>
    <message>
        <source>Keep the cache under this size from now on</source>
        <translation>Den Cache künftig unter dieser Größe halten</translation>
    </message>
    <message>
        <source>the history of “%1” has no such step</source>
        <translation>der Verlauf von „%1“ hat keinen solchen Sprung</translation>
    </message>
    <message>
        <source>no case, metric or device has “%1” in its name</source>
        <translation>kein Fall, keine Metrik und kein Gerät hat „%1“ im Namen</translation>
    </message>
    <message>
        <source>Show a workload&apos;s values over time, with their steps</source>
        <translation>Die Werte eines Workloads im Zeitverlauf zeigen, mit ihren Sprüngen</translation>
    </message>
    <message>
        <source>The workload&apos;s id</source>
        <translation>Die ID des Workloads</translation>
    </message>
    <message>
        <source>Only the cases, metrics or devices with this in their name</source>
        <translation>Nur Fälle, Metriken oder Geräte, die dies im Namen haben</translation>
    </message>
    <message>
        <source>Run the builds from both sides of a step against each other</source>
        <translation>Die Builds von beiden Seiten eines Sprungs gegeneinander laufen lassen</translation>
    </message>
    <message>
        <source>Which step, counted from 1 (default: the latest)</source>
        <translation>Welcher Sprung, ab 1 gezählt (Vorgabe: der letzte)</translation>
    </message>
    <message>
        <source>Build the baseline from this git revision</source>
        <translation>Die Basis aus dieser Git-Revision bauen</translation>
    </message>
    <message>
        <source>Build the candidate from this git revision</source>
        <translation>Den Kandidaten aus dieser Git-Revision bauen</translation>
    </message>
    <message>
        <source>Run on this host, through SSH</source>
        <translation>Über SSH auf diesem Host ausführen</translation>
    </message>
    <message>
        <source>Send the workloads to Slurm as a job array</source>
        <translation>Die Workloads als Job-Array an Slurm senden</translation>
    </message>
    <message>
        <source>The host that has the campaign, if there is no copy here</source>
        <translation>Der Host mit der Kampagne, falls es hier keine Kopie gibt</translation>
    </message>
    <message>
        <source>Copy a remote campaign&apos;s files, large outputs too</source>
        <translation>Die Dateien einer entfernten Kampagne kopieren, auch große Ausgaben</translation>
    </message>
    <message>
        <source>this campaign did not run on another host</source>
        <translation>diese Kampagne lief auf keinem anderen Host</translation>
    </message>
    <message>
        <source>the build made nothing that “%1” of build.keep names</source>
        <translation>der Build hat nichts erzeugt, was „%1“ in build.keep nennt</translation>
    </message>
    <message>
        <source>cannot remove this folder; remove it by hand</source>
        <translation>dieser Ordner lässt sich nicht entfernen; entfernen Sie ihn von Hand</translation>
    </message>
    <message>
        <source>Cached builds: %1, in %2 of at most %3 GiB.</source>
        <translation>Builds im Cache: %1, in %2 von höchstens %3 GiB.</translation>
    </message>
    <message>
        <source>“%1” is in no git repository (%2)</source>
        <translation>„%1“ liegt in keinem Git-Repository (%2)</translation>
    </message>
    <message>
        <source>the repository %1 has no revision “%2”; check its name, or fetch it</source>
        <translation>das Repository %1 hat keine Revision „%2“; prüfen Sie den Namen oder holen Sie sie</translation>
    </message>
    <message>
        <source>The %1 is built already: %2</source>
        <translation>%1 ist schon gebaut: %2</translation>
    </message>
    <message>
        <source>Building the %1: %2</source>
        <translation>%1 wird gebaut: %2</translation>
    </message>
    <message>
        <source>%1 could not be built: %2</source>
        <translation>%1 ließ sich nicht bauen: %2</translation>
    </message>
    <message>
        <source>not submitted</source>
        <translation>nicht eingereicht</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>fertig</translation>
    </message>
    <message>
        <source>Tasks: %1</source>
        <translation>Tasks: %1</translation>
    </message>
    <message>
        <source>it would load %1 in place of its own %2; unset LD_LIBRARY_PATH, or set it to a folder in {build_dir}</source>
        <translation>es würde %1 statt des eigenen %2 laden; entfernen Sie LD_LIBRARY_PATH oder setzen Sie es auf einen Ordner in {build_dir}</translation>
    </message>
    <message>
        <source>%1, with uncommitted edits</source>
        <translation>%1, mit nicht committeten Änderungen</translation>
    </message>
    <message>
        <source>%1 of the %2 is not that of the build (%3); remove it, and it fills itself</source>
        <translation>%1 (%2) gehört nicht zum Build (%3); entfernen Sie es, dann füllt es sich selbst</translation>
    </message>
    <message>
        <source>no campaign here has finished a workload yet</source>
        <translation>hier hat noch keine Kampagne einen Workload beendet</translation>
    </message>
    <message>
        <source>no campaign has measured “%1”; %2</source>
        <translation>keine Kampagne hat „%1“ gemessen; %2</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Spätestens</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>What differs across it</source>
        <translation>Was sich dabei geändert hat</translation>
    </message>
    <message>
        <source>nothing that was recorded</source>
        <translation>nichts, was aufgezeichnet wurde</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>Kampagnen</translation>
    </message>
    <message>
        <source>the workload was redefined</source>
        <translation>der Workload wurde neu definiert</translation>
    </message>
    <message>
        <source>step: %1</source>
        <translation>Sprung: %1</translation>
    </message>
    <message>
        <source>From %1 on %2 to %3 on %4: %5, unpaired and so with the noise of both days.</source>
        <translation>Von %1 am %2 auf %3 am %4: %5, ungepaart und daher mit dem Rauschen beider Tage.</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>%1 langsamer</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>%1 schneller</translation>
    </message>
    <message>
        <source>%1 shows no step (campaigns: %2).</source>
        <translation>%1 zeigt keinen Sprung (Kampagnen: %2).</translation>
    </message>
    <message>
        <source>%1 became %2 between %3 and %4.</source>
        <translation>%1 wurde zwischen %3 und %4 %2.</translation>
    </message>
    <message>
        <source>this campaign ran on another machine, which alone can answer that</source>
        <translation>diese Kampagne lief auf einem anderen Rechner, und nur der kann das beantworten</translation>
    </message>
    <message>
        <source>build or machine: %1 against %2</source>
        <translation>Build oder Rechner: %1 gegen %2</translation>
    </message>
    <message>
        <source>the build that this campaign measured is gone (%1 has changed); plans with a “revision” keep theirs</source>
        <translation>der Build, den diese Kampagne gemessen hat, ist fort (%1 hat sich geändert); Pläne mit „revision“ behalten ihre</translation>
    </message>
    <message>
        <source>It was the build.</source>
        <translation>Es lag am Build.</translation>
    </message>
    <message>
        <source>It was the machine: both builds are at the new level today.</source>
        <translation>Es lag am Rechner: Beide Builds liegen heute auf dem neuen Niveau.</translation>
    </message>
    <message>
        <source>It was both the build and the machine.</source>
        <translation>Es lag am Build und am Rechner.</translation>
    </message>
    <message>
        <source>It was the machine, and it has passed: both builds are at the old level today.</source>
        <translation>Es lag am Rechner und ist vorbei: Beide Builds liegen heute auf dem alten Niveau.</translation>
    </message>
    <message>
        <source>The pairs could not tell the build from the machine. Raise max_pairs.</source>
        <translation>Die Paare konnten Build und Rechner nicht trennen. Erhöhen Sie max_pairs.</translation>
    </message>
    <message>
        <source>The step was %1. Today the new build is %2 (%3) against the old one.</source>
        <translation>Der Sprung betrug %1. Heute liegt der neue Build bei %2 (%3) gegenüber dem alten.</translation>
    </message>
    <message>
        <source>What differs across the step: %1</source>
        <translation>Was sich beim Sprung geändert hat: %1</translation>
    </message>
    <message>
        <source>Both builds are the same as far as was recorded. A script or a data file that is not under “identity” counts as part of the machine.</source>
        <translation>Beide Builds sind gleich, soweit aufgezeichnet. Ein Skript oder eine Datei, die nicht unter „identity“ steht, zählt zum Rechner.</translation>
    </message>
    <message>
        <source>the bad revision must be a commit that comes after the good one; “merge-base:BRANCH” gives a common start</source>
        <translation>die langsame Revision muss ein Commit nach der schnellen sein; „merge-base:ZWEIG“ ergibt einen gemeinsamen Anfang</translation>
    </message>
    <message>
        <source>another process is running this bisection; wait for it, or stop it</source>
        <translation>ein anderer Prozess führt diese Bisektion aus; warten Sie oder halten Sie ihn an</translation>
    </message>
    <message>
        <source>the stored steps are damaged; start over with --restart</source>
        <translation>die gespeicherten Schritte sind beschädigt; beginnen Sie mit --restart neu</translation>
    </message>
    <message>
        <source>Going on with the bisection that was stopped.</source>
        <translation>Die angehaltene Bisektion wird fortgesetzt.</translation>
    </message>
    <message>
        <source>the ends</source>
        <translation>die Enden</translation>
    </message>
    <message>
        <source>search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>second look</source>
        <translation>zweiter Blick</translation>
    </message>
    <message>
        <source>confirmation</source>
        <translation>Bestätigung</translation>
    </message>
    <message>
        <source>… measuring</source>
        <translation>… wird gemessen</translation>
    </message>
    <message>
        <source>✔ not slow</source>
        <translation>✔ nicht langsam</translation>
    </message>
    <message>
        <source>✘ slow</source>
        <translation>✘ langsam</translation>
    </message>
    <message>
        <source>– skipped</source>
        <translation>– übersprungen</translation>
    </message>
    <message>
        <source>Nothing to bisect: %1 is not shown to be slower than %2.</source>
        <translation>Nichts einzugrenzen: %1 ist nicht nachweislich langsamer als %2.</translation>
    </message>
    <message>
        <source>Bisecting from %1 to %2</source>
        <translation>Eingrenzen von %1 bis %2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Between the ends, %1: %2.</source>
        <translation>Zwischen den Enden, %1: %2.</translation>
    </message>
    <message>
        <source>To look for a smaller change, lower the plan&apos;s limit or raise max_pairs.</source>
        <translation>Um eine kleinere Änderung zu suchen, senken Sie die Grenze des Plans oder erhöhen Sie max_pairs.</translation>
    </message>
    <message>
        <source>Against its parent: %1.</source>
        <translation>Gegen seinen Vorgänger: %1.</translation>
    </message>
    <message>
        <source>Other commits may add to it. Bisect the parts before and after this one.</source>
        <translation>Andere Commits können dazu beitragen. Grenzen Sie die Teile vor und nach diesem ein.</translation>
    </message>
    <message>
        <source>Runs used: %1.</source>
        <translation>Benötigte Läufe: %1.</translation>
    </message>
    <message>
        <source>no metric is gated, so there is nothing to go by; give one the role “control”</source>
        <translation>keine Metrik hat eine Grenze, also gibt es keinen Anhalt; geben Sie einer die Rolle „control“</translation>
    </message>
    <message>
        <source>bisect: %1 against %2</source>
        <translation>Bisektion: %1 gegen %2</translation>
    </message>
    <message>
        <source>name files inside the tree, such as build/bench or build/*.so</source>
        <translation>nennen Sie Dateien im Baum, etwa build/bench oder build/*.so</translation>
    </message>
    <message>
        <source>a command is required, such as make -j8</source>
        <translation>ein Befehl ist nötig, etwa make -j8</translation>
    </message>
    <message>
        <source>aliases repeat text past the limit of %1 characters</source>
        <translation>Aliase wiederholen Text über die Grenze von %1 Zeichen hinaus</translation>
    </message>
    <message>
        <source>{build_dir} needs a “revision” for the arm “%1”</source>
        <translation>{build_dir} braucht eine „revision“ für die Variante „%1“</translation>
    </message>
    <message>
        <source>write each as one long option of sbatch, such as --mem=64G</source>
        <translation>schreiben Sie jede als eine lange Option von sbatch, etwa --mem=64G</translation>
    </message>
    <message>
        <source>the commands expand past the limit of %1 characters in all; split the plan</source>
        <translation>die Befehle überschreiten zusammen die Grenze von %1 Zeichen; teilen Sie den Plan</translation>
    </message>
    <message>
        <source>the folder “%1” does not exist there; create it, or name the plan&apos;s folder on that host</source>
        <translation>den Ordner „%1“ gibt es dort nicht; legen Sie ihn an oder nennen Sie den Ordner des Plans auf jenem Host</translation>
    </message>
    <message>
        <source>there is no such campaign on that host</source>
        <translation>auf jenem Host gibt es keine solche Kampagne</translation>
    </message>
    <message>
        <source>the campaign&apos;s process ended without a word, as after a restart of the host; resume goes on</source>
        <translation>der Prozess der Kampagne endete ohne Meldung, wie nach einem Neustart des Hosts; resume macht weiter</translation>
    </message>
    <message>
        <source>this copy no longer matches the campaign on %1; delete it, and resume with --host</source>
        <translation>diese Kopie passt nicht mehr zur Kampagne auf %1; löschen Sie sie und setzen Sie mit --host fort</translation>
    </message>
    <message>
        <source>Pairbench %1 there cannot work with Pairbench %2 here; install the same version on both</source>
        <translation>Pairbench %1 dort kann nicht mit Pairbench %2 hier arbeiten; installieren Sie auf beiden dieselbe Version</translation>
    </message>
    <message>
        <source>this command is for another Pairbench to start; use “pairbench run PLAN --host HOST”</source>
        <translation>diesen Befehl startet ein anderes Pairbench; verwenden Sie „pairbench run PLAN --host HOST“</translation>
    </message>
    <message>
        <source>on %1: %2</source>
        <translation>auf %1: %2</translation>
    </message>
    <message>
        <source>The connection to %1 is lost. The campaign goes on there; reconnecting…</source>
        <translation>Die Verbindung zu %1 ist abgerissen. Die Kampagne läuft dort weiter; neuer Versuch …</translation>
    </message>
    <message>
        <source>Connected to %1 for campaign %2.</source>
        <translation>Mit %1 verbunden, für Kampagne %2.</translation>
    </message>
    <message>
        <source>runs are missing from this task&apos;s journal, so the campaign cannot go on</source>
        <translation>im Journal dieses Tasks fehlen Läufe, daher kann die Kampagne nicht weitergehen</translation>
    </message>
    <message>
        <source>Slurm does not answer, and will be asked again: %1</source>
        <translation>Slurm antwortet nicht und wird erneut gefragt: %1</translation>
    </message>
    <message>
        <source>its task ended early; it goes on in the next array</source>
        <translation>sein Task endete vorzeitig; er geht im nächsten Array weiter</translation>
    </message>
    <message>
        <source>%1 Slurm tasks in a row ended without finishing a pair; %2</source>
        <translation>%1 Slurm-Tasks in Folge endeten ohne ein fertiges Paar; %2</translation>
    </message>
    <message>
        <source>they left no log, so check that the nodes share the store&apos;s file system</source>
        <translation>sie hinterließen kein Protokoll; prüfen Sie, ob die Knoten das Dateisystem der Ablage teilen</translation>
    </message>
    <message>
        <source>the last said “%1”</source>
        <translation>der letzte meldete „%1“</translation>
    </message>
    <message>
        <source>Tasks that were submitted go on. Resume to follow them again.</source>
        <translation>Eingereichte Tasks laufen weiter. Mit Fortsetzen folgen Sie ihnen wieder.</translation>
    </message>
    <message>
        <source>%1 is not in PATH; run this on a login node, or reach one with --host</source>
        <translation>%1 ist nicht im PATH; führen Sie dies auf einem Login-Knoten aus oder erreichen Sie einen mit --host</translation>
    </message>
    <message>
        <source>this command is for Slurm to start; use “pairbench run PLAN --slurm”</source>
        <translation>diesen Befehl startet Slurm; verwenden Sie „pairbench run PLAN --slurm“</translation>
    </message>
    <message>
        <source>“%1” is no host name; write HOST or USER@HOST, and put anything else in ~/.ssh/config</source>
        <translation>„%1“ ist kein Hostname; schreiben Sie HOST oder BENUTZER@HOST, und alles Weitere in ~/.ssh/config</translation>
    </message>
    <message>
        <source>ssh is not in PATH; install the OpenSSH client</source>
        <translation>ssh ist nicht im PATH; installieren Sie den OpenSSH-Client</translation>
    </message>
    <message>
        <source>there is no connection to %1 (%2); “ssh %1” must work without a question, so accept the host&apos;s key once and use a key or an agent</source>
        <translation>keine Verbindung zu %1 (%2); „ssh %1“ muss ohne Rückfrage gehen, also bestätigen Sie einmal den Schlüssel des Hosts und nutzen Sie einen Schlüssel oder Agenten</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>The programs of arms from git can be looked for only once they are built.</source>
        <translation>Die Programme von Varianten aus Git lassen sich erst nach dem Bauen suchen.</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>a line is longer than the limit of %1 MiB</source>
        <translation>eine Zeile überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Steps in time</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>The campaign is still running on %1. To follow it again: pairbench resume %2 --host %1</source>
        <translation>Die Kampagne läuft auf %1 weiter. Um ihr wieder zu folgen: pairbench resume %2 --host %1</translation>
    </message>
    <message>
        <source>stopped before there was any result</source>
        <translation>angehalten, bevor es ein Ergebnis gab</translation>
    </message>
    <message>
        <source>Stop a campaign that runs on another host or a cluster</source>
        <translation>Eine Kampagne anhalten, die auf einem anderen Host oder Cluster läuft</translation>
    </message>
    <message>
        <source>Its tasks are cancelled. Resume takes up their finished pairs, and goes on.</source>
        <translation>Ihre Tasks sind abgebrochen. Fortsetzen übernimmt deren fertige Paare und macht weiter.</translation>
    </message>
    <message>
        <source>its tree is gone, or is still being changed</source>
        <translation>sein Baum ist fort oder wird noch verändert</translation>
    </message>
    <message>
        <source>the repository lacks the content of “%1”; fetch it</source>
        <translation>dem Repository fehlt der Inhalt von „%1“; holen Sie ihn</translation>
    </message>
    <message>
        <source>the uncommitted edits cannot be read; have git ignore what is in the way (%1)</source>
        <translation>die nicht committeten Änderungen sind nicht lesbar; lassen Sie Git ignorieren, was im Weg ist (%1)</translation>
    </message>
    <message>
        <source>this copy of a remote campaign is not whole yet; “pairbench fetch” completes it</source>
        <translation>diese Kopie einer entfernten Kampagne ist noch unvollständig; „pairbench fetch“ vervollständigt sie</translation>
    </message>
    <message>
        <source>This commit does not time out, so it does not explain the bad end. Bisect again from here.</source>
        <translation>Dieser Commit überschreitet das Zeitlimit nicht und erklärt das langsame Ende daher nicht. Grenzen Sie von hier aus erneut ein.</translation>
    </message>
    <message>
        <source>source tree</source>
        <translation>Quellbaum</translation>
    </message>
    <message>
        <source>There is no baseline. To make this run the baseline, copy %1 to %2.</source>
        <translation>Es gibt keine Basis. Um diesen Lauf zur Basis zu machen, kopieren Sie %1 nach %2.</translation>
    </message>
    <message>
        <source>nothing was measured: every workload failed or was skipped</source>
        <translation>nichts wurde gemessen: Jeder Workload schlug fehl oder wurde übersprungen</translation>
    </message>
    <message>
        <source>The run to compare with (default: baseline.json beside the workloads, else here)</source>
        <translation>Der Lauf, mit dem verglichen wird (Vorgabe: baseline.json neben den Workloads, sonst hier)</translation>
    </message>
    <message>
        <source>Campaigns or result files; OLD defaults to the pin of NEW&apos;s plan</source>
        <translation>Kampagnen oder Ergebnisdateien; OLD ist sonst die angeheftete Kampagne des Plans von NEW</translation>
    </message>
    <message>
        <source>Campaign %1 (%2) is pinned: later sweeps of its plan are compared with it.</source>
        <translation>Kampagne %1 (%2) ist angeheftet: Spätere Messreihen ihres Plans werden mit ihr verglichen.</translation>
    </message>
    <message>
        <source>the revision “%1” is ambiguous: it means %2; write one of them in full, or rename one</source>
        <translation>die Revision „%1“ ist mehrdeutig: Sie bezeichnet %2; schreiben Sie eine davon aus oder benennen Sie eine um</translation>
    </message>
    <message>
        <source>the store lies inside the checkout, whose settings every arm would get; choose another with --store, or set XDG_CACHE_HOME to a folder outside it</source>
        <translation>die Ablage liegt im Checkout, dessen Einstellungen jede Variante erhielte; wählen Sie mit --store eine andere oder setzen Sie XDG_CACHE_HOME auf einen Ordner außerhalb</translation>
    </message>
    <message>
        <source>the saved build of %1 is gone, and cannot be made again: the command, the toolchain or something that it reads has changed since</source>
        <translation>der gespeicherte Build von %1 fehlt und lässt sich nicht wiederherstellen: Der Befehl, die Toolchain oder etwas, das er liest, hat sich seither geändert</translation>
    </message>
    <message>
        <source>another campaign is using the build of %1; wait for it, or stop it</source>
        <translation>eine andere Kampagne verwendet den Build von %1; warten Sie auf sie oder stoppen Sie sie</translation>
    </message>
    <message>
        <source>the build of %1 is gone, and its patch, which is stored without secrets, no longer gives its source</source>
        <translation>der Build von %1 fehlt, und sein ohne Geheimnisse gespeicherter Patch ergibt nicht mehr seinen Quelltext</translation>
    </message>
    <message>
        <source>the build of the %1 read %2 from your checkout, not its own version of that file; have it keep to {build_dir}, or name the file in the build&apos;s command or env if all arms are to share it</source>
        <translation>der Build (%1) las %2 aus Ihrem Checkout statt seiner eigenen Fassung dieser Datei; lassen Sie ihn in {build_dir} bleiben, oder nennen Sie die Datei in Befehl oder env des Builds, wenn alle Varianten sie teilen sollen</translation>
    </message>
    <message>
        <source>the pinned campaign %1 is gone; pin another, or take the pin away: pairbench pin --remove %1</source>
        <translation>die angeheftete Kampagne %1 fehlt; heften Sie eine andere an oder lösen Sie sie: pairbench pin --remove %1</translation>
    </message>
    <message>
        <source>no campaign is pinned for the plan of this one; pin one with “pairbench pin”, or name both sides</source>
        <translation>für den Plan dieser Kampagne ist keine angeheftet; heften Sie eine mit „pairbench pin“ an oder nennen Sie beide Seiten</translation>
    </message>
    <message>
        <source>it used %1, which another build has overwritten in a shared folder; have the build write only into {build_dir}</source>
        <translation>er verwendete %1, das ein anderer Build in einem gemeinsamen Ordner überschrieben hat; lassen Sie den Build nur in {build_dir} schreiben</translation>
    </message>
    <message>
        <source>a manifest needs the wait for an idle device (exclusive device use not established); set “wait_for_idle: true”, without “attest_idle”</source>
        <translation>ein Manifest verlangt das Warten auf ein freies Gerät (exclusive device use not established); setzen Sie „wait_for_idle: true“, ohne „attest_idle“</translation>
    </message>
    <message>
        <source>“%1” requires at least %2 process pairs to qualify</source>
        <translation>„%1“ braucht zur Qualifizierung mindestens %2 Prozesspaare</translation>
    </message>
    <message>
        <source>no workload uses {build_dir}, so the %1 would not run its own build, but files that the arms share; start the command&apos;s path with it, or add cwd: &quot;{build_dir}&quot;</source>
        <translation>kein Workload verwendet {build_dir}, daher liefe (%1) nicht der eigene Build, sondern Dateien, die sich die Varianten teilen; beginnen Sie den Pfad des Befehls damit oder ergänzen Sie cwd: &quot;{build_dir}&quot;</translation>
    </message>
    <message>
        <source>%1 is there already, and Pairbench did not generate it; move it away, or choose another name</source>
        <translation>%1 gibt es schon, und Pairbench hat die Datei nicht erzeugt; verschieben Sie sie oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>a running campaign uses this input with other content; wait for it, or choose another name</source>
        <translation>eine laufende Kampagne verwendet diese Eingabe mit anderem Inhalt; warten Sie auf sie oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>the secret %1 is part of a case&apos;s name; set it in the environment again</source>
        <translation>das Geheimnis %1 ist Teil des Namens eines Falls; setzen Sie es wieder in der Umgebung</translation>
    </message>
    <message>
        <source>the workload wrote this file, whose name Pairbench needs; choose another</source>
        <translation>der Workload schrieb diese Datei, deren Namen Pairbench braucht; wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>the first run&apos;s output, which the others must be close to, is gone or was changed; restore it, or run a new campaign</source>
        <translation>die Ausgabe des ersten Laufs, der die anderen nahekommen müssen, fehlt oder wurde geändert; stellen Sie sie wieder her oder starten Sie eine neue Kampagne</translation>
    </message>
    <message>
        <source>“%1” is gated, but nothing says which way is better; give its entry under metrics “better: higher” or “better: lower”</source>
        <translation>„%1“ hat eine Grenze, aber nichts sagt, welche Richtung besser ist; geben Sie dem Eintrag unter metrics „better: higher“ oder „better: lower“</translation>
    </message>
    <message>
        <source>this names more than the limit of %1 files</source>
        <translation>dies bezeichnet mehr als die erlaubten %1 Dateien</translation>
    </message>
    <message>
        <source>? undecided</source>
        <translation>? unentschieden</translation>
    </message>
    <message>
        <source>expected a limit such as 5%, -5%, 1.5x or 1.05, not “%1”</source>
        <translation>erwartet wird eine Grenze wie 5%, -5%, 1.5x oder 1.05, nicht „%1“</translation>
    </message>
    <message>
        <source>“%1” is ambiguous; write %1% to allow that many percent more, or %1x to allow that many times the cost</source>
        <translation>„%1“ ist mehrdeutig; schreiben Sie %1%, um so viele Prozent mehr zu erlauben, oder %1x für das Sovielfache der Kosten</translation>
    </message>
    <message>
        <source>for a primary, write -%1 to ask for that much less cost, or +%1 to allow more</source>
        <translation>schreiben Sie für einen primären Workload -%1, um so viel weniger Kosten zu verlangen, oder +%1, um mehr zu erlauben</translation>
    </message>
    <message>
        <source>“%1” stands under “secrets” too; remove one of the two</source>
        <translation>„%1“ steht auch unter „secrets“; entfernen Sie eines von beiden</translation>
    </message>
    <message>
        <source>the output holds several results, in an array or one after another, and only the last would be read, not %1; print one object, or read them as cases with “reader: regex”</source>
        <translation>die Ausgabe enthält mehrere Ergebnisse, in einem Array oder nacheinander, und nur das letzte würde gelesen, nicht %1; geben Sie ein einziges Objekt aus oder lesen Sie sie mit „reader: regex“ als Fälle</translation>
    </message>
    <message>
        <source>only the last match of “%1” is read, and “%2” is not; a group (?&lt;case&gt;…) reads them all</source>
        <translation>nur der letzte Treffer von „%1“ wird gelesen, „%2“ nicht; eine Gruppe (?&lt;case&gt;…) liest alle</translation>
    </message>
    <message>
        <source>%1 started, but no result of it can be read</source>
        <translation>%1 wurde gestartet, aber es lässt sich kein Ergebnis davon lesen</translation>
    </message>
    <message>
        <source>the output also holds results of %1, which the reader %2 does not read</source>
        <translation>die Ausgabe enthält auch Ergebnisse von %1, die der Leser %2 nicht liest</translation>
    </message>
    <message>
        <source>line %1 looks like a result, but cannot be read: “%2”</source>
        <translation>Zeile %1 sieht wie ein Ergebnis aus, lässt sich aber nicht lesen: „%2“</translation>
    </message>
    <message>
        <source>the baseline failed its check</source>
        <translation>die Basis bestand ihre Prüfung nicht</translation>
    </message>
    <message>
        <source>values too coarse to decide</source>
        <translation>Werte zu grob für eine Entscheidung</translation>
    </message>
    <message>
        <source>The last printed digit is worth %1, so the change may lie on either side of the limit (%2).</source>
        <translation>Die letzte ausgegebene Stelle macht %1 aus, daher kann die Änderung auf beiden Seiten der Grenze (%2) liegen.</translation>
    </message>
    <message>
        <source>regression</source>
        <translation>Regression</translation>
    </message>
    <message>
        <source>possible regression</source>
        <translation>mögliche Regression</translation>
    </message>
    <message>
        <source>Raise pairs, or lower the noise.</source>
        <translation>Erhöhen Sie pairs oder verringern Sie das Rauschen.</translation>
    </message>
    <message>
        <source>not comparable with the baseline</source>
        <translation>nicht mit der Basis vergleichbar</translation>
    </message>
    <message>
        <source>“%1” cannot be held against the baseline (%2): %3.</source>
        <translation>„%1“ lässt sich nicht mit der Basis (%2) vergleichen: %3.</translation>
    </message>
    <message>
        <source>Restore it, or pin this campaign if the change is meant.</source>
        <translation>Stellen Sie es wieder her, oder heften Sie diese Kampagne an, wenn die Änderung gewollt ist.</translation>
    </message>
    <message>
        <source>pinned baseline is gone</source>
        <translation>angeheftete Basis fehlt</translation>
    </message>
    <message>
        <source>The pinned baseline, campaign %1, is gone, so nothing was compared.</source>
        <translation>Die angeheftete Basis, Kampagne %1, fehlt, daher wurde nichts verglichen.</translation>
    </message>
    <message>
        <source>Pin another campaign, or take the pin away: pairbench pin --remove %1</source>
        <translation>Heften Sie eine andere Kampagne an oder lösen Sie diese: pairbench pin --remove %1</translation>
    </message>
    <message>
        <source>no baseline</source>
        <translation>keine Basis</translation>
    </message>
    <message>
        <source>This plan has no baseline, so its limit was not judged.</source>
        <translation>Dieser Plan hat keine Basis, daher wurde seine Grenze nicht beurteilt.</translation>
    </message>
    <message>
        <source>This plan has no pin, so nothing was compared; the pin of %1 is that plan&apos;s own.</source>
        <translation>Für diesen Plan ist nichts angeheftet, daher wurde nichts verglichen; die angeheftete Kampagne von %1 gilt nur für jenen Plan.</translation>
    </message>
    <message>
        <source>Pin one of its campaigns, or name a baseline under compare_with.</source>
        <translation>Heften Sie eine seiner Kampagnen an oder nennen Sie unter compare_with eine Basis.</translation>
    </message>
    <message>
        <source>built on another machine</source>
        <translation>auf einem anderen Rechner gebaut</translation>
    </message>
    <message>
        <source>It was built on %1 and ran on %2, so a build that tunes itself to its host took other paths than it would there.</source>
        <translation>Gebaut wurde auf %1, ausgeführt auf %2; ein Build, der sich an seinen Rechner anpasst, nahm daher andere Wege, als er dort nähme.</translation>
    </message>
    <message>
        <source>Name the target in the build&apos;s command, or submit from a node of that kind.</source>
        <translation>Nennen Sie das Ziel im Build-Befehl oder reichen Sie den Job von einem Knoten dieser Art ein.</translation>
    </message>
    <message>
        <source>too good to be true</source>
        <translation>zu gut, um wahr zu sein</translation>
    </message>
    <message>
        <source>Make sure that it is not skipped or optimised away: add outputs or a check command.</source>
        <translation>Stellen Sie sicher, dass sie nicht übersprungen oder wegoptimiert wird: Ergänzen Sie outputs oder einen check-Befehl.</translation>
    </message>
    <message>
        <source>In %1 the command left processes behind, which were ended. Their CPU time and memory count, but the wall time leaves out whatever they had yet to do.</source>
        <translation>In %1 hinterließ der Befehl Prozesse, die beendet wurden. Ihre CPU-Zeit und ihr Speicher zählen, aber in der Laufzeit fehlt, was sie noch zu tun hatten.</translation>
    </message>
    <message>
        <source>package %1</source>
        <translation>Paket %1</translation>
    </message>
    <message>
        <source>more pairs cannot make up for the digits that are not printed</source>
        <translation>mehr Paare ersetzen die nicht ausgegebenen Stellen nicht</translation>
    </message>
    <message>
        <source>nothing says which way is better</source>
        <translation>nichts sagt, welche Richtung besser ist</translation>
    </message>
    <message>
        <source>it is missing now</source>
        <translation>es fehlt jetzt</translation>
    </message>
    <message>
        <source>Run these commands?</source>
        <translation>Diese Befehle ausführen?</translation>
    </message>
    <message>
        <source>This campaign was not started here. These commands will run with your rights, so go on only if you trust them.</source>
        <translation>Diese Kampagne wurde nicht hier gestartet. Diese Befehle laufen mit Ihren Rechten; fahren Sie also nur fort, wenn Sie ihnen vertrauen.</translation>
    </message>
    <message>
        <source>Run them</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>it read %1 from your checkout or an installed copy, not its own version of that file, as under an editable install; point it at {build_dir}, for example with PYTHONPATH, or name the file under “identity” if all arms are to share it</source>
        <translation>er las %1 aus Ihrem Checkout oder einer installierten Kopie statt seiner eigenen Fassung dieser Datei, wie bei einer editierbaren Installation; verweisen Sie ihn auf {build_dir}, etwa mit PYTHONPATH, oder nennen Sie die Datei unter „identity“, wenn alle Varianten sie teilen sollen</translation>
    </message>
    <message>
        <source>they differ only in the last printed digit</source>
        <translation>sie unterscheiden sich nur in der letzten ausgegebenen Stelle</translation>
    </message>
    <message>
        <source>the two have no case in common</source>
        <translation>die beiden haben keinen Fall gemeinsam</translation>
    </message>
    <message>
        <source>choose man, bash, zsh or schema</source>
        <translation>wählen Sie man, bash, zsh oder schema</translation>
    </message>
    <message>
        <source>%1 files state no unit, so ms is assumed; give another with --unit</source>
        <translation>Dateien von %1 nennen keine Einheit, daher gilt ms; eine andere geben Sie mit --unit an</translation>
    </message>
    <message>
        <source>two arms have the same program, since one build took %1 from a folder that it shares with the other; have the build write only into {build_dir}</source>
        <translation>zwei Varianten haben dasselbe Programm, weil ein Build %1 aus einem Ordner nahm, den er mit dem anderen teilt; lassen Sie den Build nur in {build_dir} schreiben</translation>
    </message>
    <message>
        <source>&amp;Bundle for Verification…</source>
        <translation>&amp;Bündel zur Prüfung…</translation>
    </message>
    <message>
        <source>&amp;HTML Report…</source>
        <translation>&amp;HTML-Bericht…</translation>
    </message>
    <message>
        <source>J&amp;Unit XML…</source>
        <translation>J&amp;Unit-XML…</translation>
    </message>
    <message>
        <source>&amp;Markdown…</source>
        <translation>&amp;Markdown…</translation>
    </message>
    <message>
        <source>&amp;CSV…</source>
        <translation>&amp;CSV…</translation>
    </message>
    <message>
        <source>&amp;JSON…</source>
        <translation>&amp;JSON…</translation>
    </message>
    <message>
        <source>bisect follows one arm through history, so the plan can have at most two</source>
        <translation>bisect verfolgt eine Variante durch die Historie, daher darf der Plan höchstens zwei haben</translation>
    </message>
    <message>
        <source>an arm&apos;s name takes up to %1 of A-Z, a-z, digits, _ and -, and starts with a letter or a digit</source>
        <translation>der Name einer Variante besteht aus bis zu %1 der Zeichen A-Z, a-z, Ziffern, _ und - und beginnt mit einem Buchstaben oder einer Ziffer</translation>
    </message>
    <message>
        <source>two arms would be called “%1”; change a name or a value</source>
        <translation>zwei Varianten hießen „%1“; ändern Sie einen Namen oder einen Wert</translation>
    </message>
    <message>
        <source>this needs a “matrix” beside it; no arm may be called “exclude”</source>
        <translation>dies braucht daneben eine „matrix“; keine Variante darf „exclude“ heißen</translation>
    </message>
    <message>
        <source>this key needs a plan with “arms”</source>
        <translation>dieser Schlüssel braucht einen Plan mit „arms“</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>der Name der Datei</translation>
    </message>
    <message>
        <source>Variables of the whole plan</source>
        <translation>Variablen des ganzen Plans</translation>
    </message>
    <message>
        <source>value or [list]; commands use it as {name}</source>
        <translation>Wert oder [Liste]; Befehle verwenden ihn als {name}</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>gate holds every other arm against one; best ranks them all.</source>
        <translation>gate misst jede andere Variante an einer; best bringt alle in eine Rangfolge.</translation>
    </message>
    <message>
        <source>baseline, else the first arm</source>
        <translation>baseline, sonst die erste Variante</translation>
    </message>
    <message>
        <source>auto: until the verdict is known; 1 in a sweep</source>
        <translation>auto: bis das Urteil feststeht; 1 in einer Messreihe</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Seconds a workload</source>
        <translation>Sekunden je Workload</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Precision (±%)</source>
        <translation>Genauigkeit (±%)</translation>
    </message>
    <message>
        <source>only the verdict</source>
        <translation>nur das Urteil</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>confidence decides only what the data show; median compares the middle ratio of a fixed number of pairs with the limit.</source>
        <translation>confidence entscheidet nur, was die Daten zeigen; median vergleicht das mittlere Verhältnis einer festen Zahl von Paaren mit der Grenze.</translation>
    </message>
    <message>
        <source>First arm</source>
        <translation>Erste Variante</translation>
    </message>
    <message>
        <source>the one that the others are held against</source>
        <translation>die, an der die anderen gemessen werden</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>A campaign without a primary is invalid</source>
        <translation>Eine Kampagne ohne Hauptziel ist ungültig</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>pinned, none, or a result file</source>
        <translation>pinned, none oder eine Ergebnisdatei</translation>
    </message>
    <message>
        <source>Threshold (%)</source>
        <translation>Schwelle (%)</translation>
    </message>
    <message>
        <source>Our implementations</source>
        <translation>Eigene Implementierungen</translation>
    </message>
    <message>
        <source>such as mine, mine_*</source>
        <translation>etwa mine, mine_*</translation>
    </message>
    <message>
        <source>Measure again beyond (%)</source>
        <translation>Neu messen ab (%)</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Further secrets</source>
        <translation>Weitere Geheimnisse</translation>
    </message>
    <message>
        <source>variables or flags whose values are never stored</source>
        <translation>Variablen oder Optionen, deren Werte nie gespeichert werden</translation>
    </message>
    <message>
        <source>No secrets</source>
        <translation>Keine Geheimnisse</translation>
    </message>
    <message>
        <source>those that only look like one</source>
        <translation>solche, die nur so aussehen</translation>
    </message>
    <message>
        <source>Input files to generate</source>
        <translation>Zu erzeugende Eingaben</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>values with commas between; each combination is an arm</source>
        <translation>Werte mit Kommas dazwischen; jede Kombination ist eine Variante</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>a combination, such as fa: 0, ctk: q8_0</source>
        <translation>eine Kombination, etwa fa: 0, ctk: q8_0</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remove from it</source>
        <translation>Daraus entfernen</translation>
    </message>
    <message>
        <source>names of environment variables</source>
        <translation>Namen von Umgebungsvariablen</translation>
    </message>
    <message>
        <source>Wrapper</source>
        <translation>Wrapper</translation>
    </message>
    <message>
        <source>words before the command, such as numactl -N 0</source>
        <translation>Wörter vor dem Befehl, etwa numactl -N 0</translation>
    </message>
    <message>
        <source>Runtime folder</source>
        <translation>Laufzeitordner</translation>
    </message>
    <message>
        <source>native libraries, hashed as part of the build</source>
        <translation>native Bibliotheken, als Teil des Builds gehasht</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>auto, cpu, pool or PCI addresses</source>
        <translation>auto, cpu, pool oder PCI-Adressen</translation>
    </message>
    <message>
        <source>Pin each run to its GPU</source>
        <translation>Jeden Lauf an seine GPU binden</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Gerätetest</translation>
    </message>
    <message>
        <source>a command that tries each GPU first</source>
        <translation>ein Befehl, der jede GPU zuerst testet</translation>
    </message>
    <message>
        <source>Probe timeout (s)</source>
        <translation>Zeitlimit des Tests (s)</translation>
    </message>
    <message>
        <source>When disturbed</source>
        <translation>Bei Störung</translation>
    </message>
    <message>
        <source>retry on a GPU, else record</source>
        <translation>retry auf einer GPU, sonst record</translation>
    </message>
    <message>
        <source>retry repeats the pair; record counts it, with a caveat.</source>
        <translation>retry wiederholt das Paar; record zählt es, mit Vorbehalt.</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>Neue Versuche</translation>
    </message>
    <message>
        <source>A stranger&apos;s load (%)</source>
        <translation>Last eines fremden Prozesses (%)</translation>
    </message>
    <message>
        <source>Wait until idle</source>
        <translation>Auf Leerlauf warten</translation>
    </message>
    <message>
        <source>only on a GPU</source>
        <translation>nur auf einer GPU</translation>
    </message>
    <message>
        <source>Before each run, wait for three idle samples in a row.</source>
        <translation>Vor jedem Lauf auf drei Leerlaufwerte in Folge warten.</translation>
    </message>
    <message>
        <source>Idle up to (%)</source>
        <translation>Leerlauf bis (%)</translation>
    </message>
    <message>
        <source>10; 30 on a GPU that draws the screen</source>
        <translation>10; 30 auf einer GPU mit Bildschirm</translation>
    </message>
    <message>
        <source>Wait at most (s)</source>
        <translation>Höchstens warten (s)</translation>
    </message>
    <message>
        <source>Take my word that the device is idle</source>
        <translation>Ich versichere, dass das Gerät frei ist</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>the one that holds the plan</source>
        <translation>das, in dem der Plan liegt</translation>
    </message>
    <message>
        <source>Build command</source>
        <translation>Build-Befehl</translation>
    </message>
    <message>
        <source>runs in a tree of its own; workloads find it as {build_dir}</source>
        <translation>läuft in einem eigenen Baum; Workloads finden ihn als {build_dir}</translation>
    </message>
    <message>
        <source>Files to keep</source>
        <translation>Dateien behalten</translation>
    </message>
    <message>
        <source>the whole tree</source>
        <translation>der ganze Baum</translation>
    </message>
    <message>
        <source>Toolchain&apos;s version</source>
        <translation>Version der Toolchain</translation>
    </message>
    <message>
        <source>a command that prints it, such as nvcc --version</source>
        <translation>ein Befehl, der sie ausgibt, etwa nvcc --version</translation>
    </message>
    <message>
        <source>Timeout (s)</source>
        <translation>Zeitlimit (s)</translation>
    </message>
    <message>
        <source>The plan&apos;s folder there</source>
        <translation>Ordner des Plans dort</translation>
    </message>
    <message>
        <source>the same path as here</source>
        <translation>derselbe Pfad wie hier</translation>
    </message>
    <message>
        <source>Pairbench there</source>
        <translation>Pairbench dort</translation>
    </message>
    <message>
        <source>found in PATH</source>
        <translation>wird im PATH gesucht</translation>
    </message>
    <message>
        <source>The store there</source>
        <translation>Ablage dort</translation>
    </message>
    <message>
        <source>that host&apos;s default</source>
        <translation>Vorgabe des Hosts</translation>
    </message>
    <message>
        <source>Reconnect for (s)</source>
        <translation>Neu verbinden für (s)</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>the cluster&apos;s default</source>
        <translation>Vorgabe des Clusters</translation>
    </message>
    <message>
        <source>GRES</source>
        <translation>GRES</translation>
    </message>
    <message>
        <source>such as gpu:1; without it, no GPU</source>
        <translation>etwa gpu:1; sonst keine GPU</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>of one task, such as 2:00:00</source>
        <translation>eines Tasks, etwa 2:00:00</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Tasks at once</source>
        <translation>Tasks zugleich</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>such as --mem=64G</source>
        <translation>etwa --mem=64G</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
    <message>
        <source>the plan&apos;s folder</source>
        <translation>der Ordner des Plans</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>an untimed command before each run</source>
        <translation>ein nicht gemessener Befehl vor jedem Lauf</translation>
    </message>
    <message>
        <source>values with commas between; each combination is a workload</source>
        <translation>Werte mit Kommas dazwischen; jede Kombination ist ein Workload</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Leser</translation>
    </message>
    <message>
        <source>wall times the whole command; json and regex read the metrics below; auto and the others read a benchmark tool&apos;s output.</source>
        <translation>wall misst den ganzen Befehl; json und regex lesen die Metriken unten; auto und die übrigen lesen die Ausgabe eines Benchmark-Werkzeugs.</translation>
    </message>
    <message>
        <source>Report file</source>
        <translation>Berichtsdatei</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>A control must not get worse, a primary must improve, and info gates nothing.</source>
        <translation>control darf nicht schlechter werden, primary muss besser werden, und info entscheidet nichts.</translation>
    </message>
    <message>
        <source>3% or 1.5x; for a primary, -5%</source>
        <translation>3% oder 1.5x; bei primary -5%</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgaben</translation>
    </message>
    <message>
        <source>output.*: files in {output_dir} that must be identical</source>
        <translation>output.*: Dateien in {output_dir}, die identisch sein müssen</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>Absolute Toleranz</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>Relative Toleranz</translation>
    </message>
    <message>
        <source>Format of the numbers</source>
        <translation>Format der Zahlen</translation>
    </message>
    <message>
        <source>by the file&apos;s name</source>
        <translation>nach dem Dateinamen</translation>
    </message>
    <message>
        <source>How outputs are read under a tolerance.</source>
        <translation>Wie Ausgaben bei einer Toleranz gelesen werden.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>a correctness command after each run</source>
        <translation>ein Befehl, der nach jedem Lauf die Korrektheit prüft</translation>
    </message>
    <message>
        <source>Files of the build</source>
        <translation>Dateien des Builds</translation>
    </message>
    <message>
        <source>the executable; name a script or a wrapped program here</source>
        <translation>das Programm; nennen Sie hier ein Skript oder ein Programm hinter einem Wrapper</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>Anforderungen</translation>
    </message>
    <message>
        <source>Warm-up runs</source>
        <translation>Aufwärmläufe</translation>
    </message>
    <message>
        <source>%1, or none</source>
        <translation>%1 oder none</translation>
    </message>
    <message>
        <source>Longest log (bytes)</source>
        <translation>Längstes Protokoll (Bytes)</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>Consumer</translation>
    </message>
    <message>
        <source>a name for the records</source>
        <translation>ein Name für die Datensätze</translation>
    </message>
    <message>
        <source>Grid row</source>
        <translation>Rasterzeile</translation>
    </message>
    <message>
        <source>in a sweep, such as {model}</source>
        <translation>in einer Messreihe, etwa {model}</translation>
    </message>
    <message>
        <source>Grid column</source>
        <translation>Rasterspalte</translation>
    </message>
    <message>
        <source>in a sweep, such as {backend}</source>
        <translation>in einer Messreihe, etwa {backend}</translation>
    </message>
    <message>
        <source>Unit of the report</source>
        <translation>Einheit des Berichts</translation>
    </message>
    <message>
        <source>Decimal separator</source>
        <translation>Dezimaltrennzeichen</translation>
    </message>
    <message>
        <source>As the program prints it, for the regex reader.</source>
        <translation>So, wie das Programm es ausgibt, für den Leser regex.</translation>
    </message>
    <message>
        <source>Read only lines that are JSON alone</source>
        <translation>Nur Zeilen lesen, die allein JSON sind</translation>
    </message>
    <message>
        <source>JSON path</source>
        <translation>JSON-Pfad</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>this matches no combination; spell its keys and values as the matrix does</source>
        <translation>dies trifft auf keine Kombination zu; schreiben Sie Schlüssel und Werte wie in der Matrix</translation>
    </message>
    <message>
        <source>this leaves out every combination, so nothing would run</source>
        <translation>dies lässt jede Kombination aus, sodass nichts liefe</translation>
    </message>
    <message>
        <source>this key is for a tool whose files state no unit; other units belong in an entry of “metrics”</source>
        <translation>dieser Schlüssel ist für ein Werkzeug, dessen Dateien keine Einheit nennen; andere Einheiten gehören in einen Eintrag von „metrics“</translation>
    </message>
    <message>
        <source>{%1} is a list under the arm “%2”, so it must stand alone as a word of a command; for a shell, write sh -c &apos;PROGRAM &quot;$@&quot;&apos; sh {%1}</source>
        <translation>{%1} ist in der Variante „%2“ eine Liste und muss daher allein als Wort eines Befehls stehen; für eine Shell schreiben Sie sh -c &apos;PROGRAMM &quot;$@&quot;&apos; sh {%1}</translation>
    </message>
    <message>
        <source>a manifest holds the arm “candidate” against “baseline”, so the plan can have no other arm or goal</source>
        <translation>ein Manifest misst die Variante „candidate“ an „baseline“, daher kann der Plan keine andere Variante und kein anderes Ziel haben</translation>
    </message>
    <message>
        <source>“goal: best” needs “rule: confidence”; remove this key</source>
        <translation>„goal: best“ braucht „rule: confidence“; entfernen Sie diesen Schlüssel</translation>
    </message>
    <message>
        <source>“goal: best” accepts and rejects nothing; remove this key</source>
        <translation>„goal: best“ nimmt nichts an und lehnt nichts ab; entfernen Sie diesen Schlüssel</translation>
    </message>
    <message>
        <source>arm %1</source>
        <translation>Variante %1</translation>
    </message>
    <message>
        <source>That says nothing against the others. Choose a reference that passes, or let the check pass over it with {arm}.</source>
        <translation>Das spricht nicht gegen die anderen. Wählen Sie eine Referenz, die besteht, oder lassen Sie die Prüfung sie mit {arm} übergehen.</translation>
    </message>
    <message>
        <source>no clear best</source>
        <translation>keine eindeutig beste</translation>
    </message>
    <message>
        <source>The data show neither which of %1 is best, nor that they are within %2 of each other.</source>
        <translation>Die Daten zeigen weder, welche von %1 die beste ist, noch dass sie höchstens %2 auseinanderliegen.</translation>
    </message>
    <message>
        <source>“%1” of the %2 differs from the reference&apos;s, or only one of them wrote it.</source>
        <translation>„%1“ (%2) weicht von der Datei der Referenz ab, oder nur eine von beiden hat sie geschrieben.</translation>
    </message>
    <message>
        <source>Fix the arm that is wrong, or allow for the difference with tolerance or a check command.</source>
        <translation>Korrigieren Sie die falsche Variante, oder lassen Sie den Unterschied mit tolerance oder einem check-Befehl zu.</translation>
    </message>
    <message>
        <source>The %1 ran the same build as the reference, with the same arguments and environment.</source>
        <translation>%1 lief mit demselben Build wie die Referenz, mit denselben Argumenten und derselben Umgebung.</translation>
    </message>
    <message>
        <source>%1 tie for best: they are within %2 of each other.</source>
        <translation>%1 sind gleich gut: Sie liegen höchstens %2 auseinander.</translation>
    </message>
    <message>
        <source>%1 is best</source>
        <translation>%1 ist am besten</translation>
    </message>
    <message>
        <source>%1 leads so far</source>
        <translation>%1 liegt bisher vorn</translation>
    </message>
    <message>
        <source>%1; %2 cannot be told from it.</source>
        <translation>%1; davon nicht zu unterscheiden: %2.</translation>
    </message>
    <message>
        <source>no arm is shown to be best in %1 of %2 rankings.</source>
        <translation>in %1 von %2 Rangfolgen ist keine Variante nachweislich die beste.</translation>
    </message>
    <message>
        <source>no arm is best everywhere; %1 is best, or tied for it, in %2 of %3 rankings.</source>
        <translation>keine Variante ist überall die beste; %1 liegt in %2 von %3 Rangfolgen vorn oder gleichauf.</translation>
    </message>
    <message>
        <source>beaten</source>
        <translation>geschlagen</translation>
    </message>
    <message>
        <source>may be best</source>
        <translation>vielleicht am besten</translation>
    </message>
    <message>
        <source>best</source>
        <translation>am besten</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>gleichauf</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>failed and dropped: %1</source>
        <translation>fehlgeschlagen und ausgeschieden: %1</translation>
    </message>
    <message>
        <source>the best is among those named, with %1 confidence</source>
        <translation>die beste ist unter den genannten, mit %1 Konfidenz</translation>
    </message>
    <message>
        <source>a value of a matrix holds a secret, which would become part of a name; put it into a variable, and that variable&apos;s placeholder into the matrix</source>
        <translation>ein Wert einer Matrix enthält ein Geheimnis, das Teil eines Namens würde; legen Sie es in eine Variable und deren Platzhalter in die Matrix</translation>
    </message>
    <message>
        <source>a plan takes 2 to %1 arms; write “NAME: {}” for an arm that needs no settings</source>
        <translation>ein Plan nimmt 2 bis %1 Varianten; schreiben Sie „NAME: {}“ für eine Variante ohne Einstellungen</translation>
    </message>
    <message>
        <source>a plan takes at most %1 arms; leave some out, or split it</source>
        <translation>ein Plan nimmt höchstens %1 Varianten; lassen Sie einige weg oder teilen Sie ihn</translation>
    </message>
    <message>
        <source>a tolerance is measured from the reference, which must therefore go first; remove this key</source>
        <translation>eine Toleranz wird von der Referenz aus gemessen, die daher zuerst laufen muss; entfernen Sie diesen Schlüssel</translation>
    </message>
    <message>
        <source>it is not clear which of the plan&apos;s arms this means; set that arm&apos;s “revision” instead</source>
        <translation>es ist unklar, welche Variante des Plans gemeint ist; setzen Sie stattdessen „revision“ bei dieser Variante</translation>
    </message>
    <message>
        <source>this is empty under some arms; every arm must be checked, or none</source>
        <translation>dies ist bei einigen Varianten leer; es müssen alle Varianten geprüft werden oder keine</translation>
    </message>
    <message>
        <source>nothing to rank</source>
        <translation>nichts zu ordnen</translation>
    </message>
    <message>
        <source>No main metric has a direction and a value above zero in every run of every arm.</source>
        <translation>Keine Hauptmetrik hat eine Richtung und in jedem Lauf jeder Variante einen Wert über null.</translation>
    </message>
    <message>
        <source>State “better” for the metric that counts, and make every arm report it.</source>
        <translation>Geben Sie „better“ für die entscheidende Metrik an, und lassen Sie jede Variante sie melden.</translation>
    </message>
    <message>
        <source>Make all arms report the same cases.</source>
        <translation>Lassen Sie alle Varianten dieselben Fälle melden.</translation>
    </message>
    <message>
        <source>%1 is best in each of %2 rankings.</source>
        <translation>%1 ist in jeder von %2 Ranglisten am besten.</translation>
    </message>
    <message>
        <source>%1 is best, or tied for it, in each of %2 rankings.</source>
        <translation>%1 ist in jeder von %2 Ranglisten am besten oder gleichauf.</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Rückstand</translation>
    </message>
    <message>
        <source>expected slower or faster</source>
        <translation>erwartet wird slower oder faster</translation>
    </message>
    <message>
        <source>a plan needs --good and --bad; a campaign has its own ends</source>
        <translation>ein Plan braucht --good und --bad; eine Kampagne hat ihre eigenen Enden</translation>
    </message>
    <message>
        <source>Find the commit that made it slower, or faster</source>
        <translation>Den Commit finden, der es langsamer oder schneller machte</translation>
    </message>
    <message>
        <source>A plan, or a campaign between two commits</source>
        <translation>Ein Plan oder eine Kampagne zwischen zwei Commits</translation>
    </message>
    <message>
        <source>A revision from before the change</source>
        <translation>Eine Revision vor der Änderung</translation>
    </message>
    <message>
        <source>A later revision that has it</source>
        <translation>Eine spätere Revision, die sie enthält</translation>
    </message>
    <message>
        <source>The change to look for (default: slower)</source>
        <translation>Die gesuchte Änderung (Vorgabe: slower)</translation>
    </message>
    <message>
        <source>Only for these cases</source>
        <translation>Nur für diese Fälle</translation>
    </message>
    <message>
        <source>The metric to follow, gated or not</source>
        <translation>Die Metrik, der gefolgt wird, mit oder ohne Grenze</translation>
    </message>
    <message>
        <source>The most pairs for a step</source>
        <translation>Die Höchstzahl der Paare je Schritt</translation>
    </message>
    <message>
        <source>Run commands that came from elsewhere without asking</source>
        <translation>Befehle von anderswo ohne Rückfrage ausführen</translation>
    </message>
    <message>
        <source>nothing was run; answer y, or pass --yes, if you trust these commands</source>
        <translation>nichts wurde ausgeführt; antworten Sie mit y oder geben Sie --yes an, wenn Sie diesen Befehlen vertrauen</translation>
    </message>
    <message>
        <source>Add pairs to what a campaign left undecided</source>
        <translation>Paare für das hinzufügen, was eine Kampagne offenließ</translation>
    </message>
    <message>
        <source>The most to add for a case (default: max_pairs again)</source>
        <translation>Höchstens so viele je Fall hinzufügen (Vorgabe: noch einmal max_pairs)</translation>
    </message>
    <message>
        <source>The most seconds for a workload</source>
        <translation>Die Höchstzahl der Sekunden je Workload</translation>
    </message>
    <message>
        <source>In place of the plan&apos;s limit, such as 5% or 1.5x</source>
        <translation>Anstelle der Grenze des Plans, etwa 5% oder 1.5x</translation>
    </message>
    <message>
        <source>The most pairs for a case</source>
        <translation>Die Höchstzahl der Paare je Fall</translation>
    </message>
    <message>
        <source>A value for a variable; ARM.NAME for an arm&apos;s</source>
        <translation>Ein Wert für eine Variable; ARM.NAME für die einer Variante</translation>
    </message>
    <message>
        <source>What if this were the limit? Nothing is stored</source>
        <translation>Was wäre bei dieser Grenze? Nichts wird gespeichert</translation>
    </message>
    <message>
        <source>Run a campaign&apos;s frozen plan and commits as a new one</source>
        <translation>Den eingefrorenen Plan und die Commits einer Kampagne als neue ausführen</translation>
    </message>
    <message>
        <source>What stands for the plan&apos;s folder on this machine</source>
        <translation>Was auf diesem Rechner für den Ordner des Plans steht</translation>
    </message>
    <message>
        <source>this campaign holds nothing to a limit</source>
        <translation>diese Kampagne misst nichts an einer Grenze</translation>
    </message>
    <message>
        <source>the candidate has no file “%1”; paths start at the top of the repository</source>
        <translation>der Kandidat hat keine Datei „%1“; Pfade beginnen an der Wurzel des Repositorys</translation>
    </message>
    <message>
        <source>“%1” holds a submodule, which an overlay cannot bring</source>
        <translation>„%1“ enthält ein Submodul, das ein Overlay nicht übernehmen kann</translation>
    </message>
    <message>
        <source>a sweep has no pairs to add to; run it again with more, as with --pairs 10</source>
        <translation>eine Messreihe hat keine Paare, die sich ergänzen ließen; führen Sie sie mit mehr Läufen erneut aus, etwa mit --pairs 10</translation>
    </message>
    <message>
        <source>“rule: %1” is about a fixed number of pairs, so none can be added</source>
        <translation>„rule: %1“ gilt für eine feste Zahl von Paaren, daher lassen sich keine hinzufügen</translation>
    </message>
    <message>
        <source>expected a whole number from 1 to %1</source>
        <translation>erwartet wird eine ganze Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>expected a number above zero</source>
        <translation>erwartet wird eine Zahl über null</translation>
    </message>
    <message>
        <source>no case matches “%1”</source>
        <translation>kein Fall passt zu „%1“</translation>
    </message>
    <message>
        <source>this campaign was measured on %1, and this machine has %2; use “pairbench rerun”</source>
        <translation>diese Kampagne wurde auf %1 gemessen, und dieser Rechner hat %2; verwenden Sie „pairbench rerun“</translation>
    </message>
    <message>
        <source>The campaign was interrupted, so it goes on with the pairs that it is allowed already.</source>
        <translation>Die Kampagne wurde unterbrochen und läuft daher mit den bereits erlaubten Paaren weiter.</translation>
    </message>
    <message>
        <source>%1, with files of the candidate</source>
        <translation>%1, mit Dateien des Kandidaten</translation>
    </message>
    <message>
        <source>• not fast</source>
        <translation>• nicht schnell</translation>
    </message>
    <message>
        <source>★ fast</source>
        <translation>★ schnell</translation>
    </message>
    <message>
        <source>The first fast commit</source>
        <translation>Der erste schnelle Commit</translation>
    </message>
    <message>
        <source>The first slow commit</source>
        <translation>Der erste langsame Commit</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is one of the %2 commits from %3 to %4; all but the last could not be measured.</source>
        <translation>%1 ist einer der %2 Commits von %3 bis %4; alle außer dem letzten ließen sich nicht messen.</translation>
    </message>
    <message>
        <source>No single commit could be confirmed. The change lies in the %1 commits from %2 to %3.</source>
        <translation>Kein einzelner Commit ließ sich bestätigen. Die Änderung liegt in den %1 Commits von %2 bis %3.</translation>
    </message>
    <message>
        <source>Nothing to bisect: %1 is not shown to be faster than %2.</source>
        <translation>Nichts zu suchen: %1 ist nicht nachweislich schneller als %2.</translation>
    </message>
    <message>
        <source>That is %1% of the change between the ends (%2% to %3%).</source>
        <translation>Das sind %1% der Änderung zwischen den Enden (%2% bis %3%).</translation>
    </message>
    <message>
        <source>the %1 was not built from git; give a plan with --good and --bad</source>
        <translation>„%1“ wurde nicht aus git gebaut; geben Sie einen Plan mit --good und --bad an</translation>
    </message>
    <message>
        <source>the %1 had uncommitted edits, which no commit can explain; commit them, and run again</source>
        <translation>„%1“ hatte nicht eingecheckte Änderungen, die kein Commit erklären kann; checken Sie sie ein, und messen Sie erneut</translation>
    </message>
    <message>
        <source>this campaign has compared no such case or metric</source>
        <translation>diese Kampagne hat keinen solchen Fall und keine solche Metrik verglichen</translation>
    </message>
    <message>
        <source>this campaign shows nothing to be faster</source>
        <translation>diese Kampagne weist nichts als schneller nach</translation>
    </message>
    <message>
        <source>this campaign shows nothing to be slower; for a gain, add --find faster</source>
        <translation>diese Kampagne weist nichts als langsamer nach; für einen Gewinn fügen Sie --find faster hinzu</translation>
    </message>
    <message>
        <source>“%1” is missing or has failed</source>
        <translation>„%1“ fehlt oder ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>this campaign cannot be extended</source>
        <translation>diese Kampagne lässt sich nicht erweitern</translation>
    </message>
    <message>
        <source>the whole tree would make all arms the same; name the benchmarks&apos; own files</source>
        <translation>der ganze Baum würde alle Varianten gleich machen; nennen Sie die Dateien der Benchmarks selbst</translation>
    </message>
    <message>
        <source>these files come from the arm “%1”, which needs a “revision”</source>
        <translation>diese Dateien stammen von der Variante „%1“, die eine „revision“ braucht</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>all-cases gives every case its verdict; first-failure ends at the first that fails.</source>
        <translation>all-cases gibt jedem Fall sein Urteil; first-failure endet beim ersten, der durchfällt.</translation>
    </message>
    <message>
        <source>Take from the candidate</source>
        <translation>Vom Kandidaten übernehmen</translation>
    </message>
    <message>
        <source>paths that every arm gets, such as bench/</source>
        <translation>Pfade, die jede Variante erhält, etwa bench/</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>expected a value such as 0, 2.5 or 50 ms, not “%1”; a change in percent goes under “limit”</source>
        <translation>erwartet wird ein Wert wie 0, 2.5 oder 50 ms, nicht „%1“; eine Änderung in Prozent gehört unter „limit“</translation>
    </message>
    <message>
        <source>expected median, mean, min, max, or a percentile such as p99 or p99.9, not “%1”</source>
        <translation>erwartet wird median, mean, min, max oder ein Perzentil wie p99 oder p99.9, nicht „%1“</translation>
    </message>
    <message>
        <source>this is above “max”, so nothing could pass</source>
        <translation>dies liegt über „max“, also könnte nichts bestehen</translation>
    </message>
    <message>
        <source>write NAME=VALUE, or ARM.NAME=VALUE, not “%1”</source>
        <translation>schreiben Sie NAME=VALUE oder ARM.NAME=VALUE, nicht „%1“</translation>
    </message>
    <message>
        <source>an arm has its own “%1”, which would win; set it as %2</source>
        <translation>eine Variante hat ein eigenes „%1“, das Vorrang hätte; setzen Sie es als %2</translation>
    </message>
    <message>
        <source>the plan has no variables</source>
        <translation>der Plan hat keine Variablen</translation>
    </message>
    <message>
        <source>the plan has no variable “%1”; %2</source>
        <translation>der Plan hat keine Variable „%1“; %2</translation>
    </message>
    <message>
        <source>the number of pairs is fixed; change it with --pairs</source>
        <translation>die Zahl der Paare ist fest; ändern Sie sie mit --pairs</translation>
    </message>
    <message>
        <source>“goal: best” accepts and rejects nothing; remove “max” and “min”</source>
        <translation>„goal: best“ nimmt nichts an und lehnt nichts ab; entfernen Sie „max“ und „min“</translation>
    </message>
    <message>
        <source>the reader %1 has no filter to put in place of {cases}</source>
        <translation>der Leser %1 hat keinen Filter, der für {cases} stehen könnte</translation>
    </message>
    <message>
        <source>the unit of %1 changes with its size, so “max” and “min” must state theirs, as in “%2 %3”</source>
        <translation>die Einheit von %1 wechselt mit der Größe, daher müssen „max“ und „min“ ihre nennen, etwa „%2 %3“</translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must be one number, or a list of numbers with a “statistic” such as median or p99</source>
        <translation>%1 ist „%2“, muss aber eine Zahl sein oder eine Liste von Zahlen mit einer „statistic“ wie median oder p99</translation>
    </message>
    <message>
        <source>“statistic” needs the samples of %1, but the output has only one value; have the tool print its repetitions</source>
        <translation>„statistic“ braucht die Einzelwerte von %1, doch die Ausgabe hat nur einen Wert; lassen Sie das Werkzeug seine Wiederholungen ausgeben</translation>
    </message>
    <message>
        <source>It is within %1, and would pass a limit of %2.</source>
        <translation>Es liegt innerhalb von %1 und bestünde bei einer Grenze von %2.</translation>
    </message>
    <message>
        <source>Lower the noise, or move the limit.</source>
        <translation>Senken Sie das Rauschen, oder verschieben Sie die Grenze.</translation>
    </message>
    <message>
        <source>worse than zero</source>
        <translation>schlechter als null</translation>
    </message>
    <message>
        <source>“%1” went from %2 to %3.</source>
        <translation>„%1“ ging von %2 auf %3.</translation>
    </message>
    <message>
        <source>above its max</source>
        <translation>über dem Höchstwert</translation>
    </message>
    <message>
        <source>“%1” came to %2; its max is %3.</source>
        <translation>„%1“ erreichte %2; der Höchstwert ist %3.</translation>
    </message>
    <message>
        <source>below its min</source>
        <translation>unter dem Mindestwert</translation>
    </message>
    <message>
        <source>“%1” came to %2; its min is %3.</source>
        <translation>„%1“ erreichte %2; der Mindestwert ist %3.</translation>
    </message>
    <message>
        <source>“%1” came to %2, and the data do not show on which side of %3 it lies.</source>
        <translation>„%1“ erreichte %2, und die Daten zeigen nicht, auf welcher Seite von %3 es liegt.</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
    <message>
        <source>Extend the campaign, or remove “stop: first-failure”.</source>
        <translation>Erweitern Sie die Kampagne, oder entfernen Sie „stop: first-failure“.</translation>
    </message>
    <message>
        <source>extended at added risk</source>
        <translation>mit erhöhtem Risiko erweitert</translation>
    </message>
    <message>
        <source>A fixed number of pairs, like method 1, holds no risk back for more. Adding pairs raises the risk of each wrong verdict from %1% to %2%.</source>
        <translation>Eine feste Zahl von Paaren hält wie Methode 1 kein Risiko für weitere zurück. Zusätzliche Paare erhöhen das Risiko jedes Fehlurteils von %1% auf %2%.</translation>
    </message>
    <message>
        <source>A new campaign with “pairs: auto” can be extended at no such cost.</source>
        <translation>Eine neue Kampagne mit „pairs: auto“ lässt sich ohne diesen Preis erweitern.</translation>
    </message>
    <message>
        <source>wandering ratios</source>
        <translation>wandernde Verhältnisse</translation>
    </message>
    <message>
        <source>The ratio wanders slowly, over %1, so the pairs are not independent and the interval may be too narrow.</source>
        <translation>Das Verhältnis wandert langsam, über %1; die Paare sind also nicht unabhängig, und das Intervall kann zu eng sein.</translation>
    </message>
    <message>
        <source>Look for state that one arm keeps between its runs, such as a cache or a file that grows.</source>
        <translation>Suchen Sie nach Zustand, den eine Variante zwischen ihren Läufen behält, etwa einem Cache oder einer wachsenden Datei.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>%1 is new, at %2</source>
        <translation>%1 ist neu, mit %2</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3</source>
        <translation>%1 ging von %2 auf %3</translation>
    </message>
    <message>
        <source>What if the limit were %1, chosen after the data? %2</source>
        <translation>Was wäre bei einer Grenze von %1, gewählt nach den Daten? %2</translation>
    </message>
    <message>
        <source>This repeats campaign %1.</source>
        <translation>Dies wiederholt die Kampagne %1.</translation>
    </message>
    <message>
        <source>The same builds were judged before: %1. Each try has its own risk, so do not pick among them.</source>
        <translation>Dieselben Builds wurden schon beurteilt: %1. Jeder Versuch hat sein eigenes Risiko; wählen Sie also nicht unter ihnen aus.</translation>
    </message>
    <message>
        <source>It was extended with more pairs.</source>
        <translation>Sie wurde um weitere Paare erweitert.</translation>
    </message>
    <message>
        <source>another workload had failed</source>
        <translation>ein anderer Workload durchgefallen war</translation>
    </message>
    <message>
        <source>its plan&apos;s folder, %1, is not here; name yours with --in</source>
        <translation>der Ordner ihres Plans, %1, ist nicht hier; nennen Sie Ihren mit --in</translation>
    </message>
    <message>
        <source>More pairs can decide nothing that was asked for, so none are added.</source>
        <translation>Weitere Paare können nichts von dem Verlangten entscheiden; daher kommen keine hinzu.</translation>
    </message>
    <message>
        <source>It changed the other way. To follow that, use --find %1.</source>
        <translation>Es hat sich in die andere Richtung geändert. Um dem zu folgen, verwenden Sie --find %1.</translation>
    </message>
    <message>
        <source>nothing that both ends report, and that is gated or named, matches --case and --metric; for a new benchmark, use build.overlay</source>
        <translation>nichts, was beide Enden melden und was eine Grenze hat oder genannt wurde, passt zu --case und --metric; verwenden Sie für einen neuen Benchmark build.overlay</translation>
    </message>
    <message>
        <source>“%1” is ambiguous; write %2% to allow that many percent more, or %1x to ask for that share of the cost</source>
        <translation>„%1“ ist mehrdeutig; schreiben Sie %2%, um so viele Prozent mehr zu erlauben, oder %1x, um diesen Anteil der Kosten zu verlangen</translation>
    </message>
    <message>
        <source>“max” or “min” is in “%1”, but %2 is not known to be; give its entry that “unit”, or write the limit in the metric&apos;s own</source>
        <translation>„max“ oder „min“ steht in „%1“, doch von %2 ist das nicht bekannt; geben Sie dem Eintrag diese „unit“, oder schreiben Sie die Grenze in der Einheit der Metrik</translation>
    </message>
    <message>
        <source>About %1 more (%2) should decide it.</source>
        <translation>Etwa %1 mehr (%2) sollten es entscheiden.</translation>
    </message>
    <message>
        <source>To go on with all that is undecided: %1</source>
        <translation>Um mit allem Unentschiedenen fortzufahren: %1</translation>
    </message>
    <message>
        <source>It was not run, because “%1” had failed.</source>
        <translation>Es wurde nicht ausgeführt, weil „%1“ durchgefallen war.</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>Wartet.</translation>
    </message>
    <message>
        <source>Check on this machine&apos;s GPU that sensors, pins and verdicts work</source>
        <translation>Auf der GPU dieses Rechners prüfen, ob Sensoren, Bindung und Urteile funktionieren</translation>
    </message>
    <message>
        <source>The GPU, by PCI address or UUID</source>
        <translation>Die GPU, als PCI-Adresse oder UUID</translation>
    </message>
    <message>
        <source>Save the result as JSON for a bug report; it holds no personal details</source>
        <translation>Das Ergebnis als JSON für einen Fehlerbericht speichern; es enthält nichts Persönliches</translation>
    </message>
    <message>
        <source>Print a plan for a first try, on the GPU if there is one</source>
        <translation>Einen Plan für einen ersten Versuch ausgeben, für die GPU, falls es eine gibt</translation>
    </message>
    <message>
        <source>Type w and Enter to wait 10 minutes longer, or s and Enter to skip the wait.</source>
        <translation>w und Eingabe wartet 10 Minuten länger, s und Eingabe überspringt das Warten.</translation>
    </message>
    <message>
        <source>Type s and Enter to skip the wait.</source>
        <translation>s und Eingabe überspringt das Warten.</translation>
    </message>
    <message>
        <source>Waiting for %1 to finish its pair or its build.</source>
        <translation>Wartet, bis %1 sein Paar oder seinen Build beendet hat.</translation>
    </message>
    <message>
        <source>%1 Repair the driver (after an upgrade, restart the machine), or name the device to use, such as “device: cpu”</source>
        <translation>%1 Reparieren Sie den Treiber (nach einem Upgrade den Rechner neu starten), oder nennen Sie das Gerät, etwa „device: cpu“</translation>
    </message>
    <message>
        <source>in a container, the CPU&apos;s other users cannot be seen (exclusive device use not established); start it with --pid=host</source>
        <translation>in einem Container sind die anderen Nutzer der CPU nicht zu sehen (alleinige Nutzung nicht belegt); starten Sie ihn mit --pid=host</translation>
    </message>
    <message>
        <source>%1 does not pass on %2, so the arms would run alike; set it behind that program, as in “%1 … env %2={value}”, with a variable for each arm</source>
        <translation>%1 reicht %2 nicht weiter, die Varianten liefen also gleich; setzen Sie es hinter diesem Programm, wie in „%1 … env %2={value}“, mit einer Variable je Variante</translation>
    </message>
    <message>
        <source>another Pairbench</source>
        <translation>ein anderes Pairbench</translation>
    </message>
    <message>
        <source>another Pairbench (pid %1)</source>
        <translation>ein anderes Pairbench (PID %1)</translation>
    </message>
    <message>
        <source>it is used by %1</source>
        <translation>es wird von %1 benutzt</translation>
    </message>
    <message>
        <source>Vulkan is not pinned: Mesa&apos;s device-select layer is not installed.</source>
        <translation>Vulkan ist nicht gebunden: Mesas Schicht device-select ist nicht installiert.</translation>
    </message>
    <message>
        <source>Vulkan is not pinned: this Mesa cannot tell two cards of one kind apart.</source>
        <translation>Vulkan ist nicht gebunden: Dieses Mesa kann zwei gleiche Karten nicht unterscheiden.</translation>
    </message>
    <message>
        <source>the MPS server, %1, may have served others too</source>
        <translation>der MPS-Server, %1, hat womöglich auch andere bedient</translation>
    </message>
    <message>
        <source>the driver reports pid %1, which cannot be traced from here; start a container with --pid=host</source>
        <translation>der Treiber meldet die PID %1, die sich von hier nicht zuordnen lässt; starten Sie einen Container mit --pid=host</translation>
    </message>
    <message>
        <source>the device&apos;s other users cannot be seen from here; start a container with --pid=host</source>
        <translation>die anderen Nutzer des Geräts sind von hier nicht zu sehen; starten Sie einen Container mit --pid=host</translation>
    </message>
    <message>
        <source>the device has no load sensor</source>
        <translation>das Gerät hat keinen Lastsensor</translation>
    </message>
    <message>
        <source>the driver had not yet reported on the run&apos;s end</source>
        <translation>der Treiber hatte über das Ende des Laufs noch nicht berichtet</translation>
    </message>
    <message>
        <source>left alone to sleep</source>
        <translation>schläft und wird nicht geweckt</translation>
    </message>
    <message>
        <source>The load of %1 cannot be read (%2), so no run on it is known to be clean.</source>
        <translation>Die Last von %1 ist nicht lesbar (%2), daher gilt kein Lauf darauf als ungestört.</translation>
    </message>
    <message>
        <source>Reserve it. Runs wait for the processes that it lists.</source>
        <translation>Reservieren Sie es. Läufe warten auf die Prozesse, die es aufführt.</translation>
    </message>
    <message>
        <source>For Vulkan workloads, install a recent Mesa, or choose the GPU in the program.</source>
        <translation>Installieren Sie für Vulkan-Workloads ein neueres Mesa, oder wählen Sie die GPU im Programm.</translation>
    </message>
    <message>
        <source>there is no GPU</source>
        <translation>es gibt keine GPU</translation>
    </message>
    <message>
        <source>this Pairbench was built without Vulkan</source>
        <translation>dieses Pairbench wurde ohne Vulkan gebaut</translation>
    </message>
    <message>
        <source>Vulkan does not start; its loader or this GPU&apos;s Vulkan driver may be missing</source>
        <translation>Vulkan startet nicht; vielleicht fehlt sein Lader oder der Vulkan-Treiber dieser GPU</translation>
    </message>
    <message>
        <source>Vulkan offers no GPU; install this GPU&apos;s Vulkan driver</source>
        <translation>Vulkan bietet keine GPU an; installieren Sie den Vulkan-Treiber dieser GPU</translation>
    </message>
    <message>
        <source>the work runs on another GPU</source>
        <translation>die Arbeit läuft auf einer anderen GPU</translation>
    </message>
    <message>
        <source>a second program could not use the GPU</source>
        <translation>ein zweites Programm konnte die GPU nicht benutzen</translation>
    </message>
    <message>
        <source>the time was up</source>
        <translation>die Zeit war um</translation>
    </message>
    <message>
        <source>another Pairbench has the GPU, or is building</source>
        <translation>ein anderes Pairbench hat die GPU oder baut gerade</translation>
    </message>
    <message>
        <source>the GPU is %1% busy with other work</source>
        <translation>die GPU ist zu %1% mit anderer Arbeit beschäftigt</translation>
    </message>
    <message>
        <source>the GPU&apos;s load cannot be read, or other work keeps it busy</source>
        <translation>die Last der GPU ist nicht lesbar, oder andere Arbeit beschäftigt sie</translation>
    </message>
    <message>
        <source>other work kept disturbing the runs</source>
        <translation>andere Arbeit hat die Läufe immer wieder gestört</translation>
    </message>
    <message>
        <source>the matrix product failed (%1, code %2); run pairbench-matmul to see why</source>
        <translation>das Matrixprodukt schlug fehl (%1, Code %2); pairbench-matmul zeigt den Grund</translation>
    </message>
    <message>
        <source>the campaign could not start</source>
        <translation>die Kampagne konnte nicht starten</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>it read %1% at rest, and at most %2% under full load</source>
        <translation>er zeigte %1% in Ruhe und höchstens %2% unter Volllast</translation>
    </message>
    <message>
        <source>it rose to %1%, and had not fallen %2 s after the load</source>
        <translation>er stieg auf %1% und war %2 s nach der Last nicht gefallen</translation>
    </message>
    <message>
        <source>%1% at rest and %2% under load; it rose %3 s late and fell %4 s late</source>
        <translation>%1% in Ruhe und %2% unter Last; er stieg %3 s und fiel %4 s verspätet</translation>
    </message>
    <message>
        <source>the Vulkan driver does not tell its GPU&apos;s address</source>
        <translation>der Vulkan-Treiber nennt die Adresse seiner GPU nicht</translation>
    </message>
    <message>
        <source>Vulkan ran it at %1</source>
        <translation>Vulkan führte es an %1 aus</translation>
    </message>
    <message>
        <source>Vulkan ran it on %1 (%2)</source>
        <translation>Vulkan führte es auf %1 (%2) aus</translation>
    </message>
    <message>
        <source>the run was called disturbed; if no other program used the GPU, it was taken for a stranger</source>
        <translation>der Lauf galt als gestört; wenn kein anderes Programm die GPU benutzte, wurde er für einen Fremden gehalten</translation>
    </message>
    <message>
        <source>the driver lists no processes</source>
        <translation>der Treiber führt keine Prozesse auf</translation>
    </message>
    <message>
        <source>its work was seen, and the run was clean</source>
        <translation>seine Arbeit wurde gesehen, und der Lauf war ungestört</translation>
    </message>
    <message>
        <source>its process was known as ours; whether it was alone cannot be told here</source>
        <translation>sein Prozess wurde als unserer erkannt; ob er allein war, lässt sich hier nicht sagen</translation>
    </message>
    <message>
        <source>its process was seen, but none of its work</source>
        <translation>sein Prozess wurde gesehen, seine Arbeit aber nicht</translation>
    </message>
    <message>
        <source>no process on the GPU was known as ours</source>
        <translation>kein Prozess auf der GPU wurde als unserer erkannt</translation>
    </message>
    <message>
        <source>the run was called disturbed, and the stranger was named</source>
        <translation>der Lauf galt als gestört, und der Fremde wurde genannt</translation>
    </message>
    <message>
        <source>the run was called clean</source>
        <translation>der Lauf galt als ungestört</translation>
    </message>
    <message>
        <source>the run was called disturbed, but by another process</source>
        <translation>der Lauf galt als gestört, aber durch einen anderen Prozess</translation>
    </message>
    <message>
        <source>the run was not called clean, but the driver does not say here who computes</source>
        <translation>der Lauf galt nicht als ungestört, aber der Treiber sagt hier nicht, wer rechnet</translation>
    </message>
    <message>
        <source>The busy sensor follows the load</source>
        <translation>Der Lastsensor folgt der Last</translation>
    </message>
    <message>
        <source>The pin puts the work on the watched GPU</source>
        <translation>Die Bindung legt die Arbeit auf die beobachtete GPU</translation>
    </message>
    <message>
        <source>Our own work is seen as ours</source>
        <translation>Unsere Arbeit wird als unsere erkannt</translation>
    </message>
    <message>
        <source>A planted stranger is noticed</source>
        <translation>Ein eingeschleuster Fremder wird bemerkt</translation>
    </message>
    <message>
        <source>The same build twice is not rejected</source>
        <translation>Derselbe Build zweimal wird nicht abgelehnt</translation>
    </message>
    <message>
        <source>A planted 10% slowdown is rejected</source>
        <translation>Eine eingebaute Verlangsamung um 10% wird abgelehnt</translation>
    </message>
    <message>
        <source>Testing the GPU, which takes under a minute…</source>
        <translation>Die GPU wird geprüft, das dauert unter einer Minute…</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2. Not tried: %3.</source>
        <translation>Bestanden: %1. Fehlgeschlagen: %2. Nicht versucht: %3.</translation>
    </message>
    <message>
        <source>%1, driver %2 %3</source>
        <translation>%1, Treiber %2 %3</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>Selbsttest</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>FEHLGESCHLAGEN</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>nicht versucht</translation>
    </message>
    <message>
        <source>It waits for as long as that takes.</source>
        <translation>Es wartet, solange das dauert.</translation>
    </message>
    <message>
        <source>It gives up in %1, and keeps the finished pairs.</source>
        <translation>Es gibt in %1 auf und behält die fertigen Paare.</translation>
    </message>
    <message>
        <source>It goes on anyway in %1.</source>
        <translation>In %1 geht es trotzdem weiter.</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>names or pids</source>
        <translation>Namen oder PIDs</translation>
    </message>
    <message>
        <source>Programs that Pairbench did not start, and that do the workload&apos;s work.</source>
        <translation>Programme, die Pairbench nicht gestartet hat und die die Arbeit des Workloads tun.</translation>
    </message>
    <message>
        <source>When it stays busy</source>
        <translation>Wenn es belegt bleibt</translation>
    </message>
    <message>
        <source>retry waits again, and in the end stops so that resume can go on; fail makes the workload invalid.</source>
        <translation>retry wartet erneut und hält am Ende an, sodass resume weitermachen kann; fail macht den Workload ungültig.</translation>
    </message>
    <message>
        <source>temperature limit</source>
        <translation>Temperaturgrenze</translation>
    </message>
    <message>
        <source>Reserve the device, or raise retries. If that program does the workload&apos;s work, name it under servers.</source>
        <translation>Reservieren Sie das Gerät, oder erhöhen Sie retries. Wenn dieses Programm die Arbeit des Workloads tut, nennen Sie es unter servers.</translation>
    </message>
    <message>
        <source>desktop in use</source>
        <translation>Desktop in Benutzung</translation>
    </message>
    <message>
        <source>In %1, the desktop kept a steady load on the GPU: %2.</source>
        <translation>In %1 hielt der Desktop eine stetige Last auf der GPU: %2.</translation>
    </message>
    <message>
        <source>It weighs on every arm alike; close those programs for times that hold on an idle GPU.</source>
        <translation>Das belastet alle Varianten gleich; schließen Sie diese Programme für Zeiten, die auf einer freien GPU gelten.</translation>
    </message>
    <message>
        <source>The device was throttled in %1 that count (%2).</source>
        <translation>Das Gerät wurde in %1 gedrosselt, die zählen (%2).</translation>
    </message>
    <message>
        <source>the run had a part of the GPU, and the sensors cover the whole card</source>
        <translation>der Lauf hatte einen Teil der GPU, und die Sensoren erfassen die ganze Karte</translation>
    </message>
    <message>
        <source>Waiting for %1: %2.</source>
        <translation>Wartet auf %1: %2.</translation>
    </message>
    <message>
        <source>Waiting for %1 to cool down: it is at %2 °C.</source>
        <translation>Wartet, bis %1 abgekühlt ist: Es hat %2 °C.</translation>
    </message>
    <message>
        <source>Waiting for %1 to cool down.</source>
        <translation>Wartet, bis %1 abgekühlt ist.</translation>
    </message>
    <message>
        <source>it is locked by %1</source>
        <translation>es ist von %1 gesperrt</translation>
    </message>
    <message>
        <source>Waiting for a GPU. %1.</source>
        <translation>Wartet auf eine GPU. %1.</translation>
    </message>
    <message>
        <source>Running on %1, or on %2 if the workload uses it.</source>
        <translation>Läuft auf %1, oder auf %2, falls der Workload es benutzt.</translation>
    </message>
    <message>
        <source>Running on a part of %1; its sensors cover the whole card.</source>
        <translation>Läuft auf einem Teil von %1; die Sensoren erfassen die ganze Karte.</translation>
    </message>
    <message>
        <source>Waiting for %1, whose run writes %2.</source>
        <translation>Wartet auf %1, dessen Lauf %2 schreibt.</translation>
    </message>
    <message>
        <source>an earlier run turned out not to count</source>
        <translation>ein früherer Lauf zählte doch nicht</translation>
    </message>
    <message>
        <source>%1 stayed busy: %2</source>
        <translation>%1 blieb belegt: %2</translation>
    </message>
    <message>
        <source>Waiting for %1 to finish its build.</source>
        <translation>Wartet, bis %1 seinen Build beendet hat.</translation>
    </message>
    <message>
        <source>The CPU is used by %1.</source>
        <translation>Die CPU wird von %1 benutzt.</translation>
    </message>
    <message>
        <source>another Pairbench was building</source>
        <translation>ein anderes Pairbench baute gerade</translation>
    </message>
    <message>
        <source>Deleted campaign %1.</source>
        <translation>Kampagne %1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>write an age such as 90m, 12h, 30d or 8w, not “%1”</source>
        <translation>schreiben Sie ein Alter wie 90m, 12h, 30d oder 8w, nicht „%1“</translation>
    </message>
    <message>
        <source>It would drop %1 of logs and outputs (files: %2, campaigns: %3).</source>
        <translation>%1 an Protokollen und Ausgaben würden entfernt (Dateien: %2, Kampagnen: %3).</translation>
    </message>
    <message>
        <source>Dropped %1 of logs and outputs (files: %2, campaigns: %3).</source>
        <translation>%1 an Protokollen und Ausgaben wurden entfernt (Dateien: %2, Kampagnen: %3).</translation>
    </message>
    <message>
        <source>Delete campaigns for good</source>
        <translation>Kampagnen endgültig löschen</translation>
    </message>
    <message>
        <source>Drop old logs and outputs, and keep every verdict</source>
        <translation>Alte Protokolle und Ausgaben entfernen, jedes Urteil behalten</translation>
    </message>
    <message>
        <source>Such as 12h or 8w (default: 30d)</source>
        <translation>Etwa 12h oder 8w (Vorgabe: 30d)</translation>
    </message>
    <message>
        <source>Only say how much would go</source>
        <translation>Nur sagen, wie viel entfernt würde</translation>
    </message>
    <message>
        <source>Is it slower, and which is best? Pairbench runs builds in pairs, and says.</source>
        <translation>Ist es langsamer, und was ist am besten? Pairbench misst Builds paarweise und sagt es.</translation>
    </message>
    <message>
        <source>this file exists; choose another name</source>
        <translation>diese Datei gibt es schon; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Time or compare commands, without a plan</source>
        <translation>Befehle ohne Plan messen oder vergleichen</translation>
    </message>
    <message>
        <source>Each in quotes</source>
        <translation>Jeder in Anführungszeichen</translation>
    </message>
    <message>
        <source>Untimed runs of each command first</source>
        <translation>Vorab ungemessene Läufe jedes Befehls</translation>
    </message>
    <message>
        <source>A fixed number of runs (default: until ±1%, or five seconds for each command)</source>
        <translation>Eine feste Zahl von Läufen (Vorgabe: bis ±1 % oder fünf Sekunden je Befehl)</translation>
    </message>
    <message>
        <source>The fewest runs</source>
        <translation>Die kleinste Zahl von Läufen</translation>
    </message>
    <message>
        <source>The most runs</source>
        <translation>Die größte Zahl von Läufen</translation>
    </message>
    <message>
        <source>The most seconds for all commands</source>
        <translation>Höchstens so viele Sekunden für alle Befehle</translation>
    </message>
    <message>
        <source>Runs before a command&apos;s runs</source>
        <translation>Läuft vor den Läufen eines Befehls</translation>
    </message>
    <message>
        <source>Runs before each run</source>
        <translation>Läuft vor jedem Lauf</translation>
    </message>
    <message>
        <source>Runs after a command&apos;s runs</source>
        <translation>Läuft nach den Läufen eines Befehls</translation>
    </message>
    <message>
        <source>A name for each command, in their order</source>
        <translation>Ein Name für jeden Befehl, der Reihe nach</translation>
    </message>
    <message>
        <source>A command for each value of {NAME}</source>
        <translation>Ein Befehl für jeden Wert von {NAME}</translation>
    </message>
    <message>
        <source>The same for a range of numbers</source>
        <translation>Dasselbe für einen Zahlenbereich</translation>
    </message>
    <message>
        <source>The step of that range</source>
        <translation>Die Schrittweite dieses Bereichs</translation>
    </message>
    <message>
        <source>Run the commands in this shell, whose start is timed too</source>
        <translation>Befehle in dieser Shell ausführen, deren Start mitgemessen wird</translation>
    </message>
    <message>
        <source>No shell, not even for set-up</source>
        <translation>Keine Shell, auch nicht zur Einrichtung</translation>
    </message>
    <message>
        <source>Count a run whatever its exit code</source>
        <translation>Einen Lauf unabhängig vom Exit-Code zählen</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>null, pipe, inherit or a file (default: pipe, whose end is kept)</source>
        <translation>null, pipe, inherit oder eine Datei (Vorgabe: pipe, deren Ende behalten wird)</translation>
    </message>
    <message>
        <source>The same as --output inherit</source>
        <translation>Dasselbe wie --output inherit</translation>
    </message>
    <message>
        <source>Compare what the commands print, in place of their times</source>
        <translation>Statt der Zeiten vergleichen, was die Befehle ausgeben</translation>
    </message>
    <message>
        <source>Reject a command that is slower than the first by more than this, such as 5%</source>
        <translation>Einen Befehl ablehnen, der um mehr als dies langsamer ist als der erste, etwa 5%</translation>
    </message>
    <message>
        <source>Also write the comparison as a plan</source>
        <translation>Den Vergleich auch als Plan schreiben</translation>
    </message>
    <message>
        <source>As hyperfine writes it</source>
        <translation>So, wie hyperfine es schreibt</translation>
    </message>
    <message>
        <source>a report&apos;s format follows its name; end it with one of %1</source>
        <translation>das Format eines Berichts folgt seinem Namen; lassen Sie ihn auf eines von %1 enden</translation>
    </message>
    <message>
        <source>this is the plan; choose another name for the report</source>
        <translation>das ist der Plan; wählen Sie für den Bericht einen anderen Namen</translation>
    </message>
    <message>
        <source>Write a report, in the format that its name ends in</source>
        <translation>Einen Bericht im Format seiner Dateiendung schreiben</translation>
    </message>
    <message>
        <source>Any other verdict exits with 0</source>
        <translation>Jedes andere Urteil endet mit 0</translation>
    </message>
    <message>
        <source>Print only the verdict</source>
        <translation>Nur das Urteil ausgeben</translation>
    </message>
    <message>
        <source>there is no campaign to pack</source>
        <translation>es gibt keine Kampagne zum Packen</translation>
    </message>
    <message>
        <source>name a campaign, such as latest</source>
        <translation>nennen Sie eine Kampagne, etwa latest</translation>
    </message>
    <message>
        <source>only --format runs takes several campaigns</source>
        <translation>nur --format runs nimmt mehrere Kampagnen</translation>
    </message>
    <message>
        <source>Every campaign, for --format runs</source>
        <translation>Jede Kampagne, für --format runs</translation>
    </message>
    <message>
        <source>a template has commands of its own; give it or a command</source>
        <translation>eine Vorlage hat eigene Befehle; geben Sie die Vorlage oder einen Befehl an</translation>
    </message>
    <message>
        <source>this file exists; choose another name with --output</source>
        <translation>diese Datei gibt es schon; wählen Sie mit --output einen anderen Namen</translation>
    </message>
    <message>
        <source>Wrote %1. Edit it, then: pairbench run %2</source>
        <translation>%1 wurde geschrieben. Bearbeiten Sie die Datei, dann: pairbench run %2</translation>
    </message>
    <message>
        <source>Write a commented plan to start from</source>
        <translation>Einen kommentierten Plan als Anfang schreiben</translation>
    </message>
    <message>
        <source>What to measure, in quotes</source>
        <translation>Was gemessen wird, in Anführungszeichen</translation>
    </message>
    <message>
        <source>One of %1</source>
        <translation>Eines von %1</translation>
    </message>
    <message>
        <source>Where to write it (default: plan.yaml)</source>
        <translation>Wohin er geschrieben wird (Vorgabe: plan.yaml)</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Read results</source>
        <translation>Ergebnisse lesen</translation>
    </message>
    <message>
        <source>Keep the store</source>
        <translation>Die Ablage pflegen</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>Manifeste</translation>
    </message>
    <message>
        <source>In place of older scripts</source>
        <translation>Anstelle älterer Skripte</translation>
    </message>
    <message>
        <source>%1: %2 after %3</source>
        <translation>%1: %2 nach %3</translation>
    </message>
    <message>
        <source>see show --all</source>
        <translation>siehe show --all</translation>
    </message>
    <message>
        <source>This campaign is finished, so nothing is run. “extend” adds pairs, and “rerun” repeats it.</source>
        <translation>Diese Kampagne ist beendet, daher läuft nichts. „extend“ fügt Paare hinzu, und „rerun“ wiederholt sie.</translation>
    </message>
    <message>
        <source>no case matches “%1”; one is called “%2”, and * stands for any text</source>
        <translation>kein Fall passt zu „%1“; einer heißt „%2“, und * steht für beliebigen Text</translation>
    </message>
    <message>
        <source>Every case and every caveat</source>
        <translation>Jeder Fall und jeder Vorbehalt</translation>
    </message>
    <message>
        <source>Print what ran, to be pasted into a shell</source>
        <translation>Ausgeben, was lief, zum Einfügen in eine Shell</translation>
    </message>
    <message>
        <source>this is no campaign of the store %1</source>
        <translation>das ist keine Kampagne der Ablage %1</translation>
    </message>
    <message>
        <source>it is pinned; first run: pairbench pin --remove %1</source>
        <translation>sie ist angeheftet; führen Sie zuerst aus: pairbench pin --remove %1</translation>
    </message>
    <message>
        <source>cannot delete it: %1</source>
        <translation>sie lässt sich nicht löschen: %1</translation>
    </message>
    <message>
        <source>“%1” and “%2” have no commit in common</source>
        <translation>„%1“ und „%2“ haben keinen gemeinsamen Commit</translation>
    </message>
    <message>
        <source>this clone is shallow, so first run: %1</source>
        <translation>dieser Klon ist flach, führen Sie also zuerst aus: %1</translation>
    </message>
    <message>
        <source>to get every branch, run: %1</source>
        <translation>um alle Branches zu holen, führen Sie aus: %1</translation>
    </message>
    <message>
        <source>“merge-base” needs the branch main or master, or write merge-base:BRANCH</source>
        <translation>„merge-base“ braucht den Branch main oder master, oder schreiben Sie merge-base:BRANCH</translation>
    </message>
    <message>
        <source>it says “%1”, but the runs would be on %2; correct it, or choose that device</source>
        <translation>dort steht „%1“, aber die Läufe wären auf %2; korrigieren Sie das, oder wählen Sie jenes Gerät</translation>
    </message>
    <message>
        <source>check the files for its input and output</source>
        <translation>prüfen Sie die Dateien für Ein- und Ausgabe</translation>
    </message>
    <message>
        <source>there is no file “%1”</source>
        <translation>es gibt keine Datei „%1“</translation>
    </message>
    <message>
        <source>the nearest of %1 choices is “%2”</source>
        <translation>von %1 Möglichkeiten liegt „%2“ am nächsten</translation>
    </message>
    <message>
        <source>Imported or copied: it was measured elsewhere.</source>
        <translation>Importiert oder kopiert: Sie wurde anderswo gemessen.</translation>
    </message>
    <message>
        <source>No result: nothing was measured.</source>
        <translation>Kein Ergebnis: Es wurde nichts gemessen.</translation>
    </message>
    <message>
        <source>The end of the log</source>
        <translation>Das Ende des Protokolls</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>CSV of Every &amp;Run…</source>
        <translation>CSV aller &amp;Läufe…</translation>
    </message>
    <message>
        <source>“%1” needs a shell, and none runs; add -S sh, or write: sh -c %2</source>
        <translation>„%1“ braucht eine Shell, und es läuft keine; ergänzen Sie -S sh, oder schreiben Sie: sh -c %2</translation>
    </message>
    <message>
        <source>no shell runs, so the %1 in “%2” is passed on as it is; add -S sh to expand it, or -N to say that this is meant</source>
        <translation>es läuft keine Shell, daher wird %1 in „%2“ unverändert übergeben; ergänzen Sie -S sh zum Expandieren oder -N, wenn das gewollt ist</translation>
    </message>
    <message>
        <source>a limit needs a second command to hold against the first</source>
        <translation>eine Grenze braucht einen zweiten Befehl, der am ersten gemessen wird</translation>
    </message>
    <message>
        <source>that makes more than the limit of %1 commands; leave some out, or take larger steps</source>
        <translation>das ergibt mehr als die erlaubten %1 Befehle; lassen Sie einige weg, oder nehmen Sie größere Schritte</translation>
    </message>
    <message>
        <source>a scan between fractions needs its step, such as -D 0.1</source>
        <translation>ein Bereich zwischen Bruchzahlen braucht eine Schrittweite, etwa -D 0.1</translation>
    </message>
    <message>
        <source>the scan must rise from its first value to its last</source>
        <translation>der Bereich muss vom ersten zum letzten Wert steigen</translation>
    </message>
    <message>
        <source>give this once, and -D only with it</source>
        <translation>geben Sie dies einmal an, und -D nur damit</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>„%1“ ist zweimal angegeben</translation>
    </message>
    <message>
        <source>there are more names than commands</source>
        <translation>es gibt mehr Namen als Befehle</translation>
    </message>
    <message>
        <source>give this once, or once for each of the %1 commands</source>
        <translation>geben Sie dies einmal an, oder einmal für jeden der %1 Befehle</translation>
    </message>
    <message>
        <source>this belongs to no run, so neither it nor “cwd” can use a run&apos;s placeholders</source>
        <translation>dies gehört zu keinem Lauf, daher kann weder es noch „cwd“ die Platzhalter eines Laufs verwenden</translation>
    </message>
    <message>
        <source>Enough after (s)</source>
        <translation>Genug nach (s)</translation>
    </message>
    <message>
        <source>ends a workload&apos;s runs early</source>
        <translation>beendet die Läufe eines Workloads früher</translation>
    </message>
    <message>
        <source>stands for its name in results</source>
        <translation>steht in Ergebnissen für den Namen</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>an untimed command before the first run</source>
        <translation>ein ungemessener Befehl vor dem ersten Lauf</translation>
    </message>
    <message>
        <source>Teardown</source>
        <translation>Abbau</translation>
    </message>
    <message>
        <source>an untimed command after the last run</source>
        <translation>ein ungemessener Befehl nach dem letzten Lauf</translation>
    </message>
    <message>
        <source>Standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>keep, tail, discard, inherit or a file</source>
        <translation>keep, tail, discard, inherit oder eine Datei</translation>
    </message>
    <message>
        <source>this key is for a sweep without “ours”; use max_seconds</source>
        <translation>dieser Schlüssel ist für eine Messreihe ohne „ours“; nehmen Sie max_seconds</translation>
    </message>
    <message>
        <source>the reader %1 needs this output; keep it, or name a report file</source>
        <translation>der Leser %1 braucht diese Ausgabe; behalten Sie sie, oder nennen Sie eine Berichtsdatei</translation>
    </message>
    <message>
        <source>Files of the builds</source>
        <translation>Dateien der Builds</translation>
    </message>
    <message>
        <source>Plan: %1</source>
        <translation>Plan: %1</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>%1 schlechter</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>%1 besser</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>mean %1 %2 (%3 to %4) · user %5, system %6 · %7</source>
        <translation>Mittel %1 %2 (%3 bis %4) · User %5, System %6 · %7</translation>
    </message>
    <message>
        <source>Improve it, or change the limit if this is agreed.</source>
        <translation>Verbessern Sie es, oder ändern Sie die Grenze, wenn das vereinbart ist.</translation>
    </message>
    <message>
        <source>Improve it, or give it “role: info” and a “max” if this is agreed.</source>
        <translation>Verbessern Sie es, oder geben Sie ihm „role: info“ und ein „max“, wenn das vereinbart ist.</translation>
    </message>
    <message>
        <source>To count a run whatever its exit code, add -i.</source>
        <translation>Mit -i zählt ein Lauf unabhängig vom Exit-Code.</translation>
    </message>
    <message>
        <source>To warm caches first, add --warmup 3.</source>
        <translation>Mit --warmup 3 werden Caches vorgewärmt.</translation>
    </message>
    <message>
        <source>Taking turns cancels it; a --prepare command that clears caches removes it.</source>
        <translation>Das Abwechseln gleicht ihn aus; ein --prepare-Befehl, der Caches leert, beseitigt ihn.</translation>
    </message>
    <message>
        <source>Allow more time with --max-seconds.</source>
        <translation>Erlauben Sie mit --max-seconds mehr Zeit.</translation>
    </message>
    <message>
        <source>Look for other load on the machine.</source>
        <translation>Suchen Sie nach anderer Last auf dem Rechner.</translation>
    </message>
    <message>
        <source>Make sure that both commands do the work.</source>
        <translation>Stellen Sie sicher, dass beide Befehle die Arbeit tun.</translation>
    </message>
    <message>
        <source>It changed by %1; the limit is %2.</source>
        <translation>Es hat sich um %1 geändert; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>A regression: it is %1 than in the baseline (%2); the limit is %3.</source>
        <translation>Eine Verschlechterung: Es ist %1 als in der Basis (%2); die Grenze ist %3.</translation>
    </message>
    <message>
        <source>A regression: it is %1 than in the baseline (%2).</source>
        <translation>Eine Verschlechterung: Es ist %1 als in der Basis (%2).</translation>
    </message>
    <message>
        <source>Confirm it in pairs, or pin this campaign if this is agreed.</source>
        <translation>Bestätigen Sie es in Paaren, oder heften Sie diese Kampagne an, wenn das vereinbart ist.</translation>
    </message>
    <message>
        <source>It is %1 than in the baseline (%2), but the runs scatter too much to tell that from no change.</source>
        <translation>Es ist %1 als in der Basis (%2), aber die Läufe streuen zu stark, um das von keiner Änderung zu unterscheiden.</translation>
    </message>
    <message>
        <source>It is better by a factor of %1, and nothing checks that the work is still done.</source>
        <translation>Es ist um den Faktor %1 besser, und nichts prüft, ob die Arbeit noch getan wird.</translation>
    </message>
    <message>
        <source>The values drifted by %1 from the first pair to the last.</source>
        <translation>Die Werte sind vom ersten bis zum letzten Paar um %1 gewandert.</translation>
    </message>
    <message>
        <source>There is an order effect: running second changes a value by %1.</source>
        <translation>Es gibt einen Reihenfolgeeffekt: Als Zweites zu laufen ändert einen Wert um %1.</translation>
    </message>
    <message>
        <source>The first pair was slow: it was %1 than the others, and still counts.</source>
        <translation>Das erste Paar war langsam: Es war %1 als die anderen und zählt trotzdem.</translation>
    </message>
    <message>
        <source>Outliers: %1, up to %2 than usual.</source>
        <translation>Ausreißer: %1, bis zu %2 als üblich.</translation>
    </message>
    <message>
        <source>Outliers in the %1 only: %2, up to %3 than usual, which the typical change does not show.</source>
        <translation>Ausreißer nur bei %1: %2, bis zu %3 als üblich, was die typische Änderung nicht zeigt.</translation>
    </message>
    <message>
        <source>exit code ignored</source>
        <translation>Exit-Code ignoriert</translation>
    </message>
    <message>
        <source>The command failed in %1 that count; the last exit code was %2.</source>
        <translation>Der Befehl schlug in gezählten Läufen fehl (%1); der letzte Exit-Code war %2.</translation>
    </message>
    <message>
        <source>Make sure that it does its work, or remove ignore_exit_code.</source>
        <translation>Stellen Sie sicher, dass er seine Arbeit tut, oder entfernen Sie ignore_exit_code.</translation>
    </message>
    <message>
        <source>outputs not identical</source>
        <translation>Ausgaben nicht identisch</translation>
    </message>
    <message>
        <source>The outputs are not identical; only the quality reports vouch for them.</source>
        <translation>Die Ausgaben sind nicht identisch; nur die Qualitätsberichte bürgen für sie.</translation>
    </message>
    <message>
        <source>Check that the oracle covers what differs.</source>
        <translation>Prüfen Sie, ob das Orakel abdeckt, was sich unterscheidet.</translation>
    </message>
    <message>
        <source>past the limit</source>
        <translation>über der Grenze</translation>
    </message>
    <message>
        <source>only stated</source>
        <translation>nur angegeben</translation>
    </message>
    <message>
        <source>✔ checked: %1</source>
        <translation>✔ geprüft: %1</translation>
    </message>
    <message>
        <source>✘ does not hold: %1</source>
        <translation>✘ trifft nicht zu: %1</translation>
    </message>
    <message>
        <source>it ran on %1</source>
        <translation>es lief auf %1</translation>
    </message>
    <message>
        <source>it says that this binary passed</source>
        <translation>er sagt, dass dieses Programm bestanden hat</translation>
    </message>
    <message>
        <source>against the file</source>
        <translation>anhand der Datei</translation>
    </message>
    <message>
        <source>against what ran</source>
        <translation>anhand dessen, was lief</translation>
    </message>
    <message>
        <source>against the build</source>
        <translation>anhand des Builds</translation>
    </message>
    <message>
        <source>It has a manifest, whose conditions were not all met.</source>
        <translation>Es gibt ein Manifest, dessen Bedingungen nicht alle erfüllt waren.</translation>
    </message>
    <message>
        <source>It has a manifest: its builds were checked, and its conditions are only stated.</source>
        <translation>Es gibt ein Manifest: Seine Builds wurden geprüft, seine Bedingungen sind nur angegeben.</translation>
    </message>
    <message>
        <source>The manifest&apos;s claims</source>
        <translation>Die Angaben des Manifests</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>Angabe</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1, geändert</translation>
    </message>
    <message>
        <source>%1 arms</source>
        <translation>%1 Varianten</translation>
    </message>
    <message>
        <source>undisturbed</source>
        <translation>ungestört</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>finds the commit</source>
        <translation>findet den Commit</translation>
    </message>
    <message>
        <source>to run it by hand</source>
        <translation>um es von Hand auszuführen</translation>
    </message>
    <message>
        <source>Imported from %1; Pairbench did not watch these runs.</source>
        <translation>Aus %1 importiert; Pairbench hat diese Läufe nicht beobachtet.</translation>
    </message>
    <message>
        <source>The values are medians; the change is taken pair by pair, which cancels drift.</source>
        <translation>Die Werte sind Mediane; die Änderung wird Paar für Paar bestimmt, was Drift ausgleicht.</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 Fälle</translation>
    </message>
    <message>
        <source>%1 workloads</source>
        <translation>%1 Workloads</translation>
    </message>
    <message>
        <source>%1: %2, as in %3.</source>
        <translation>%1: %2, etwa bei %3.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 (%2 cases)</source>
        <translation>%1 (%2 Fälle)</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>against the best</source>
        <translation>gegenüber der besten</translation>
    </message>
    <message>
        <source>paired change (%1 sure)</source>
        <translation>gepaarte Änderung (%1 sicher)</translation>
    </message>
    <message>
        <source>paired change</source>
        <translation>gepaarte Änderung</translation>
    </message>
    <message>
        <source>Not listed: %1</source>
        <translation>Nicht aufgeführt: %1</translation>
    </message>
    <message>
        <source>lead</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>%1 than %2 (%3)</source>
        <translation>%1 als %2 (%3)</translation>
    </message>
    <message>
        <source>Behind is against the best arm, and change against the reference, in the rounds that both ran in. A value is the median of the arm&apos;s own runs.</source>
        <translation>Der Rückstand gilt gegenüber der besten Variante, die Änderung gegenüber der Referenz, jeweils in den Runden, in denen beide liefen. Ein Wert ist der Median der eigenen Läufe.</translation>
    </message>
    <message>
        <source>A value is an arm&apos;s median. Ratio and change are taken pair by pair.</source>
        <translation>Ein Wert ist der Median einer Variante. Verhältnis und Änderung werden Paar für Paar bestimmt.</translation>
    </message>
    <message>
        <source>%1 is %2 (%3, %4)</source>
        <translation>%1 ist %2 (%3, %4)</translation>
    </message>
    <message>
        <source>%1 is %2 than %3 (%4, %5)</source>
        <translation>%1 ist %2 als %3 (%4, %5)</translation>
    </message>
    <message>
        <source>%1 of %2 cases</source>
        <translation>%1 von %2 Fällen</translation>
    </message>
    <message>
        <source>%1. The worst: %2</source>
        <translation>%1. Am schlechtesten: %2</translation>
    </message>
    <message>
        <source>geometric mean %1</source>
        <translation>geometrisches Mittel %1</translation>
    </message>
    <message>
        <source>%1 cases: %2</source>
        <translation>%1 Fälle: %2</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegenüber %1</translation>
    </message>
    <message>
        <source>setting %1</source>
        <translation>Einstellung %1</translation>
    </message>
    <message>
        <source>more pairs were not needed</source>
        <translation>weitere Paare waren nicht nötig</translation>
    </message>
    <message>
        <source>A limit of %1 takes about %2 (%3).</source>
        <translation>Eine Grenze von %1 braucht etwa %2 (%3).</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>What ran</source>
        <translation>Was lief</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Builds from git</source>
        <translation>Builds aus Git</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>Toolchain</translation>
    </message>
    <message>
        <source>What sets the arms apart</source>
        <translation>Was die Varianten unterscheidet</translation>
    </message>
    <message>
        <source>The teardown of %1 failed: %2.</source>
        <translation>Der Abbau von %1 schlug fehl: %2.</translation>
    </message>
    <message>
        <source>the setup command failed: %1</source>
        <translation>der Einrichtungsbefehl schlug fehl: %1</translation>
    </message>
    <message>
        <source>there is no %1; the oldest campaign is latest~%2</source>
        <translation>%1 gibt es nicht; die älteste Kampagne ist latest~%2</translation>
    </message>
    <message>
        <source>%1 campaigns start with “%2”, such as %3 and %4; give more digits</source>
        <translation>%1 Kampagnen beginnen mit „%2“, etwa %3 und %4; geben Sie mehr Ziffern an</translation>
    </message>
    <message>
        <source>%1 holds a secret as you typed it; do not share the file so</source>
        <translation>%1 enthält ein Geheimnis so, wie Sie es eingegeben haben; geben Sie die Datei so nicht weiter</translation>
    </message>
    <message>
        <source>this file is named for two uses; choose another name</source>
        <translation>diese Datei ist für zwei Zwecke genannt; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>it may still be running elsewhere; stop or fetch it first, or remove %1 if it has ended</source>
        <translation>sie läuft vielleicht noch anderswo; stoppen oder holen Sie sie zuerst, oder entfernen Sie %1, wenn sie beendet ist</translation>
    </message>
    <message>
        <source>each run would empty “%1”, which it needs; choose another name</source>
        <translation>jeder Lauf würde „%1“ leeren, obwohl er die Datei braucht; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>this is more than --max-runs</source>
        <translation>das ist mehr als --max-runs</translation>
    </message>
    <message>
        <source>“outputs” compares this output, so it must be kept</source>
        <translation>„outputs“ vergleicht diese Ausgabe, daher muss sie behalten werden</translation>
    </message>
    <message>
        <source>If it stays this near the limit, %1 will not decide it.</source>
        <translation>Bleibt es so nahe an der Grenze, entscheiden es auch %1 nicht.</translation>
    </message>
    <message>
        <source>Compare again when that has ended.</source>
        <translation>Vergleichen Sie erneut, wenn das beendet ist.</translation>
    </message>
    <message>
        <source>No change shown, and no failure: %1 of %2</source>
        <translation>Keine Änderung gezeigt und kein Fehlschlag: %1 von %2</translation>
    </message>
    <message>
        <source>the teardown of the arm before it failed: %1</source>
        <translation>der Abbau der vorigen Variante schlug fehl: %1</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>Beispiele:</translation>
    </message>
    <message>
        <source>this file is no manifest; choose another name with --output</source>
        <translation>diese Datei ist kein Manifest; wählen Sie mit --output einen anderen Namen</translation>
    </message>
    <message>
        <source>Add to the plan: %1</source>
        <translation>Ergänzen Sie im Plan: %1</translation>
    </message>
    <message>
        <source>Wrote %1, which is complete.</source>
        <translation>%1 wurde geschrieben und ist vollständig.</translation>
    </message>
    <message>
        <source>Wrote %1. What is left (see “pairbench manifest --help”):</source>
        <translation>%1 wurde geschrieben. Was noch fehlt (siehe „pairbench manifest --help“):</translation>
    </message>
    <message>
        <source>Run a plan once, and write or refresh its manifest</source>
        <translation>Einen Plan einmal ausführen und sein Manifest schreiben oder auffrischen</translation>
    </message>
    <message>
        <source>The plan&apos;s file</source>
        <translation>Die Datei des Plans</translation>
    </message>
    <message>
        <source>Default: the plan&apos;s manifest, else manifest.json beside it</source>
        <translation>Vorgabe: das Manifest des Plans, sonst manifest.json daneben</translation>
    </message>
    <message>
        <source>A condition of every workload</source>
        <translation>Eine Bedingung jedes Workloads</translation>
    </message>
    <message>
        <source>What built the arms that are not from git</source>
        <translation>Womit die Varianten gebaut wurden, die nicht aus Git stammen</translation>
    </message>
    <message>
        <source>What such an arm was built from</source>
        <translation>Woraus eine solche Variante gebaut wurde</translation>
    </message>
    <message>
        <source>It creeps: a steady slope fits it best, and adds up to %1.</source>
        <translation>Es schleicht: Eine stetige Steigung passt am besten und ergibt zusammen %1.</translation>
    </message>
    <message>
        <source>creeping: %1</source>
        <translation>schleichend: %1</translation>
    </message>
    <message>
        <source>%1 since %2..%3</source>
        <translation>%1 seit %2..%3</translation>
    </message>
    <message>
        <source>no step</source>
        <translation>keine Stufe</translation>
    </message>
    <message>
        <source>“%1” to %2</source>
        <translation>„%1“ auf %2</translation>
    </message>
    <message>
        <source>State %1.</source>
        <translation>Geben Sie %1 an.</translation>
    </message>
    <message>
        <source>Name the checkout that the %1 was built from.</source>
        <translation>Nennen Sie den Checkout, aus dem gebaut wurde: %1.</translation>
    </message>
    <message>
        <source>Fill in the builds.</source>
        <translation>Lassen Sie die Builds ausfüllen.</translation>
    </message>
    <message>
        <source>Name the compiler.</source>
        <translation>Nennen Sie den Compiler.</translation>
    </message>
    <message>
        <source>a manifest is about two arms, called baseline and candidate</source>
        <translation>ein Manifest gilt für zwei Varianten namens baseline und candidate</translation>
    </message>
    <message>
        <source>this campaign did not measure a commit, so its build cannot be made again</source>
        <translation>diese Kampagne hat keinen Commit gemessen, daher lässt sich ihr Build nicht erneut bauen</translation>
    </message>
    <message>
        <source>You can also select two campaigns in the sidebar.</source>
        <translation>Sie können auch zwei Kampagnen in der Seitenleiste auswählen.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>Im Zeitverlauf</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>Alle Seiten</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausiert</translation>
    </message>
    <message>
        <source>GPU busy</source>
        <translation>GPU-Last</translation>
    </message>
    <message>
        <source>CPU busy</source>
        <translation>CPU-Last</translation>
    </message>
    <message>
        <source>No load was read.</source>
        <translation>Es wurde keine Last gelesen.</translation>
    </message>
    <message>
        <source>%1 with no change shown</source>
        <translation>%1 ohne gezeigte Änderung</translation>
    </message>
    <message>
        <source>Counters that a plan reads once an entry under metrics says which way is better: %1</source>
        <translation>Zähler, die ein Plan liest, sobald ein Eintrag unter metrics die bessere Richtung nennt: %1</translation>
    </message>
    <message>
        <source>The unit, where the file states none (tir-bench: ms)</source>
        <translation>Die Einheit, wo die Datei keine nennt (tir-bench: ms)</translation>
    </message>
    <message>
        <source>Which way is better, where the unit does not tell</source>
        <translation>Welche Richtung besser ist, wo die Einheit es nicht sagt</translation>
    </message>
    <message>
        <source>A column of a CSV or JSON table that names a case</source>
        <translation>Eine Spalte einer CSV- oder JSON-Tabelle, die einen Fall benennt</translation>
    </message>
    <message>
        <source>A column to measure; the first is the main one</source>
        <translation>Eine zu messende Spalte; die erste ist die Hauptmetrik</translation>
    </message>
    <message>
        <source>--better is lower or higher, not “%1”</source>
        <translation>--better ist lower oder higher, nicht „%1“</translation>
    </message>
    <message>
        <source>its test case “%1” failed</source>
        <translation>sein Testfall „%1“ ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>the XML breaks off on its line %1, so rows may be missing</source>
        <translation>das XML bricht in seiner Zeile %1 ab, daher können Zeilen fehlen</translation>
    </message>
    <message>
        <source>a throughput in “%1” is not read</source>
        <translation>ein Durchsatz in „%1“ wird nicht gelesen</translation>
    </message>
    <message>
        <source>the table has %1</source>
        <translation>die Tabelle hat %1</translation>
    </message>
    <message>
        <source>no header has the columns %1</source>
        <translation>keine Kopfzeile hat die Spalten %1</translation>
    </message>
    <message>
        <source>name the columns to read, with --key and --value</source>
        <translation>nennen Sie die zu lesenden Spalten mit --key und --value</translation>
    </message>
    <message>
        <source>the file states no unit or direction for “%1”; give “unit” and “better”, or --unit and --better</source>
        <translation>die Datei nennt für „%1“ weder Einheit noch Richtung; geben Sie „unit“ und „better“ an, oder --unit und --better</translation>
    </message>
    <message>
        <source>nothing says which way is better for “%1”; give “better”, or --better</source>
        <translation>nichts sagt, welche Richtung für „%1“ besser ist; geben Sie „better“ oder --better an</translation>
    </message>
    <message>
        <source>hyperfine&apos;s JSON version %1 is unknown; this Pairbench reads up to version 2</source>
        <translation>die JSON-Version %1 von hyperfine ist unbekannt; dieses Pairbench liest bis Version 2</translation>
    </message>
    <message>
        <source>the summary ends before it says whether the result is valid</source>
        <translation>die Zusammenfassung endet, bevor sie sagt, ob das Ergebnis gültig ist</translation>
    </message>
    <message>
        <source>%1 elements are wrong</source>
        <translation>%1 Elemente sind falsch</translation>
    </message>
    <message>
        <source>requests that failed: %1; to allow some, give the metric errors a “max”</source>
        <translation>fehlgeschlagene Anfragen: %1; um einige zu erlauben, geben Sie der Metrik errors ein „max“</translation>
    </message>
    <message>
        <source>its value is “%1”, with a decimal comma or a separator of thousands; save plain numbers</source>
        <translation>sein Wert ist „%1“, mit Dezimalkomma oder Tausendertrennzeichen; speichern Sie schlichte Zahlen</translation>
    </message>
    <message>
        <source>pandas has cut or folded the table on line %1; read the CSV file</source>
        <translation>pandas hat die Tabelle in Zeile %1 gekürzt oder umbrochen; lesen Sie die CSV-Datei</translation>
    </message>
    <message>
        <source>no request succeeded</source>
        <translation>keine Anfrage war erfolgreich</translation>
    </message>
    <message>
        <source>its table is cut off</source>
        <translation>seine Tabelle ist abgeschnitten</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>Compiler</translation>
    </message>
    <message>
        <source>power limit</source>
        <translation>Leistungsgrenze</translation>
    </message>
    <message>
        <source>firmware</source>
        <translation>Firmware</translation>
    </message>
    <message>
        <source>system</source>
        <translation>System</translation>
    </message>
    <message>
        <source>on battery</source>
        <translation>Akkubetrieb</translation>
    </message>
    <message>
        <source>host</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>build command</source>
        <translation>Build-Befehl</translation>
    </message>
    <message>
        <source>build environment</source>
        <translation>Build-Umgebung</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>Programmdatei</translation>
    </message>
    <message>
        <source>where the file states none; ms for tir-bench</source>
        <translation>wo die Datei keine nennt; ms für tir-bench</translation>
    </message>
    <message>
        <source>Better in the report</source>
        <translation>Besser im Bericht</translation>
    </message>
    <message>
        <source>by the unit</source>
        <translation>nach der Einheit</translation>
    </message>
    <message>
        <source>For a table that does not say.</source>
        <translation>Für eine Tabelle, die es nicht sagt.</translation>
    </message>
    <message>
        <source>Key columns</source>
        <translation>Schlüsselspalten</translation>
    </message>
    <message>
        <source>those of a CSV or JSON table that name a case</source>
        <translation>die einer CSV- oder JSON-Tabelle, die einen Fall benennen</translation>
    </message>
    <message>
        <source>Value columns</source>
        <translation>Wertspalten</translation>
    </message>
    <message>
        <source>those to measure, the main one first</source>
        <translation>die zu messenden, die wichtigste zuerst</translation>
    </message>
    <message>
        <source>the csv reader needs the columns to measure, such as [time_ms]</source>
        <translation>der Leser csv braucht die zu messenden Spalten, etwa [time_ms]</translation>
    </message>
    <message>
        <source>this key is for a table under the reader csv, json or triton; “better” also goes into an entry of “metrics”</source>
        <translation>dieser Schlüssel gilt für eine Tabelle unter dem Leser csv, json oder triton; „better“ kann auch in einem Eintrag von „metrics“ stehen</translation>
    </message>
    <message>
        <source>this line has a no-break space (U+00A0), as text from a web page may; replace each by a space</source>
        <translation>diese Zeile hat ein geschütztes Leerzeichen (U+00A0), wie Text von einer Webseite; ersetzen Sie jedes durch ein Leerzeichen</translation>
    </message>
    <message>
        <source>It reports “%1” instead; if that is the same case, make the arms name it alike.</source>
        <translation>Er meldet stattdessen „%1“; ist das derselbe Fall, lassen Sie die Varianten ihn gleich benennen.</translation>
    </message>
    <message>
        <source>Set wait_for_idle: true and on_disturbed: retry (for “pairbench consumers”, --exclusive-device). Where exclusivity is unknown, its caveat says why.</source>
        <translation>Setzen Sie wait_for_idle: true und on_disturbed: retry (bei „pairbench consumers“ --exclusive-device). Wo die Exklusivität unbekannt ist, nennt ihr Vorbehalt den Grund.</translation>
    </message>
    <message>
        <source>Give the workloads a check for correctness and fill in again, or name their quality reports.</source>
        <translation>Geben Sie den Workloads eine Korrektheitsprüfung und füllen Sie erneut aus, oder nennen Sie ihre Qualitätsberichte.</translation>
    </message>
    <message>
        <source>the paused campaign “%1” (pid %2)</source>
        <translation>die pausierte Kampagne „%1“ (PID %2)</translation>
    </message>
    <message>
        <source>the campaign “%1” (pid %2)</source>
        <translation>die Kampagne „%1“ (PID %2)</translation>
    </message>
    <message>
        <source>the Pairbench of %1 (pid %2)</source>
        <translation>das Pairbench von %1 (PID %2)</translation>
    </message>
    <message>
        <source>Only the old side has “%1”, and only the new one “%2”. Cases are matched by their whole names.</source>
        <translation>Nur die alte Seite hat „%1“ und nur die neue „%2“. Fälle werden nach ihrem ganzen Namen zugeordnet.</translation>
    </message>
    <message>
        <source>Unsaved plans</source>
        <translation>Ungespeicherte Pläne</translation>
    </message>
    <message>
        <source>hyperfine&apos;s layouts hold only wall times; with --reader or --counter, use --report</source>
        <translation>die Formate von hyperfine enthalten nur Laufzeiten; verwenden Sie mit --reader oder --counter --report</translation>
    </message>
    <message>
        <source>Also compare a count, such as instructions or simulated-instructions</source>
        <translation>Auch einen Zähler vergleichen, etwa instructions oder simulated-instructions</translation>
    </message>
    <message>
        <source>Raw profiles: %1</source>
        <translation>Rohprofile: %1</translation>
    </message>
    <message>
        <source>The HTML report and the window have a flame graph.</source>
        <translation>Der HTML-Bericht und das Fenster zeigen ein Flammendiagramm.</translation>
    </message>
    <message>
        <source>Find the function or kernel that differs</source>
        <translation>Die Funktion oder den Kernel mit dem Unterschied finden</translation>
    </message>
    <message>
        <source>The workload (default: the one that changed most)</source>
        <translation>Der Workload (Standard: der mit der größten Änderung)</translation>
    </message>
    <message>
        <source>The case; of several, the one that changed most</source>
        <translation>Der Fall; von mehreren der mit der größten Änderung</translation>
    </message>
    <message>
        <source>The arm to hold against the reference</source>
        <translation>Die Variante, die mit der Referenz verglichen wird</translation>
    </message>
    <message>
        <source>perf, callgrind, nsys or rocprofv3 (default: one that suits)</source>
        <translation>perf, callgrind, nsys oder rocprofv3 (Standard: ein passendes)</translation>
    </message>
    <message>
        <source>Pairs to profile (default: 4 to 12)</source>
        <translation>Zu profilierende Paare (Standard: 4 bis 12)</translation>
    </message>
    <message>
        <source>List every function, not only the first ten</source>
        <translation>Alle Funktionen auflisten, nicht nur die ersten zehn</translation>
    </message>
    <message>
        <source>simulated-instructions needs Valgrind; install the package valgrind</source>
        <translation>simulated-instructions braucht Valgrind; installieren Sie das Paket valgrind</translation>
    </message>
    <message>
        <source>counting %1 is not permitted here; set kernel.perf_event_paranoid to 2, or give the container CAP_PERFMON</source>
        <translation>%1 darf hier nicht gezählt werden; setzen Sie kernel.perf_event_paranoid auf 2, oder geben Sie dem Container CAP_PERFMON</translation>
    </message>
    <message>
        <source>this machine has no counter for %1, as is usual in a virtual one</source>
        <translation>dieser Rechner hat keinen Zähler für %1, wie bei virtuellen üblich</translation>
    </message>
    <message>
        <source>simulated-instructions needs none, since it runs under Valgrind</source>
        <translation>simulated-instructions braucht keinen, da es unter Valgrind läuft</translation>
    </message>
    <message>
        <source>To find the function: %1</source>
        <translation>So finden Sie die Funktion: %1</translation>
    </message>
    <message>
        <source>a sweep has one build, so there is no difference to explain</source>
        <translation>eine Messreihe hat nur einen Build, also gibt es keinen Unterschied zu erklären</translation>
    </message>
    <message>
        <source>the campaign has no measured pair of such a workload, case and arm; “show --all” lists them</source>
        <translation>die Kampagne hat kein gemessenes Paar für diesen Workload, diesen Fall und diese Variante; „show --all“ listet sie auf</translation>
    </message>
    <message>
        <source>expected %1 to %2 pairs</source>
        <translation>erwartet werden %1 bis %2 Paare</translation>
    </message>
    <message>
        <source>this campaign ran on another host, and its builds lie there; run “pairbench explain” on that host</source>
        <translation>diese Kampagne lief auf einem anderen Rechner, und ihre Builds liegen dort; führen Sie dort „pairbench explain“ aus</translation>
    </message>
    <message>
        <source>All cases ran, not just this one. Put {cases} into the command to profile it alone.</source>
        <translation>Alle Fälle liefen, nicht nur dieser. Setzen Sie {cases} in den Befehl, um ihn allein zu profilieren.</translation>
    </message>
    <message>
        <source>Its tool runs each case for a set time, so what got slower shows as a larger share, and the rest as less.</source>
        <translation>Das Werkzeug führt jeden Fall eine feste Zeit lang aus; was langsamer wurde, erscheint daher als größerer Anteil und der Rest als kleinerer.</translation>
    </message>
    <message>
        <source>%1 saw no kernel; to profile the CPU, use perf or callgrind</source>
        <translation>%1 sah keinen Kernel; verwenden Sie für die CPU perf oder callgrind</translation>
    </message>
    <message>
        <source>%1 saw no work; the runs may be too short for it</source>
        <translation>%1 sah keine Arbeit; die Läufe sind dafür vielleicht zu kurz</translation>
    </message>
    <message>
        <source>Raw profiles that held a secret, or more than 1 GiB, were not kept.</source>
        <translation>Rohprofile, die ein Geheimnis oder mehr als 1 GiB enthielten, wurden nicht behalten.</translation>
    </message>
    <message>
        <source>a server that is kept belongs to no run, so its command, “cwd” and “env” can use no run&apos;s placeholder but {port}</source>
        <translation>ein beibehaltener Server gehört zu keinem Lauf; sein Befehl, „cwd“ und „env“ dürfen daher außer {port} keinen Platzhalter eines Laufs verwenden</translation>
    </message>
    <message>
        <source>say in one way when the server is ready: {port: N}, {http: URL} or {log: PATTERN}</source>
        <translation>geben Sie auf genau eine Art an, wann der Server bereit ist: {port: N}, {http: URL} oder {log: MUSTER}</translation>
    </message>
    <message>
        <source>expected a port from 1 to 65535, or &quot;{port}&quot; in quotes</source>
        <translation>erwartet wird ein Port von 1 bis 65535 oder &quot;{port}&quot; in Anführungszeichen</translation>
    </message>
    <message>
        <source>expected an address such as http://127.0.0.1:{port}/health</source>
        <translation>erwartet wird eine Adresse wie http://127.0.0.1:{port}/health</translation>
    </message>
    <message>
        <source>an untimed command before all workloads</source>
        <translation>ein nicht gemessener Befehl vor allen Workloads</translation>
    </message>
    <message>
        <source>an untimed command after them</source>
        <translation>ein nicht gemessener Befehl danach</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>such as instructions, page-faults or simulated-instructions</source>
        <translation>etwa instructions, page-faults oder simulated-instructions</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>such as {bin}/server --port {port}; the command above is its client</source>
        <translation>etwa {bin}/server --port {port}; der Befehl oben ist sein Client</translation>
    </message>
    <message>
        <source>Ready when this port opens</source>
        <translation>Bereit, wenn dieser Port offen ist</translation>
    </message>
    <message>
        <source>Or when this address answers</source>
        <translation>Oder wenn diese Adresse antwortet</translation>
    </message>
    <message>
        <source>such as http://127.0.0.1:{port}/health</source>
        <translation>etwa http://127.0.0.1:{port}/health</translation>
    </message>
    <message>
        <source>Or when its log matches</source>
        <translation>Oder wenn sein Protokoll passt</translation>
    </message>
    <message>
        <source>a regular expression</source>
        <translation>ein regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Longest start (s)</source>
        <translation>Längster Start (s)</translation>
    </message>
    <message>
        <source>Start each arm&apos;s server only once</source>
        <translation>Den Server jeder Variante nur einmal starten</translation>
    </message>
    <message>
        <source>Stream to read</source>
        <translation>Zu lesender Datenstrom</translation>
    </message>
    <message>
        <source>{port} needs a “service”, or a variable of that name</source>
        <translation>{port} braucht einen „service“ oder eine Variable dieses Namens</translation>
    </message>
    <message>
        <source>simulated-instructions runs under Valgrind, so it goes with no other counter and no “service”</source>
        <translation>simulated-instructions läuft unter Valgrind und verträgt daher keinen anderen Zähler und keinen „service“</translation>
    </message>
    <message>
        <source>counters count a server from its start to its end, so it cannot be kept</source>
        <translation>Zähler erfassen einen Server vom Start bis zum Ende, daher kann er nicht beibehalten werden</translation>
    </message>
    <message>
        <source>“%1” is not measured under Valgrind; gate it in a workload of its own</source>
        <translation>„%1“ wird unter Valgrind nicht gemessen; prüfen Sie es in einem eigenen Workload</translation>
    </message>
    <message>
        <source>“%1” is measured only once when the server is kept, so it cannot be gated</source>
        <translation>„%1“ wird bei einem beibehaltenen Server nur einmal gemessen und kann daher keine Grenze haben</translation>
    </message>
    <message>
        <source>“%1” needs “counters: [%2]”</source>
        <translation>„%1“ braucht „counters: [%2]“</translation>
    </message>
    <message>
        <source>install the package valgrind</source>
        <translation>installieren Sie das Paket valgrind</translation>
    </message>
    <message>
        <source>%1 instructions</source>
        <translation>%1 Instruktionen</translation>
    </message>
    <message>
        <source>The difference is spent on the GPU or in waiting for it, which %1 cannot see; nsys and rocprofv3 can.</source>
        <translation>Der Unterschied entsteht auf der GPU oder beim Warten auf sie, was %1 nicht sieht; nsys und rocprofv3 sehen es.</translation>
    </message>
    <message>
        <source>The difference is spent in waiting, as for a disk, a lock or the network, and not in any function&apos;s own work.</source>
        <translation>Der Unterschied entsteht beim Warten, etwa auf eine Platte, eine Sperre oder das Netz, und nicht in der Arbeit einer Funktion.</translation>
    </message>
    <message>
        <source>Nothing stands out: the difference of %1 is not shown to lie in any one place.</source>
        <translation>Nichts sticht heraus: Der Unterschied von %1 lässt sich keiner einzelnen Stelle zuordnen.</translation>
    </message>
    <message>
        <source>Nothing stands out: the profiles differ by no more than their noise.</source>
        <translation>Nichts sticht heraus: Die Profile unterscheiden sich nicht stärker als ihr Rauschen.</translation>
    </message>
    <message>
        <source>%1 more is spent in “%2”.</source>
        <translation>In „%2“ fallen %1 mehr an.</translation>
    </message>
    <message>
        <source>%1 less is spent in “%2”.</source>
        <translation>In „%2“ fallen %1 weniger an.</translation>
    </message>
    <message>
        <source>%1% of the extra %2 is in “%3”.</source>
        <translation>%1 % der zusätzlichen %2 entfallen auf „%3“.</translation>
    </message>
    <message>
        <source>%1% of the %2 saved is in “%3”.</source>
        <translation>%1 % der gesparten %2 entfallen auf „%3“.</translation>
    </message>
    <message>
        <source>Kernels, by their difference</source>
        <translation>Kernel, nach ihrem Unterschied</translation>
    </message>
    <message>
        <source>Functions, by their difference</source>
        <translation>Funktionen, nach ihrem Unterschied</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>vanished</source>
        <translation>verschwunden</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>%1: %2 → %3, %4 (%5)</source>
        <translation>%1: %2 → %3, %4 (%5)</translation>
    </message>
    <message>
        <source>shares of the reference&apos;s cost</source>
        <translation>Anteile an den Kosten der Referenz</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>Instruktionen</translation>
    </message>
    <message>
        <source>time</source>
        <translation>die Zeit</translation>
    </message>
    <message>
        <source>%1 measured %2 in %3, which do not count towards the verdict.</source>
        <translation>%1 maß %2; die Läufe (%3) zählen nicht für das Urteil.</translation>
    </message>
    <message>
        <source>this summary of kernels is cut off, or has an unknown layout</source>
        <translation>diese Kernel-Übersicht ist abgeschnitten oder hat ein unbekanntes Format</translation>
    </message>
    <message>
        <source>install Nsight Systems, and put it on PATH</source>
        <translation>installieren Sie Nsight Systems, und nehmen Sie es in PATH auf</translation>
    </message>
    <message>
        <source>install ROCm&apos;s rocprofiler-sdk, and put it on PATH</source>
        <translation>installieren Sie rocprofiler-sdk von ROCm, und nehmen Sie es in PATH auf</translation>
    </message>
    <message>
        <source>perf may not record here; set kernel.perf_event_paranoid to 2, or give the container CAP_PERFMON (%1)</source>
        <translation>perf darf hier nicht aufzeichnen; setzen Sie kernel.perf_event_paranoid auf 2, oder geben Sie dem Container CAP_PERFMON (%1)</translation>
    </message>
    <message>
        <source>install the package linux-perf, linux-tools or perf</source>
        <translation>installieren Sie das Paket linux-perf, linux-tools oder perf</translation>
    </message>
    <message>
        <source>%1 is not installed: %2</source>
        <translation>%1 ist nicht installiert: %2</translation>
    </message>
    <message>
        <source>one server for each arm</source>
        <translation>ein Server je Variante</translation>
    </message>
    <message>
        <source>Each arm&apos;s server was started once, so the result is about those processes: one&apos;s luck with memory placement would pass for a difference between the builds.</source>
        <translation>Der Server jeder Variante wurde einmal gestartet; das Ergebnis gilt also für diese Prozesse: Das Glück eines Prozesses bei der Speicherlage sähe wie ein Unterschied der Builds aus.</translation>
    </message>
    <message>
        <source>To confirm a small change, run again with a fresh server for each run.</source>
        <translation>Um eine kleine Änderung zu bestätigen, wiederholen Sie mit einem frischen Server für jeden Lauf.</translation>
    </message>
    <message>
        <source>finds the function</source>
        <translation>findet die Funktion</translation>
    </message>
    <message>
        <source>the plan</source>
        <translation>dem Plan</translation>
    </message>
    <message>
        <source>Valgrind left no count of the instructions</source>
        <translation>Valgrind hinterließ keine Zahl der Instruktionen</translation>
    </message>
    <message>
        <source>%1 was not counted throughout; ask for fewer counters, or keep the run on one kind of core</source>
        <translation>%1 wurde nicht durchgehend gezählt; verlangen Sie weniger Zähler, oder halten Sie den Lauf auf einer Art von Kernen</translation>
    </message>
    <message>
        <source>Profiling pair %1 of %2 with %3…</source>
        <translation>Paar %1 von %2 wird mit %3 profiliert…</translation>
    </message>
    <message>
        <source>a run of the %1 failed under %2: %3</source>
        <translation>ein Lauf von %1 schlug unter %2 fehl: %3</translation>
    </message>
    <message>
        <source>port %1 to open</source>
        <translation>das Öffnen von Port %1</translation>
    </message>
    <message>
        <source>an answer from %1</source>
        <translation>eine Antwort von %1</translation>
    </message>
    <message>
        <source>“%1” in its log</source>
        <translation>„%1“ in seinem Protokoll</translation>
    </message>
    <message>
        <source>%1; its log is empty</source>
        <translation>%1; sein Protokoll ist leer</translation>
    </message>
    <message>
        <source>%1; its log ends “%2”</source>
        <translation>%1; sein Protokoll endet mit „%2“</translation>
    </message>
    <message>
        <source>%1 (a server must stay in the foreground)</source>
        <translation>%1 (ein Server muss im Vordergrund bleiben)</translation>
    </message>
    <message>
        <source>The server is starting. Waiting for %1.</source>
        <translation>Der Server startet. Gewartet wird auf %1.</translation>
    </message>
    <message>
        <source>the server&apos;s port %1 was taken before it started; use {port} for a free one</source>
        <translation>Port %1 des Servers war vor seinem Start belegt; {port} ergibt einen freien</translation>
    </message>
    <message>
        <source>the server ended before it was ready: %1</source>
        <translation>der Server endete, bevor er bereit war: %1</translation>
    </message>
    <message>
        <source>the server was not ready after %1 of waiting for %2</source>
        <translation>der Server war nach %1 Warten auf %2 nicht bereit</translation>
    </message>
    <message>
        <source>the server died: %1</source>
        <translation>der Server ist ausgefallen: %1</translation>
    </message>
    <message>
        <source>the waiting server of the %1</source>
        <translation>der wartende Server von %1</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>“%1” is the reference; name an arm to hold against it</source>
        <translation>„%1“ ist die Referenz; nennen Sie eine Variante, die mit ihr verglichen wird</translation>
    </message>
    <message>
        <source>A file has no symbols. Leave it unstripped, or install its debug package, to see the function.</source>
        <translation>Eine Datei hat keine Symbole. Entfernen Sie sie nicht, oder installieren Sie das Debug-Paket, um die Funktion zu sehen.</translation>
    </message>
    <message>
        <source>give the server {port} to listen on, or say when it is ready</source>
        <translation>geben Sie dem Server {port} zum Lauschen, oder geben Sie an, wann er bereit ist</translation>
    </message>
    <message>
        <source>The instructions account for little of the difference. It may lie in cache misses, which %1 cannot see; perf can.</source>
        <translation>Die Instruktionen erklären wenig von dem Unterschied. Er kann an Cache-Fehlzugriffen liegen, die %1 nicht sieht; perf sieht sie.</translation>
    </message>
    <message>
        <source>a better answer than HTTP %1 from %2</source>
        <translation>eine bessere Antwort als HTTP %1 von %2</translation>
    </message>
    <message>
        <source>too small</source>
        <translation>zu klein</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Speicher reicht nicht</translation>
    </message>
    <message>
        <source>Pairbench is now in %1 on %2.</source>
        <translation>Pairbench liegt jetzt in %1 auf %2.</translation>
    </message>
    <message>
        <source>Copy Pairbench to another host, for run --host</source>
        <translation>Pairbench für run --host auf einen anderen Rechner kopieren</translation>
    </message>
    <message>
        <source>As for ssh</source>
        <translation>Wie für ssh</translation>
    </message>
    <message>
        <source>Other hosts</source>
        <translation>Andere Rechner</translation>
    </message>
    <message>
        <source>left running</source>
        <translation>läuft unbeobachtet</translation>
    </message>
    <message>
        <source>the submodule “%1” is not in the checkout and cannot be fetched; run “git submodule update --init”, or list it under skip_submodules (%2)</source>
        <translation>das Submodul „%1“ fehlt im Checkout und lässt sich nicht holen; führen Sie „git submodule update --init“ aus oder nennen Sie es unter skip_submodules (%2)</translation>
    </message>
    <message>
        <source>an argument or a variable is past Linux&apos;s limit of %1 bytes; pass it in a file</source>
        <translation>ein Argument oder eine Variable überschreitet die Linux-Grenze von %1 Bytes; übergeben Sie den Wert in einer Datei</translation>
    </message>
    <message>
        <source>the arguments are past this machine&apos;s limit of %1 bytes in all; pass them in a file</source>
        <translation>die Argumente überschreiten zusammen die Grenze dieses Rechners von %1 Bytes; übergeben Sie sie in einer Datei</translation>
    </message>
    <message>
        <source>Submodules to skip</source>
        <translation>Submodule auslassen</translation>
    </message>
    <message>
        <source>paths that the build does not need</source>
        <translation>Pfade, die der Build nicht braucht</translation>
    </message>
    <message>
        <source>CPUs for a task</source>
        <translation>CPUs je Task</translation>
    </message>
    <message>
        <source>the cluster&apos;s default, often 1</source>
        <translation>Vorgabe des Clusters, oft 1</translation>
    </message>
    <message>
        <source>workloads times arms are past the limit of %1; split the plan</source>
        <translation>Workloads mal Varianten überschreiten die Grenze von %1; teilen Sie den Plan auf</translation>
    </message>
    <message>
        <source>“metrics” and “require” are past the limit of %1 entries; one with * can stand for many</source>
        <translation>„metrics“ und „require“ überschreiten die Grenze von %1 Einträgen; einer mit * kann für viele stehen</translation>
    </message>
    <message>
        <source>workloads times arms times entries of “metrics” and “require” are past the limit of %1; split the plan</source>
        <translation>Workloads mal Varianten mal Einträge von „metrics“ und „require“ überschreiten die Grenze von %1; teilen Sie den Plan auf</translation>
    </message>
    <message>
        <source>there is no archive to copy; make %1 with packaging/portable/archive.sh, and put it in %2</source>
        <translation>es gibt kein Archiv zum Kopieren; erzeugen Sie %1 mit packaging/portable/archive.sh und legen Sie es in %2</translation>
    </message>
    <message>
        <source>Copy this version of Pairbench to %1? It goes into ~/.cache/pairbench there, and needs no root.</source>
        <translation>Diese Version von Pairbench nach %1 kopieren? Sie kommt dort nach ~/.cache/pairbench und braucht keine Root-Rechte.</translation>
    </message>
    <message>
        <source>nothing was copied to %1: %2</source>
        <translation>es wurde nichts nach %1 kopiert: %2</translation>
    </message>
    <message>
        <source>the Pairbench on %1 is of another version</source>
        <translation>das Pairbench auf %1 hat eine andere Version</translation>
    </message>
    <message>
        <source>the program on %1 did not answer as this Pairbench does</source>
        <translation>das Programm auf %1 hat nicht wie dieses Pairbench geantwortet</translation>
    </message>
    <message>
        <source>%1 does not answer, so the stop may not have arrived. To make sure: pairbench stop %2 --host %1</source>
        <translation>%1 antwortet nicht, der Stopp ist also vielleicht nicht angekommen. Zur Sicherheit: pairbench stop %2 --host %1</translation>
    </message>
    <message>
        <source>Slurm will not start the tasks as they are (%1). Stop, and ask for less or for another partition.</source>
        <translation>Slurm wird die Tasks so nicht starten (%1). Stoppen Sie, und fordern Sie weniger oder eine andere Partition an.</translation>
    </message>
    <message>
        <source>Slurm took the tasks, but squeue never showed them and they left no log. Set SLURM_CLUSTERS if they went to another cluster, and check that the nodes share the store&apos;s file system</source>
        <translation>Slurm hat die Tasks angenommen, aber squeue hat sie nie gezeigt, und sie haben kein Log hinterlassen. Setzen Sie SLURM_CLUSTERS, falls sie an einen anderen Cluster gingen, und prüfen Sie, ob die Knoten das Dateisystem des Speichers teilen</translation>
    </message>
    <message>
        <source>Slurm refused an array of %1 tasks, so a smaller one is tried: %2</source>
        <translation>Slurm hat ein Array von %1 Tasks abgelehnt, daher wird ein kleineres versucht: %2</translation>
    </message>
    <message>
        <source>Pairbench sets %1 itself, since each workload is one task on one node; remove it</source>
        <translation>Pairbench setzt %1 selbst, da jeder Workload ein Task auf einem Knoten ist; entfernen Sie die Option</translation>
    </message>
    <message>
        <source>%1; name one of the same version, or remove this key</source>
        <translation>%1; nennen Sie eines derselben Version oder entfernen Sie diesen Schlüssel</translation>
    </message>
    <message>
        <source>%1; “pairbench deploy %2” copies this version there</source>
        <translation>%1; „pairbench deploy %2“ kopiert diese Version dorthin</translation>
    </message>
    <message>
        <source>Pairbench was not found on %1</source>
        <translation>Pairbench wurde auf %1 nicht gefunden</translation>
    </message>
    <message>
        <source>the Pairbench on %1 cannot start there</source>
        <translation>das Pairbench auf %1 kann dort nicht starten</translation>
    </message>
    <message>
        <source>one CPU</source>
        <translation>eine CPU</translation>
    </message>
    <message>
        <source>Slurm granted one CPU, which the workload&apos;s threads share with Pairbench. That can hide a change in how it scales.</source>
        <translation>Slurm hat eine CPU zugeteilt, die sich die Threads des Workloads mit Pairbench teilen. Das kann eine Änderung der Skalierung verdecken.</translation>
    </message>
    <message>
        <source>Ask for as many as it uses with slurm.cpus.</source>
        <translation>Fordern Sie mit slurm.cpus so viele an, wie er nutzt.</translation>
    </message>
    <message>
        <source>the name of the output “%1” is not UTF-8, so it cannot be compared; rename it</source>
        <translation>der Name der Ausgabe „%1“ ist kein UTF-8, daher lässt sie sich nicht vergleichen; benennen Sie sie um</translation>
    </message>
    <message>
        <source>the run was suspended</source>
        <translation>der Lauf wurde angehalten</translation>
    </message>
    <message>
        <source>the matrices are past the limit of %1 on their values, and on combinations times keys and entries of “exclude”; split the plan</source>
        <translation>die Matrizen überschreiten die Grenze von %1 für ihre Werte und für Kombinationen mal Schlüssel und Einträge von „exclude“; teilen Sie den Plan auf</translation>
    </message>
</context>
<context>
    <name>pairbench::Timeline</name>
    <message>
        <source>Follow the Last &amp;Minute</source>
        <translation>Der letzten &amp;Minute folgen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>does not count</source>
        <translation>zählt nicht</translation>
    </message>
</context>
<context>
    <name>pairbench::TrendChart</name>
    <message>
        <source>Values over time</source>
        <translation>Werte im Zeitverlauf</translation>
    </message>
    <message>
        <source>Paired change over time</source>
        <translation>Gepaarte Änderung im Zeitverlauf</translation>
    </message>
    <message>
        <source>Click to open the campaign.</source>
        <translation>Ein Klick öffnet die Kampagne.</translation>
    </message>
    <message>
        <source>redefined</source>
        <translation>neu definiert</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
</context>
<context>
    <name>pairbench::TrendDetail</name>
    <message>
        <source>Steps in time</source>
        <translation>Sprünge</translation>
    </message>
</context>
<context>
    <name>pairbench::TrendsView</name>
    <message>
        <source>&amp;Trends</source>
        <translation>&amp;Verläufe</translation>
    </message>
    <message>
        <source>Reading the campaigns…</source>
        <translation>Kampagnen werden gelesen…</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>Verläufe</translation>
    </message>
    <message>
        <source>Trends of %1</source>
        <translation>Verläufe von %1</translation>
    </message>
    <message>
        <source>Find the &amp;Commit</source>
        <translation>&amp;Commit finden</translation>
    </message>
    <message>
        <source>Was It the &amp;Build or the Machine?</source>
        <translation>War es der &amp;Build oder der Rechner?</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>No campaign has finished a workload yet. Each one adds a point here.</source>
        <translation>Noch keine Kampagne hat einen Workload beendet. Jede fügt hier einen Punkt hinzu.</translation>
    </message>
    <message>
        <source>Running the old build against the new one…</source>
        <translation>Der alte Build läuft gegen den neuen …</translation>
    </message>
    <message>
        <source>There is no answer</source>
        <translation>Es gibt keine Antwort</translation>
    </message>
</context>
<context>
    <name>pairbench::TrialPanel</name>
    <message>
        <source>What was read</source>
        <translation>Was gelesen wurde</translation>
    </message>
    <message>
        <source>What it printed</source>
        <translation>Was ausgegeben wurde</translation>
    </message>
    <message>
        <source>Try once</source>
        <translation>Einmal probieren</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>A try shows what can be measured. Unless you choose, it is the time of the whole command.</source>
        <translation>Ein Versuch zeigt, was sich messen lässt. Wählen Sie nichts, ist es die Zeit des ganzen Befehls.</translation>
    </message>
    <message>
        <source>Select a workload that is enabled, and try again.</source>
        <translation>Wählen Sie einen aktivierten Workload und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Läuft…</translation>
    </message>
    <message>
        <source>It waits in the queue.</source>
        <translation>Es wartet in der Warteschlange.</translation>
    </message>
    <message>
        <source>Try once: %1</source>
        <translation>Probelauf: %1</translation>
    </message>
    <message>
        <source>It works, and took %1. One try shows no difference reliably, and is not stored.</source>
        <translation>Es funktioniert und dauerte %1. Ein Probelauf zeigt keinen Unterschied verlässlich und wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>It measures %1. A try shows what else there is.</source>
        <translation>Gemessen wird %1. Ein Probelauf zeigt, was es sonst gibt.</translation>
    </message>
    <message>
        <source>what the reader %1 finds</source>
        <translation>was der Leser %1 findet</translation>
    </message>
</context>
<context>
    <name>pairbench::ValueEditor</name>
    <message>
        <source>Browse (%1)</source>
        <translation>Durchsuchen (%1)</translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation>&amp;Datei…</translation>
    </message>
    <message>
        <source>A F&amp;older…</source>
        <translation>&amp;Ordner…</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Edit this in the YAML</source>
        <translation>Im YAML bearbeiten</translation>
    </message>
</context>
<context>
    <name>pairbench::WaitBar</name>
    <message>
        <source>Wait 10 minutes longer</source>
        <translation>10 Minuten länger warten</translation>
    </message>
    <message>
        <source>Skip the wait</source>
        <translation>Warten überspringen</translation>
    </message>
    <message>
        <source>Runs start now. Those that are disturbed count, with a caveat.</source>
        <translation>Die Läufe beginnen jetzt. Gestörte zählen, mit einem Vorbehalt.</translation>
    </message>
</context>
<context>
    <name>pairbench::WhyPanel</name>
    <message>
        <source>Profile the selected row</source>
        <translation>Gewählte Zeile profilieren</translation>
    </message>
    <message>
        <source>Functions, by their difference</source>
        <translation>Funktionen, nach ihrem Unterschied</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>Profiler</translation>
    </message>
    <message>
        <source>any profiler</source>
        <translation>beliebiger Profiler</translation>
    </message>
    <message>
        <source>Find a function</source>
        <translation>Funktion suchen</translation>
    </message>
    <message>
        <source>Raw profiles</source>
        <translation>Rohprofile</translation>
    </message>
    <message>
        <source>Their folder, for hotspot, KCachegrind or Nsight Systems</source>
        <translation>Ihr Ordner, für hotspot, KCachegrind oder Nsight Systems</translation>
    </message>
    <message>
        <source>Checking programs and devices…</source>
        <translation>Programme und Geräte werden geprüft…</translation>
    </message>
    <message>
        <source>Which function or kernel differs?</source>
        <translation>Welche Funktion oder welcher Kernel unterscheidet sich?</translation>
    </message>
    <message>
        <source>Both builds run again under a profiler, in pairs that do not count.</source>
        <translation>Beide Builds laufen erneut unter einem Profiler, in Paaren, die nicht zählen.</translation>
    </message>
</context>
<context>
    <name>pairbench::WorkloadForms</name>
    <message>
        <source>The exact commands</source>
        <translation>Die genauen Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>such as {bin}/bench --size 1024</source>
        <translation>etwa {bin}/bench --size 1024</translation>
    </message>
    <message>
        <source>The exact commands appear here while the workload is enabled and the plan has no errors.</source>
        <translation>Die genauen Befehle erscheinen hier, solange der Workload aktiviert ist und der Plan keine Fehler hat.</translation>
    </message>
    <message>
        <source>Will run</source>
        <translation>Führt aus</translation>
    </message>
    <message>
        <source>How the output is read</source>
        <translation>Wie die Ausgabe gelesen wird</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>Korrektheit</translation>
    </message>
    <message>
        <source>Name, folder, environment and more</source>
        <translation>Name, Ordner, Umgebung und mehr</translation>
    </message>
    <message>
        <source>It differs by arm</source>
        <translation>Je Variante verschieden</translation>
    </message>
    <message>
        <source>Try several values</source>
        <translation>Mehrere Werte probieren</translation>
    </message>
    <message>
        <source>What does {%1} stand for?</source>
        <translation>Wofür steht {%1}?</translation>
    </message>
    <message>
        <source>A server to measure</source>
        <translation>Ein zu messender Server</translation>
    </message>
</context>
<context>
    <name>pairbench::WorkloadsEditor</name>
    <message>
        <source>Workloads; a tick enables one</source>
        <translation>Workloads; ein Haken aktiviert einen</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>Workload hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate it</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move it down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Defaults for all</source>
        <translation>Vorgaben für alle</translation>
    </message>
    <message>
        <source>(no id)</source>
        <translation>(keine ID)</translation>
    </message>
</context>
<context>
    <name>pairbench::ZoomableChart</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Move &amp;Left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>Move &amp;Right</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Als &amp;PNG speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>Als &amp;SVG speichern…</translation>
    </message>
    <message>
        <source>Drag or Ctrl+wheel to zoom; right-click to show all or to save the chart.</source>
        <translation>Ziehen oder Strg+Mausrad vergrößert; ein Rechtsklick zeigt alles oder speichert das Diagramm.</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>Diagramm speichern</translation>
    </message>
    <message>
        <source>The chart was not saved</source>
        <translation>Das Diagramm wurde nicht gespeichert</translation>
    </message>
</context>
</TS>
