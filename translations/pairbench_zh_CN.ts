<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>pairbench::Actions</name>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Pairbench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Pairbench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairbench %1 runs a baseline and a candidate in alternating pairs, and says whether the candidate is faster. It is free software under the GNU GPL, version 3.

The translations were made by a language model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Empty Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Results…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;HTML Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Markdown…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>J&amp;Unit XML…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bundle for Verification…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy for a &amp;Pull Request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for problems, and estimate the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try Once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the selected workload once, and see what is read from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure This Machine&apos;s &amp;Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause After This Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &amp;Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the plan of the shown results as a new campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quiet Mode: Draw Nothing While It Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &amp;Desktop&apos;s Colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::AnnotationEditor</name>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a reader should know; reports show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note was not saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::CampaignForms</name>
    <message>
        <source>Compare a baseline with a candidate (else the plan is a sweep of one build)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value; commands use it as {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names of environment variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrapper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>words before the command, such as numactl -N 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>native libraries, hashed as part of the build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables of the whole plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto: until the verdict is known; 1 in a sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seconds a workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision (±%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confidence decides only what the data show; median compares the middle ratio of a fixed number of pairs with the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes first in even pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A campaign without a primary is invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned, none, or a result file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our implementations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as tir, tir_*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure again beyond (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input files to generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto, cpu, pool or PCI addresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin each run to its GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a command that tries each GPU first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe timeout (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When disturbed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retry repeats the pair; record counts it, with a caveat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>retry on a GPU, else record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stranger&apos;s load (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait until idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before each run, wait for three idle samples in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only on a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle up to (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10; 30 on a GPU that draws the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait at most (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take my word that the device is idle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::DeviceChart</name>
    <message>
        <source>Load of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B</source>
        <comment>short for baseline</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C</source>
        <comment>short for candidate</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::DevicesPage</name>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::DiffPage</name>
    <message>
        <source>Every metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a campaign or a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit of a tir-bench file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a result file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::EntryForm</name>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>application: the source may differ; libraries and compiler may not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>runtime: libraries and compiler may differ; the source may not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what is run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name or a hash, or “none”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timed scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as: kernel only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name or a hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as: warm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oracle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what outputs were checked against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as: preallocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU and driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill with a file&apos;s hash…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Revision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from a checkout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from a binary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Native libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from a runtime folder, if there is one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from a compiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rust toolchain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will do instead of the toolchain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME=value on each line, if there are any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quality report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from a quality report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report&apos;s hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the Baseline From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the Candidate From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Captured Identity…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Binary…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Runtime Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Compiler…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Checkout…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Quality Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hash a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was filled in</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::ErrorLabel</name>
    <message>
        <source>… and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::Exporter</name>
    <message>
        <source>Export results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results were not exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report is on the clipboard, as Markdown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::HistoryPage</name>
    <message>
        <source>Search names, labels, notes and dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past campaigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result &amp;Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A F&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 campaigns to the trash?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin as baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no campaigns in %1 yet. Run a plan, or import results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pin was not changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaigns imported: %1. Already in the store: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not everything was imported</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::IdentityView</name>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that was recorded differs between the arms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What differs between the arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>executable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not known, as for a script or behind a wrapper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identity of the selected row&apos;s builds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::LogView</name>
    <message>
        <source>Nothing was printed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::MainWindow</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It pauses after this pair. Press Pause again to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another process is running a campaign. The Run page follows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign cannot start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another campaign is running in this window. Stop it, or wait for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking programs and devices…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was run. Fix what is marked, and run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] – Pairbench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A campaign is running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it and quit? Finished pairs are kept, and it can be resumed from History.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::ManifestPage</name>
    <message>
        <source>Manifests (*.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✔ This entry is complete. A campaign checks it against the builds that run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✘ What is marked keeps this entry from qualifying.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still to fill in (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manifest says which builds and conditions a verdict is about, so that a reviewer can check it. Add the plan&apos;s workloads to start one, or open one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use in the Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Plan&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the plan&apos;s workloads that have no entry, each as a copy of the selected one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workload&apos;s id:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “%1” from the manifest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manifest cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed the file. Replace it with this version?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manifest was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manifest has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign reads the manifest from its file. Save it now?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::PairChart</name>
    <message>
        <source>no change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change by pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>candidate first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to open its log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run, against the median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair (one in %1 is shown)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::PlanFiles</name>
    <message>
        <source>Plans (*.yaml *.yml *.json);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed the file. Replace it with this version?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving drops the file&apos;s comments and writes out its anchors. Save all the same?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan has changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::PlanForm</name>
    <message>
        <source>The key %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::PlanPage</name>
    <message>
        <source>Workloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on disk, and cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on disk, and was loaded again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on disk. Loading it drops your changes here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking programs and devices…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan is ready to run on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workload cannot be tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a workload that is enabled, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::PlanTable</name>
    <message>
        <source>Remove this row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, row %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the other keys as in “optional: true, min_items: 2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is there twice; only the first counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit this under Text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::PlanTextView</name>
    <message>
        <source>The plan as text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::ReportTabs</name>
    <message>
        <source>… and %1 more, which the Markdown lists</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::ResultsModel</name>
    <message>
        <source>%1, with %2 confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasons and caveats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidate&apos;s typical cost against the baseline&apos;s, pair by pair. Lower is always better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solid line is no change and the dashed line is the limit. The scale is stretched near no change.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::ResultsPage</name>
    <message>
        <source>No results yet. Run a plan, or open a past campaign under History.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show every metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by name or verdict</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::ResultsTable</name>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::RowDetails</name>
    <message>
        <source>Ratio of each pair: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interval holds with %1 confidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stopped because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs are within the tolerance; the largest error is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs that are stored but not counted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the selected row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::RowTabs</name>
    <message>
        <source>It took %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not count: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Telemetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::RunPage</name>
    <message>
        <source>Nothing is running. Open or write a plan, then press Run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current run&apos;s log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log of the current run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running quietly: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running in another process: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is drawn until the campaign pauses or ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the first run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished pairs are kept. Resume goes on from here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::StartPage</name>
    <message>
        <source>The consumers of hrx-rs, in pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two programs that print their costs as JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two builds of a Google Benchmark program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep over TIRx kernels on every free GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two builds of llama.cpp on one model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep over models and llama.cpp back ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the candidate faster than the baseline?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two arms and one workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent plans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent campaigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plans, campaign folders, bundles and result files also open when you drop them on this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They take turns until the difference is known within ±1%, or for about ten seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::TelemetryPanel</name>
    <message>
        <source>0: none, 1: power cap, 2: heat or hardware brake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B: a baseline run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C: a candidate run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hatched: a warm-up, or a pair that does not count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU was found, so this is the CPU&apos;s load: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No telemetry was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::Text</name>
    <message>
        <source>give --pairs to judge the timings, --manifest to check the builds, or both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one workload&apos;s entry of a manifest, which is a JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge run records that were collected elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON array or JSON Lines; - is standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of pairs that there must be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workload must improve by 5%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two runtimes are compared: five pairs, and a limit of 1.05</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak memory must fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One workload&apos;s entry, which the builds must match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished pairs are kept. To go on: pairbench resume %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped before anything was run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give the build&apos;s command after --, such as: -- cmake --build build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file exists, and an identity is never overwritten; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the build failed (%1), so no identity was written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the build failed with code %1, so no identity was written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a manifest needs compiler_sha256, which is empty here; give --compiler FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a manifest needs the toolchain&apos;s version, and none was found; give --toolchain COMMAND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The build&apos;s identity is in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build, and record the build&apos;s identity for a manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program that the build makes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write the identity; it must not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder of native libraries that the program runs with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler to hash (default: libloomc.so in the native folder)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command that prints the toolchain&apos;s version, such as &apos;nvcc --version&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the value is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a command; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; --only takes every word after it, so put it last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; see “pairbench %2 --help”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number with a decimal point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the candidate build faster than the baseline? Pairbench runs them in pairs and says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where campaigns are kept (default: $PAIRBENCH_STORE, else the data folder)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End with -- and the command to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown argument “%1” is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no GPU was found; to run without one, add --device cpu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the load of %1 cannot be read (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU unavailable; restore device health before benchmarking: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the primary “%1” is not among the workloads, so nothing can be accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternate the saved binaries of hrx-rs consumers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds the saved binaries and gets the results (default: artifacts/consumer-migration)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds the consumers&apos; checkouts (default: the parent folder)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs for each workload (default: 3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run only these workloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A JSON object of ID to {consumer, arguments}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline&apos;s native libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidate&apos;s native libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qualify the campaign against this manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workload that must improve by 5%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for an idle GPU before each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PCI address or UUID, or cpu (default: the first free GPU)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid workload ID “%1”: it takes A-Z, a-z, digits, _ and -</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid workload description: %1; it takes the keys consumer and arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown consumer in workload %1; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arguments must be a string array: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>workloads must be a nonempty object of ID to {consumer, arguments}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown workloads: [&apos;%1&apos;]; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runtime does not contain %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>qualification requires explicit saved native bundles for both arms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--qualification-manifest requires --primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--primary requires --qualification-manifest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--pairs must be positive, and at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the baseline reported no metric that can be compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>use at least five processes, nine samples, and a positive ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two stream_bench executables of hrx-rs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline&apos;s executable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The candidate&apos;s executable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first pair&apos;s number; an odd one starts with the candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs to run (default: 5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples within each process (default: 31)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit on each ratio of medians (default: 1.05)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 1 when the limit is missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gets one GPU, whatever num_gpus says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is listed twice; only the first is run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no workloads to run: the file lists none under “workloads”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no workloads to run: no kernel&apos;s name holds “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such baseline yet, so nothing is compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no baseline. To make this run the baseline, copy %1 to baseline.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no GPU was found, so the workloads run one at a time, unpinned and unwatched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regressions of %1% or more: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep TIRx kernels over the free GPUs, against a baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernels and configs (default: workloads.yaml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gets runs, logs and reports (default: .tir-bench)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run to compare with (default: baseline.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slowdown that is a regression (default: 1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run only kernels whose name holds this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run&apos;s label (default: the commit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not compare with the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not try each GPU first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit of a probe (default: 60)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not repeat a run that a stranger disturbed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load at which a GPU is in use (default: 10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure again when reference ÷ ours drifts further (default: 3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often to measure again; 0 for never (default: 3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interpreter (default: python3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkout to label the run with (default: the current folder)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of the times, in the baseline too (default: ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 printed no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Python packages are not recorded: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the link %1 cannot be made: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected name|repository|file|size|category|description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such folder; name the one with the GGUF files with --model-dir</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipping %1: it has %2, and the limit is %3 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipping %1: its category is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No models were found: the folder has no .gguf files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No models matched the filters; change --max-size or --category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to resume here; name the folder with --out-dir</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipping %1: it is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no models.conf, so --category leaves out nothing; name one with --models-conf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results are in %1. To compare them with others: pairbench diff OLD NEW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--reps must be 1 or more, and --max-size 0 or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To go on, run the same command with --out-dir %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run llama-bench for every model on every back end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the tests at a depth of 32768 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only models smaller than this, all shards together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these categories of models.conf, such as smoke,moe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repetitions of the standard test (default: 5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds the GGUF files (default: data/models)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The catalogue of models (default: configs/models.conf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gets the logs and the summary; tests that are done there are skipped (default: data/baselines/TIME)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without --out-dir, go on in the newest folder of data/baselines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A llama-bench to run instead of the toolboxes; may be repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--backend takes NAME=COMMAND, such as vulkan=build/bin/llama-bench, not “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two back ends are called “%1”; rename one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No toolbox back ends were found; create one, or give --backend NAME=COMMAND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped before the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give two things to compare, the old one first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--threshold is a percentage of zero or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--format is text, md or json, not “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two campaigns or result files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaigns or result files; OLD defaults to the pinned campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least change that counts (default: 3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to print it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write it to a file, as Markdown or JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare every metric, not only each case&apos;s main one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 1 for a regression, 4 for a failed or missing case, 3 for an unclear one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--unit for the old side alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--unit for the new side alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown value “%1”; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already in the store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn other tools&apos; results into campaigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result files, or folders of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no campaigns in %1 yet. Start one with “pairbench run” or “pairbench compare”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs for each workload, or auto: stop when the answer is known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note that is stored with the campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id, a folder, or latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plan in YAML or JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the plan and print its commands; run nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the baseline as both arms, to measure this machine&apos;s noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two commands without a plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first command, in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second command, in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed number of pairs (default: until ±1% or ten seconds)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject above this cost ratio, such as 1.03</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on after a stop or a crash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List past campaigns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show one campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a campaign&apos;s report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report&apos;s format (default: by the file&apos;s name, else json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to write it (default: standard output)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a campaign&apos;s files, and judge its runs again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bundle, an id, a folder, or latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the devices and their load now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what on this machine would disturb a measurement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign %1 is no longer pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign %1 (%2) is pinned: later sweeps are compared with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a campaign the baseline of later sweeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the pin away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 after %3, because %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reader: %1. Cases: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and %1 more; --json prints them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--unit is not used: %1 states its units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tir-bench files state no unit, so ms is assumed; give another with --unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what a reader makes of a result file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A benchmark&apos;s output; - is standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool that wrote the results (default: auto)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit of tir-bench files, which state none (default: ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot read a file by itself; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a unit of time; give ns, us, ms or s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan is ready to run on %1. Nothing was run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stored in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot create the folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a script wrote this campaign, so it has no checksums to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intact: the checksums match, and the runs give the stored verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs are consistent. The campaign was cut off before its checksums were written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not intact: do not rely on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Pairbench workbench.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plan to edit, or a campaign to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that is a pinned campaign; to go on without it: pairbench pin --remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this campaign has no values to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this campaign is not finished; resume it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the store has another campaign of this name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this campaign is not pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is hidden by a GPU mask in the environment, which Pairbench only ever narrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no device “%1”; the choices are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” changes %2, which Pairbench sets to pin a run to its GPU; choose the GPU with “device”, or add “pin: false”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no usable GPU for a pool; see “pairbench doctor”, or set “device: cpu”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be traced to a physical GPU, so it is left as it is: runs are not pinned, and go one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>workloads that run side by side must be pinned to their GPUs; remove “pin: false”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this folder holds no results in a known layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be the id of a campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this campaign is still running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be copied into the store: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this folder is not one campaign; name a file in it, or import it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than the limit of %1 cases for one campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out, because its probe failed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running on %1; no GPU was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every GPU failed its probe; the logs are in this folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a GPU that is idle and not locked by another Pairbench.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it exited with code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was ended by signal %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it timed out after %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a script needs a first line such as #!/bin/sh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check its working directory and its #! line, which must not end in CRLF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be started (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, saying “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plan has no workload “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can qualify: a manifest needs the wait for an idle device, which is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot pass. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plan changed after the campaign started; restore it, or run a new campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 binary of “%2” changed after the campaign started (%3); restore it, or run a new campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another tool measured these results, so they cannot be run from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a script wrote this campaign, so it can be read but not resumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder “%1” does not exist; create it or correct the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a shell, and none runs; put “env” before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the launcher is missing; it belongs beside Pairbench&apos;s other programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, warm-up %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, pair %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the prepare command failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the check gave no answer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not become idle; execution withheld after %2 on %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device was also used by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device was throttled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run did not write this report; the file is left from before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run did not write this report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a run record: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its time is unknown until a workload has been tried or run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will take %1 to %2 on one device, by how soon the verdict is known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will take about %1 on one device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That goes by %1 of %2 workloads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was changed: its checksum does not match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not among the checksums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run on line %1 does not match its run.json: one of them was changed or lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the journal has no such run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not follow from the runs: they give something else at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checksums detect damage and careless edits, not forgery: whoever changes the runs can compute them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped while the file was being hashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid JSON: nested more than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the choices are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open the GPU&apos;s lock file; set PAIRBENCH_LOCK_DIR to a folder that all users can write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot lock: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 driver does not answer; its GPUs are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AMD and Intel GPUs cannot be listed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU at %1 is of a make that Pairbench cannot read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time was too short for three samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its load cannot be read (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is %1% busy, and no process that can be seen accounts for that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is %1% busy, used by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not offered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>asleep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no permission</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>implausible reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sensor does not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reading yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA GPUs cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA GPU number %1 is left out: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 appeared during the run, and may be the wrapper&apos;s own work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the driver reports pid %1, which cannot be traced from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is attached to the device, and its load cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device&apos;s other users cannot be seen from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an inherited GPU mask could not be resolved, so the run may have used another GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device&apos;s load could not be read throughout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device was busy, and the processes of other users or containers cannot be seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device was busy, but the driver names no process of this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device was busy before the run, and no process that can be seen accounts for that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 printed no version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source changed during the build: another commit was checked out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source changed during the build (%1); if the build writes these files, have git ignore them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the native libraries or the compiler changed during the build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>qualification manifest must be an object keyed by workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>format %1 needs a newer Pairbench; this one reads format %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>manifest workloads must exactly match the selected campaign, including controls (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no entry for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not selected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State the build&apos;s variables, even if there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both arms must be built with the same variables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manifest has %1, and the build is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arm has no runtime folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runtime folder holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both arms must be built with the same toolchain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In an application comparison this may not differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a runtime comparison this may not differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose application or runtime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report has changed; its hash is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not say “passed”: true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is about another binary (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was checked against another oracle (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a build&apos;s identity; “pairbench capture-build” writes one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this folder has no *.so file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a quality report: it has no key “passed”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report does not vouch for this build: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, where the first run has “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 bytes, where the first run has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %1 bytes are no whole number of %2 values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not text; give the tolerance a format, such as f32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value on line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file&apos;s name is not UTF-8; rename it, or have git ignore it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a git checkout is needed here (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the checkout has no commit yet; make one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU&apos;s governor is %1, so its clock follows the load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run: sudo cpupower frequency-set -g performance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU boost is on, so the clock depends on the temperature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For changes under about 2%, turn it off in the firmware or under /sys/devices/system/cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine runs on its battery, which lowers power limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a virtual machine; its neighbours cannot be seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure its noise with: pairbench run PLAN --same-build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a container, so processes outside it cannot be seen or told from ours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start it with the host&apos;s process namespace, as with --pid=host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in use by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End that work, or wait for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2% busy, and no process that can be seen accounts for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for other users&apos; jobs. If the sensor is stuck, set attest_idle in the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load of %1 cannot be read (%2), so it never counts as idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its driver and your permissions, or set attest_idle in the plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being throttled by heat or its power supply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its fans, airflow and power cables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 also draws the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close browsers and videos, or use a GPU with no monitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other users&apos; work on %1 cannot be seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserve the GPU, or run Pairbench as root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processes are stalling for lack of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free memory before you measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be traced to a physical GPU, so runs are not pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset it and use the plan&apos;s device key, or name the GPU by its UUID.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the driver, and your access to its device files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bundle needs a regular file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name a file inside {output_dir}, such as result.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a condition needs a “file”, or the workload needs “reader: json”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a JSON Pointer, such as /results/0/time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected auto, cpu, pool, or GPUs by PCI address or UUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected keys with values, such as {name: value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key “%1”; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put quotes around a placeholder: &quot;{%1}&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a single value; put quotes around text that holds a colon or a bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is missing; write &quot;&quot; for empty text, and null in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key is required; add it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number here; use a decimal point and no separators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, not “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, not “%3”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected true or false, not “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{%1} is a built-in placeholder; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a variable&apos;s name takes letters, digits and _, and starts with no digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an arm has a variable of this name too; rename one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this folder must be the same in every run; remove the run&apos;s placeholders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a command for each arm needs the plan&apos;s key “arms”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a command is required, such as ./bench --size 1024</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write an environment variable as NAME: value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list is empty, so nothing would run; give at least one value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plan expands to more than %1 workloads; split it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a limit is a ratio: 1.03 allows 3% more, and 0.95 asks for 5% less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name with * reads every key that it matches, so it takes no path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a valid regular expression: %1, at character %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairbench measures “%1” itself; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say which way is better for a rate: add “better: higher”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key needs “reader: json”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key needs “reader: regex”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reader knows this; only a user counter takes “name”, “better” and “unit”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only an entry with a “path” or a “pattern” can set this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a unit of time: ns, us, ms or s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key needs “reader: tir-bench”; other units belong in an entry of “metrics”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the metric “%1” is defined twice; give each its own name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the regex reader needs an entry with a pattern, such as {name: time, pattern: &apos;took (\S+) ms&apos;, unit: ms}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than %1 values, counting those that aliases repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value holds a NUL character, which no command can take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a key must be plain text; put quotes around a value that starts with {</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key “%1” already stands on line %2; remove one of the two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the placeholders expand past the limit of %1 characters or %2 replacements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{runtime} needs the key “runtime” in the arm “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown placeholder {%1} under the arm “%2” (write {{%1}} for the text itself); %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>variables refer to each other without end: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this version of Pairbench does not support “%1”; remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the arm “%1” is missing; write “%1: {}” if it needs no settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected “auto” or a whole number from 1 to %1, not “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“rule: %1” needs a fixed number of pairs, such as 5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is more than max_pairs (%1); lower it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no workload “%1”; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs a plan with arms; add “arms: {baseline: {}, candidate: {}}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a plan; a plan starts with a key such as “workloads:”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a manifest is about two builds, so the plan needs “arms”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this belongs to no run; remove the run&apos;s placeholders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the secret %1 was not stored, and the plan&apos;s file no longer supplies it; set it in the environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a shell, and none runs; write: sh -c %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the quote %1 is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this key is for a sweep, and the plan has “arms”; remove one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an id takes A-Z, a-z, digits, _ and -, and starts with a letter or a digit; use “title” for free text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name files inside {output_dir}, such as result.bin or *.png</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>say how far a number may be off, such as {absolute: 1e-6, relative: 1e-4}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plan needs a list of workloads, such as [{id: first, command: ./bench}]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id “%1” is longer than %2 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id “%1” is already taken by %2; change an id or a matrix value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every workload is switched off; enable one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an alias refers to the value that holds it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“&lt;&lt;” takes a map or a list of maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>indent with spaces, not tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put quotes around a value that holds a {placeholder}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put text with backslashes in single quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check the indentation, brackets and quotes here and just above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second YAML document starts here; a plan is one document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not valid YAML (%1); %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot start the launcher, which belongs beside Pairbench&apos;s other programs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the launcher ended unexpectedly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program “%1” does not exist; build it or correct the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a folder or a device, not a program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not executable; run chmod +x on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH; for the file in this folder, write ./%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH, which is “%2”; no shell expands it, so write out its folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH; in a list, each argument is an item of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH; install it or give its path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3; start the path with {plan_dir}/</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave no answer: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is %1, not a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is %1, not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is %1, less than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is %1, more than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is %1, not a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has %1 items, fewer than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has %1 items, more than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected run records: a JSON array of objects, or one object on each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a run record, which is a JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last JSON object is cut off or not valid (a decimal comma, perhaps): %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no JSON object was found in the output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, which is ambiguous; make the program print plain numbers (LC_ALL=C), or set decimal_separator to match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must be a finite number above zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” appears twice in one run; make the names of the cases unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is absent: nothing in the output matches %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output holds none of the workload&apos;s metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pattern of “%1” matches more than %2 cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was printed as a rate; say which way is better, with “better: higher”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these estimates are relative changes, not times; read new/estimates.json instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Google Benchmark&apos;s JSON version %1 is unknown; this Pairbench reads version 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a signal ended it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON that starts on line %1 is cut off or mixed with other output, so rows may be missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row on line %1 has %2 cells, but its table has %3 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvbench&apos;s JSON version %1 is unknown; this Pairbench reads up to version 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the test raised an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no implementation was timed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to read: it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown layout for the reader %1; it looks like the output of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown layout or version: the reader %1 found none of its results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown layout or version: no reader found results (tried %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the results are larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is nested more than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output of %1 has a header but no rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the benchmark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 appears more than once under the same key (a duplicate), so it cannot be matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than the limit of %1 different metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its value is “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio and change are costs, pair by pair: lower is better, also for rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Campaign %1, judged by the rule “%2” of method %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other processes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heat or brake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of a core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logical CPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Governor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UUID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that Pairbench can see would disturb a measurement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These could disturb a measurement:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regressions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Improvements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past the threshold, but the samples scatter too much to tell these from no change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System changes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference ÷ ours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above 1, ours is faster than the reference; a fall is a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Old: %1. New: %2. The threshold is ±%3%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comparison is unpaired: whatever changed on the machine in between is part of each difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two do not record the same facts about the system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recorded system state is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recorded system state has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 warm-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 run of pair %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Beyond the tolerance: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change is too near the limit for more pairs to help; lower the noise or move the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow about %1 more (pairs, max_pairs or max_seconds), or lower the noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>latency target not met</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost changed by %1; the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Improve the candidate, or change the limit if this cost is agreed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>improvement not consistent across pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of %2 pairs were faster; a primary needs two thirds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run more pairs on a quiet machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requires at least %1 process pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comparison cannot be judged on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set pairs to %1 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not enough pairs to decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data do not show on which side of the limit (%1) the change lies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More pairs are due after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the campaign has stopped, resume it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed execution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its logs are in the campaign&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave no valid measurement: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare its stdout.log with the workload&apos;s reader and metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>correctness check failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed its check: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See check.stdout.log and check.stderr.log in the run&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>captured outputs differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” differs between the arms, or only one of them wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix the candidate, or allow for the difference with tolerance or a check command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>captured outputs differ: not deterministic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is non-deterministic: “%2” differs between its own runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix its seed, set a tolerance or a check command, or leave the file out of outputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case missing from one arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing from the %2 in %3 of %4 pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make both arms report the same cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>units differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” came in units that cannot be converted: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make every run report the same quantity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>metrics entry matches nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry “%1” matches nothing that was measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct its name or case, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>build changed during the campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1&apos;s files changed between runs: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the build to a place where nothing rebuilds it, and run again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong library loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saved library not loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 loads %2, not the library that was saved with it, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link it with a RUNPATH of $ORIGIN, or set LD_LIBRARY_PATH in the arm&apos;s env.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manifest does not hold: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the builds that it describes, or fill it in again on the Manifest page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing or failed numerical qualification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quality report does not vouch for its build: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1&apos;s quality report does not vouch for it: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check this binary against the manifest&apos;s oracle, and name that report.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exclusive device use not established</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A manifest needs every run to start on an idle device and stay undisturbed; for %1 that is not shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set wait_for_idle: true and on_disturbed: retry; for the consumers command, add --exclusive-device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device did not become idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was withheld: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the device, or raise idle_timeout_seconds or idle_percent. If its sensor is at fault, set attest_idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 attempts at one pair were voided; the last time, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserve the device, or raise retries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throttled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 attempts at one pair were voided; the last time, the device was throttled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Improve its cooling, or let it rest with a prepare command such as sleep 30.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pairs repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voided and repeated: %1; the last time, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They do not count; reserving the device saves their time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other work used the device in %1 that count: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End that work, or set on_disturbed: retry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exclusivity unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, exclusivity unknown: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserve the device; pairbench doctor says what hides its users.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idleness attested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That the device was idle is attested by the plan, not measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove attest_idle once the sensor works.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device was throttled in %1 that count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device was throttled only under the %1 (%2), which may be the cause, so those runs count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare power and temperature in the telemetry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power cap in one arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the %1 reached the device&apos;s power cap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result may differ under another power limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no GPU activity seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 of the %2 there was no GPU activity seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the build uses this GPU, or set device: cpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU use unobserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU use is unobserved: the runs were too short for the sensor, or it gave no reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make each run last a second or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interval contains the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interval contains the limit (%1), so the median may be on the wrong side of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run more pairs, or use rule: confidence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost drifted by %1 from the first pair to the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairing cancels most drift; add warmup_runs, or check cooling and other load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>order effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an order effect: running second changes an arm&apos;s cost by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternating cancels it; a prepare command that pauses or clears caches removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow first pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first pair was slow: it cost %1 more than the others, and still counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If cold starts are not what you measure, add warmup_runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outliers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outliers: %1 cost far more than usual, by up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The estimate resists them; look for other load on the machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outliers in one arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outliers in the %1 only: %2 cost up to %3 more than usual, which the typical ratio does not show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise min_pairs to see whether that arm causes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two modes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1&apos;s runs fall into two modes, %2 apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin clocks, CPUs and memory placement, and raise min_pairs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coarse values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values are coarse: they move in steps of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print more digits, or do more work in each run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>constant values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The values are constant: each arm gave the same number in every run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That suits a count; for a time, check that it is measured, and printed with enough digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both arms ran the same build, with the same arguments and environment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If they should differ, check their paths, or name the files that differ under identity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>precision not reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The interval is ±%1, wider than the ±%2 that was asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow more pairs or more time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outputs not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run wrote a file that matches %1, so outputs were not checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have the command write its result into {output_dir}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pairs ran on different devices (%1), as can happen after a resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ratio is of one device, but the absolute values are mixed; run it again for those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gate laxer than the contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a manifest, but its limit is %1, where the contract allows %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a manifest, but its timing is not judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove its “role” and “limit”, unless this is agreed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a case failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a %1 run, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix the case, or give it “role: info” under metrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that gave no value (%1): %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is known about them; the run&apos;s log has the details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measured again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference ÷ ours drifted by more than %1, so the value is the median of %2 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other repeats failed; see the uncounted runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first run is kept beside them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeats failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference ÷ ours drifted, and all %1 repeats failed (%2), so the value is unconfirmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the uncounted runs, and run it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>log truncated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The middle of a log was left out in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print less, or raise max_log_bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>processes left behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 the command left processes behind; they were ended, and their work was not timed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the command wait for what it starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ marks the best value of a line. The columns were not run in pairs, so a small lead proves nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 times faster (a change of %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 slower (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 faster (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 worse (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 better (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same build in both arms. %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the limit is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outputs checked in %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>geometric mean %1 over %2 of %3 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (without %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 measured %2 in %3, too few for an interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 measured %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shows no difference beyond ±%2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not finished: %1 of %2 workloads are done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid: the plan requires a primary workload, and none was run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inconclusive: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workloads: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 caveat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 caveats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outputs identical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outputs within tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outputs differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outputs checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a check failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outputs judged by quality reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>executable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrapper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>working directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arms differ in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ran the number of pairs that was set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the verdict was known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the interval was narrow enough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it reached max_pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it reached max_seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a run failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>noise is %1 a pair, so %2 can resolve a change of about %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit of %1 is out of reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit of %1 costs about %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be moved to the trash, so it was kept: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bundle cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bundle unpacks to more than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bundle has more than the limit of %1 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bundle names a file outside itself: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this campaign was written by a newer Pairbench (%1); open it with that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the frozen plan changed after the campaign started; restore it, or run a new campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the frozen manifest changed after the campaign started; restore it, or run a new campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a campaign&apos;s folder: it has no campaign.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a hash and the name of a file of the campaign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the journal is damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another process is running this campaign; wait for it, or stop it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the store cannot be written (%1); choose another with --store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot move this folder to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file is part of a campaign, and is never overwritten; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot make a link: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no campaign is pinned; pin one with “pairbench pin”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this store has no campaigns yet; run one, or choose a store with --store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no campaign “%1”; give an id from “pairbench list”, a folder, or latest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the units differ: %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two sides disagree on which way is better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one side&apos;s value is not above zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times differ about a thousandfold (1000×), so one side is probably in another unit than was assumed. tir-bench files state none: give it with --unit, --old-unit or --new-unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several rows have this key, so it cannot be matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intervals from a tool&apos;s own repetitions leave out what varies from one start of it to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two have no case in common, so nothing was compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 run of pair %2 of “%3” is out of turn: a line is missing or repeated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose two campaigns or result files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also select two campaigns under History.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>★ primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>☆ choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the first run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>identical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within the tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run wrote a file that matches the workload&apos;s “outputs”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::TrialDialog</name>
    <message>
        <source>Running…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try once: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works, and took %1. One try shows no difference reliably, and is not stored.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::ValueEditor</name>
    <message>
        <source>Browse (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A F&amp;older…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit this under Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::WorkloadForms</name>
    <message>
        <source>The exact commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as {bin}/bench --size 1024</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command of its own for each arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the plan&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrapper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>words before the command, such as numactl -N 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an untimed command before each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact commands appear here while the workload is enabled and the plan has no errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>values with commas between; each combination is a workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value; commands use it as {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names of environment variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wall times the whole command; json and regex read the metrics below; auto and the others read a benchmark tool&apos;s output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A control must not get worse, a primary must improve, and info gates nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cost ratio: 1.03, or 0.95 for a primary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output.*: files in {output_dir} that must be identical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format of the numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How outputs are read under a tolerance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by the file&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a correctness command after each run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of the build</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the executable; name a script or a wrapped program here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm-up runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeout (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest log (bytes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name for the records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a sweep, such as {model}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in a sweep, such as {backend}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit of tir-bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its files state no unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the program prints it, for the regex reader.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read only lines that are JSON alone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::WorkloadsEditor</name>
    <message>
        <source>Workloads; a tick enables one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defaults for all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no id)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pairbench::ZoomableChart</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move &amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag or Ctrl+wheel to zoom; right-click to show all or to save the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart was not saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
