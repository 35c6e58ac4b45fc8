<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>pairbench::AnnotationEditor</name>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What a reader should know; reports show it</source>
        <translation>读者应了解的信息；会显示在报告中</translation>
    </message>
    <message>
        <source>The note was not saved</source>
        <translation>备注未保存</translation>
    </message>
</context>
<context>
    <name>pairbench::ArmsSection</name>
    <message>
        <source>Goal, matrix, environments and wrappers</source>
        <translation>目标、矩阵、环境和包装命令</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Git revisions</source>
        <translation>Git 修订版</translation>
    </message>
    <message>
        <source>Best of settings</source>
        <translation>最佳设置</translation>
    </message>
    <message>
        <source>Just one build</source>
        <translation>仅一个构建</translation>
    </message>
    <message>
        <source>where the other arm left the main branch</source>
        <translation>另一比较方离开主分支的位置</translation>
    </message>
    <message>
        <source>with uncommitted edits</source>
        <translation>含未提交的修改</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版本</translation>
    </message>
    <message>
        <source>a path, a value, or [two, words]</source>
        <translation>路径、值或 [两个, 词]</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>The arm&apos;s name</source>
        <translation>比较方名称</translation>
    </message>
    <message>
        <source>That name is taken, or has more than letters, digits, _ and -.</source>
        <translation>该名称已被占用，或含有字母、数字、_ 和 - 以外的字符。</translation>
    </message>
    <message>
        <source>Add another</source>
        <translation>再添加一个</translation>
    </message>
    <message>
        <source>Add a variable…</source>
        <translation>添加变量…</translation>
    </message>
    <message>
        <source>Add a variable</source>
        <translation>添加变量</translation>
    </message>
    <message>
        <source>Its name, which a command writes in braces:</source>
        <translation>变量名，命令中写在花括号里：</translation>
    </message>
</context>
<context>
    <name>pairbench::BisectView</name>
    <message>
        <source>Commits left: %1</source>
        <translation>剩余提交：%1</translation>
    </message>
    <message>
        <source>Which commit changed it?</source>
        <translation>是哪个提交改变了它？</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>晚于</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>a slowdown</source>
        <translation>变慢</translation>
    </message>
    <message>
        <source>a gain</source>
        <translation>变快</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>the one that changed most</source>
        <translation>变化最大的那个</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>all; or such as BM_Sort/*</source>
        <translation>全部；或如 BM_Sort/*</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>those that the plan gates</source>
        <translation>计划设有限值的指标</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>&amp;Bisect</source>
        <translation>二分查找(&amp;B)</translation>
    </message>
    <message>
        <source>Steps of the bisection</source>
        <translation>二分查找的步骤</translation>
    </message>
    <message>
        <source>Find the commit</source>
        <translation>查找提交</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Why? Find the Function</source>
        <translation>查找函数(&amp;W)</translation>
    </message>
</context>
<context>
    <name>pairbench::CampaignForms</name>
    <message>
        <source>Name, stopping and judging</source>
        <translation>名称、停止和判定</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>SSH and Slurm</source>
        <translation>SSH 和 Slurm</translation>
    </message>
    <message>
        <source>Shared variables, set-up, secrets and inputs</source>
        <translation>共享变量、准备、机密和输入</translation>
    </message>
</context>
<context>
    <name>pairbench::CampaignView</name>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>继续(&amp;U)</translation>
    </message>
    <message>
        <source>A&amp;dd Pairs…</source>
        <translation>添加配对(&amp;D)…</translation>
    </message>
    <message>
        <source>Find the &amp;Commit</source>
        <translation>查找提交(&amp;C)</translation>
    </message>
    <message>
        <source>Run &amp;Only This</source>
        <translation>仅运行此项(&amp;O)</translation>
    </message>
    <message>
        <source>Run &amp;Again</source>
        <translation>再次运行(&amp;A)</translation>
    </message>
    <message>
        <source>The selected row&apos;s workload, as a new campaign</source>
        <translation>将所选行的工作负载作为新的测试活动运行</translation>
    </message>
    <message>
        <source>The plan and the commits as they were, as a new campaign</source>
        <translation>按原来的计划和提交作为新的测试活动运行</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间线(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>It is on the clipboard.</source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Copy for a Pull &amp;Request</source>
        <translation>复制用于拉取请求(&amp;R)</translation>
    </message>
    <message>
        <source>Copy Its Co&amp;mmands</source>
        <translation>复制其命令(&amp;M)</translation>
    </message>
    <message>
        <source>Open Its P&amp;lan</source>
        <translation>打开其计划(&amp;L)</translation>
    </message>
    <message>
        <source>Label and &amp;Note</source>
        <translation>标签和备注(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;in as Baseline</source>
        <translation>固定为基线(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>校验(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Fetch Its Large Outputs</source>
        <translation>获取其大型输出(&amp;F)</translation>
    </message>
    <message>
        <source>Move to the Tras&amp;h</source>
        <translation>移到回收站(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Go On</source>
        <translation>继续(&amp;G)</translation>
    </message>
    <message>
        <source>Retr&amp;y This</source>
        <translation>重试此项(&amp;Y)</translation>
    </message>
    <message>
        <source>The plan has changed</source>
        <translation>计划已更改</translation>
    </message>
    <message>
        <source>%1 has changed since this campaign. Run the old plan all the same, or open the new one?</source>
        <translation>%1 在此测试活动之后已更改。仍然运行旧计划，还是打开新计划？</translation>
    </message>
    <message>
        <source>Where is this plan&apos;s folder on this machine?</source>
        <translation>此计划的文件夹在本机的什么位置？</translation>
    </message>
    <message>
        <source>The pin was not changed</source>
        <translation>固定状态未更改</translation>
    </message>
    <message>
        <source>✔ Its files are intact, and its verdict follows from its runs.</source>
        <translation>✔ 其文件完好，结论与其运行记录一致。</translation>
    </message>
    <message>
        <source>The campaign is not intact</source>
        <translation>测试活动不完好</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move “%1” to the trash?</source>
        <translation>将“%1”移到回收站？</translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation>未能全部删除</translation>
    </message>
    <message>
        <source>Queued: %1</source>
        <translation>排队中：%1</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>测试活动(&amp;C)</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Checking programs and devices…</source>
        <translation>正在检查程序和设备…</translation>
    </message>
    <message>
        <source>It waits in the queue.</source>
        <translation>正在队列中等待。</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>未运行任何内容。</translation>
    </message>
    <message>
        <source>Running quietly: %1</source>
        <translation>正在安静运行：%1</translation>
    </message>
    <message>
        <source>Paused: %1</source>
        <translation>已暂停：%1</translation>
    </message>
    <message>
        <source>Running: %1</source>
        <translation>正在运行：%1</translation>
    </message>
    <message>
        <source>Running in another process: %1</source>
        <translation>正在另一个进程中运行：%1</translation>
    </message>
    <message>
        <source>Nothing is drawn until the campaign pauses or ends.</source>
        <translation>测试活动暂停或结束之前不会绘制任何内容。</translation>
    </message>
    <message>
        <source>&amp;Why? Find the Function</source>
        <translation>查找函数(&amp;W)</translation>
    </message>
    <message>
        <source>Find the function: %1</source>
        <translation>查找函数：%1</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
</context>
<context>
    <name>pairbench::ClosingChart</name>
    <message>
        <source>The interval, pair by pair</source>
        <translation>逐对的区间</translation>
    </message>
</context>
<context>
    <name>pairbench::DestinationBar</name>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>this machine, or an SSH host</source>
        <translation>本机，或一台 SSH 主机</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>运行于</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>a GPU, else the CPU</source>
        <translation>GPU，否则用 CPU</translation>
    </message>
    <message>
        <source>every free GPU</source>
        <translation>所有空闲 GPU</translation>
    </message>
    <message>
        <source>CPU: %1</source>
        <translation>CPU：%1</translation>
    </message>
</context>
<context>
    <name>pairbench::DevicesPanel</name>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>Looking at this machine…</source>
        <translation>正在检查本机…</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>The GPU to test</source>
        <translation>要测试的 GPU</translation>
    </message>
    <message>
        <source>Checks in under a minute that sensors, pins and verdicts work on the GPU.</source>
        <translation>在一分钟内检查传感器、绑定和判定在该 GPU 上是否正常。</translation>
    </message>
    <message>
        <source>No GPU was found.</source>
        <translation>未找到 GPU。</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Self-test…</source>
        <translation>自检…</translation>
    </message>
</context>
<context>
    <name>pairbench::DiffView</name>
    <message>
        <source>&amp;Comparison</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Every metric</source>
        <translation>全部指标</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>Unpaired comparison</source>
        <translation>非配对比较</translation>
    </message>
    <message>
        <source>&amp;Measure These in Pairs</source>
        <translation>成对测量这两者(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Copy as Markdown</source>
        <translation>复制为 Markdown(&amp;C)</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>旧</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>Choose a campaign or a file</source>
        <translation>选择测试活动或文件</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Choose a result file</source>
        <translation>选择结果文件</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Unit of a file that states none</source>
        <translation>未注明单位的文件的单位</translation>
    </message>
</context>
<context>
    <name>pairbench::EntryForm</name>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>application: the source may differ; libraries and compiler may not</source>
        <translation>application：源码可以不同；库和编译器不可以</translation>
    </message>
    <message>
        <source>runtime: libraries and compiler may differ; the source may not</source>
        <translation>runtime：库和编译器可以不同；源码不可以</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>what is run</source>
        <translation>运行的内容</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>a name or a hash, or “none”</source>
        <translation>名称、哈希或“none”</translation>
    </message>
    <message>
        <source>Timed scope</source>
        <translation>计时范围</translation>
    </message>
    <message>
        <source>such as: kernel only</source>
        <translation>如：仅内核</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>a name or a hash</source>
        <translation>名称或哈希</translation>
    </message>
    <message>
        <source>Cache state</source>
        <translation>缓存状态</translation>
    </message>
    <message>
        <source>such as: warm</source>
        <translation>如：已预热</translation>
    </message>
    <message>
        <source>Allocation</source>
        <translation>内存分配</translation>
    </message>
    <message>
        <source>such as: preallocated</source>
        <translation>如：预先分配</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Fill with a file&apos;s hash…</source>
        <translation>用文件的哈希填写…</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订版本</translation>
    </message>
    <message>
        <source>from a checkout</source>
        <translation>来自工作副本</translation>
    </message>
    <message>
        <source>Source tree</source>
        <translation>源码树</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>from a binary</source>
        <translation>来自二进制文件</translation>
    </message>
    <message>
        <source>Native libraries</source>
        <translation>原生库</translation>
    </message>
    <message>
        <source>from a runtime folder, if there is one</source>
        <translation>来自运行时文件夹（如有）</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>from a compiler</source>
        <translation>来自编译器</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>Rust toolchain</source>
        <translation>Rust 工具链</translation>
    </message>
    <message>
        <source>will do instead of the toolchain</source>
        <translation>可代替工具链</translation>
    </message>
    <message>
        <source>Build variables</source>
        <translation>构建变量</translation>
    </message>
    <message>
        <source>NAME=value on each line, if there are any</source>
        <translation>每行一个 NAME=值（如有）</translation>
    </message>
    <message>
        <source>Quality report</source>
        <translation>质量报告</translation>
    </message>
    <message>
        <source>from a quality report</source>
        <translation>来自质量报告</translation>
    </message>
    <message>
        <source>Report&apos;s hash</source>
        <translation>报告的哈希</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Fill the Baseline From</source>
        <translation>填写基线，来源</translation>
    </message>
    <message>
        <source>Fill the Candidate From</source>
        <translation>填写候选，来源</translation>
    </message>
    <message>
        <source>A Captured Identity…</source>
        <translation>已记录的标识…</translation>
    </message>
    <message>
        <source>A Binary…</source>
        <translation>二进制文件…</translation>
    </message>
    <message>
        <source>A Runtime Folder…</source>
        <translation>运行时文件夹…</translation>
    </message>
    <message>
        <source>A Compiler…</source>
        <translation>编译器…</translation>
    </message>
    <message>
        <source>A Checkout…</source>
        <translation>工作副本…</translation>
    </message>
    <message>
        <source>A Quality Report…</source>
        <translation>质量报告…</translation>
    </message>
    <message>
        <source>Hash a file</source>
        <translation>计算文件哈希</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Nothing was filled in</source>
        <translation>未填写任何内容</translation>
    </message>
    <message>
        <source>Checked against</source>
        <translation>核对依据</translation>
    </message>
    <message>
        <source>filled in from the check</source>
        <translation>根据检查命令填写</translation>
    </message>
    <message>
        <source>filled in from the device</source>
        <translation>根据设备填写</translation>
    </message>
</context>
<context>
    <name>pairbench::ErrorLabel</name>
    <message>
        <source>… and %1 more</source>
        <translation>… 另有 %1 项</translation>
    </message>
</context>
<context>
    <name>pairbench::ExportDialog</name>
    <message>
        <source>Export results</source>
        <translation>导出结果</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>What it will write</source>
        <translation>将写入的内容</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>A zip file with the plan, the manifest, every run with its logs, the telemetry, an HTML report and checksums.</source>
        <translation>一个 zip 文件，包含计划、清单、每次运行及其日志、遥测数据、HTML 报告和校验和。</translation>
    </message>
    <message>
        <source>A browser also shows its charts.</source>
        <translation>浏览器中还会显示图表。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
</context>
<context>
    <name>pairbench::ExtendDialog</name>
    <message>
        <source>Add pairs</source>
        <translation>添加配对</translation>
    </message>
    <message>
        <source>Only what is undecided gets more pairs, and only until it is decided.</source>
        <translation>只有尚未判定的部分会增加配对，判定后即停止。</translation>
    </message>
    <message>
        <source>About %1 more (%2) should do.</source>
        <translation>再增加约 %1（%2）应该就够了。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>all; or such as BM_Sort/*</source>
        <translation>全部；或如 BM_Sort/*</translation>
    </message>
    <message>
        <source>Pairs, at most</source>
        <translation>配对数上限</translation>
    </message>
    <message>
        <source>Seconds a workload</source>
        <translation>每个工作负载的秒数</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>用例</translation>
    </message>
</context>
<context>
    <name>pairbench::FlameGraph</name>
    <message>
        <source>Flame graph: red costs more, green less, and grey is noise</source>
        <translation>火焰图：红色表示开销增加，绿色表示减少，灰色表示噪声</translation>
    </message>
</context>
<context>
    <name>pairbench::GitForm</name>
    <message>
        <source>Clear the cache</source>
        <translation>清空缓存</translation>
    </message>
    <message>
        <source>Repository, kept files and cache</source>
        <translation>仓库、保留的文件和缓存</translation>
    </message>
</context>
<context>
    <name>pairbench::IdentityView</name>
    <message>
        <source>Nothing that was recorded differs between the arms.</source>
        <translation>双方已记录的内容没有差异。</translation>
    </message>
    <message>
        <source>What differs between the arms</source>
        <translation>双方的差异</translation>
    </message>
    <message>
        <source>executable</source>
        <translation>可执行文件</translation>
    </message>
    <message>
        <source>libraries</source>
        <translation>库</translation>
    </message>
    <message>
        <source>not known, as for a script or behind a wrapper</source>
        <translation>未知，例如脚本或经包装命令运行时</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Identity of the selected row&apos;s builds</source>
        <translation>所选行的构建标识</translation>
    </message>
    <message>
        <source>package %1</source>
        <translation>软件包 %1</translation>
    </message>
</context>
<context>
    <name>pairbench::Inspector</name>
    <message>
        <source>It took %1 on %2.</source>
        <translation>在 %2 上用时 %1。</translation>
    </message>
    <message>
        <source>It does not count: %1.</source>
        <translation>不计入：%1。</translation>
    </message>
    <message>
        <source>The reference&apos;s log</source>
        <translation>参照方的日志</translation>
    </message>
    <message>
        <source>The run&apos;s log</source>
        <translation>该次运行的日志</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Open its folder</source>
        <translation>打开所在文件夹</translation>
    </message>
</context>
<context>
    <name>pairbench::Library</name>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Search campaigns</source>
        <translation>搜索测试活动</translation>
    </message>
    <message>
        <source>Reading the campaigns…</source>
        <translation>正在读取测试活动…</translation>
    </message>
    <message>
        <source>Compare these two</source>
        <translation>比较这两个</translation>
    </message>
    <message>
        <source>New comparison</source>
        <translation>新建比较</translation>
    </message>
    <message>
        <source>By name, label, note, commit, date or verdict</source>
        <translation>按名称、标签、备注、提交、日期或结论</translation>
    </message>
    <message>
        <source>Plans and campaigns</source>
        <translation>计划和测试活动</translation>
    </message>
    <message>
        <source>Move to the Tras&amp;h</source>
        <translation>移到回收站(&amp;H)</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>%1 more…</source>
        <translation>还有 %1 个…</translation>
    </message>
    <message>
        <source>Your campaigns will be listed here.</source>
        <translation>您的测试活动将列在这里。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Move the selected campaigns (%1) to the trash?</source>
        <translation>将所选测试活动（%1 个）移到回收站？</translation>
    </message>
    <message>
        <source>Not everything was deleted</source>
        <translation>未能全部删除</translation>
    </message>
</context>
<context>
    <name>pairbench::LivePanel</name>
    <message>
        <source>The current run&apos;s log</source>
        <translation>当前运行的日志</translation>
    </message>
    <message>
        <source>Slurm tasks</source>
        <translation>Slurm 任务</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Waiting for the first run…</source>
        <translation>正在等待第一次运行…</translation>
    </message>
    <message>
        <source>The logs are copied from %1 when the campaign stops or ends.</source>
        <translation>测试活动停止或结束时，将从 %1 复制日志。</translation>
    </message>
</context>
<context>
    <name>pairbench::LoadButton</name>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>The devices, and what would disturb a measurement</source>
        <translation>各设备，以及会干扰测量的因素</translation>
    </message>
</context>
<context>
    <name>pairbench::LogView</name>
    <message>
        <source>Nothing was printed.</source>
        <translation>没有任何输出。</translation>
    </message>
</context>
<context>
    <name>pairbench::MainWindow</name>
    <message>
        <source>Import results</source>
        <translation>导入结果</translation>
    </message>
    <message>
        <source>%1[*] – Pairbench</source>
        <translation>%1[*] – Pairbench</translation>
    </message>
    <message>
        <source>A campaign is running</source>
        <translation>测试活动正在运行</translation>
    </message>
    <message>
        <source>It has work that is running or queued. Stop that first.</source>
        <translation>它还有正在运行或排队的工作。请先停止。</translation>
    </message>
    <message>
        <source>Quit? It goes on without this window, and Resume follows it again.</source>
        <translation>退出？它会在没有此窗口的情况下继续，“继续”可重新跟踪它。</translation>
    </message>
    <message>
        <source>Stop it and quit? Finished pairs are kept, and it can be resumed.</source>
        <translation>停止并退出？已完成的配对会保留，之后可以继续。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New Comparison</source>
        <translation>新建比较(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open a Plan…</source>
        <translation>打开计划(&amp;O)…</translation>
    </message>
    <message>
        <source>Open plan</source>
        <translation>打开计划</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Import Results…</source>
        <translation>导入结果(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a &amp;Folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Compare &amp;Two Results…</source>
        <translation>比较两个结果(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Search Campaigns</source>
        <translation>搜索测试活动(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go to the Document</source>
        <translation>转到文档(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Quiet Mode: Draw Nothing While It Runs</source>
        <translation>安静模式：运行时不绘制(&amp;Q)</translation>
    </message>
    <message>
        <source>The &amp;Desktop&apos;s Colours</source>
        <translation>跟随桌面配色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>Dar&amp;k</source>
        <translation>深色(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Pairbench</source>
        <translation>关于 Pairbench(&amp;A)</translation>
    </message>
    <message>
        <source>About Pairbench</source>
        <translation>关于 Pairbench</translation>
    </message>
    <message>
        <source>Pairbench %1 runs a baseline and a candidate in alternating pairs, and says whether the candidate is faster. It is free software under the GNU GPL, version 3.

The translations were made by a language model.</source>
        <translation>Pairbench %1 成对交替运行基线和候选版本，并判断候选版本是否更快。它是遵循 GNU GPL 第 3 版的自由软件。

译文由语言模型生成。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>pairbench::ManifestSection</name>
    <message>
        <source>Run once, and fill in the rest</source>
        <translation>运行一次并填写其余内容</translation>
    </message>
    <message>
        <source>Press it again after each new build.</source>
        <translation>每次重新构建后请再按一次。</translation>
    </message>
    <message>
        <source>Each workload&apos;s entry</source>
        <translation>各工作负载的条目</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>A manifest says which builds and conditions a verdict is about, so that a reviewer can check it.</source>
        <translation>清单说明结论针对哪些构建和条件，以便评审者核对。</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>such as cc or nvcc</source>
        <translation>例如 cc 或 nvcc</translation>
    </message>
    <message>
        <source>Source of the %1</source>
        <translation>%1的源代码</translation>
    </message>
    <message>
        <source>the git checkout that it was built from</source>
        <translation>构建所用的 git 检出目录</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>It differs by workload. What you type here replaces all.</source>
        <translation>各工作负载的值不同。在此输入的内容将替换全部。</translation>
    </message>
    <message>
        <source>✔ It is complete. A campaign checks it against the builds that run.</source>
        <translation>✔ 已完整。测试活动会对照实际运行的构建核对它。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>complete</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>%1 open</source>
        <translation>%1 项待填</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Filling in the manifest</source>
        <translation>正在填写清单</translation>
    </message>
    <message>
        <source>Save manifest</source>
        <translation>保存清单</translation>
    </message>
    <message>
        <source>Another program has changed the file. Replace it with this version?</source>
        <translation>另一个程序已更改该文件。用当前版本替换？</translation>
    </message>
    <message>
        <source>The manifest was not saved</source>
        <translation>清单未保存</translation>
    </message>
</context>
<context>
    <name>pairbench::MatrixView</name>
    <message>
        <source>Change by two keys</source>
        <translation>按两个键显示的变化</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>A cell that stands for several cases shows the worst.</source>
        <translation>代表多个用例的单元格显示最差的那个。</translation>
    </message>
</context>
<context>
    <name>pairbench::MetricChooser</name>
    <message>
        <source>This is the output of %1: judge its cases</source>
        <translation>这是 %1 的输出：判定其用例</translation>
    </message>
    <message>
        <source>Which way %1 is better</source>
        <translation>%1 哪个方向更好</translation>
    </message>
    <message>
        <source>Which way is better?</source>
        <translation>哪个方向更好？</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>How %1 is judged</source>
        <translation>如何判定 %1</translation>
    </message>
    <message>
        <source>held to the limit</source>
        <translation>受限值约束</translation>
    </message>
    <message>
        <source>only reported</source>
        <translation>仅报告</translation>
    </message>
</context>
<context>
    <name>pairbench::Opener</name>
    <message>
        <source>The campaign cannot be opened</source>
        <translation>无法打开测试活动</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Campaigns imported: %1. Already in the store: %2.</source>
        <translation>已导入测试活动：%1 个。存储中已有：%2 个。</translation>
    </message>
    <message>
        <source>Not everything was imported</source>
        <translation>未能全部导入</translation>
    </message>
</context>
<context>
    <name>pairbench::PairChart</name>
    <message>
        <source>no change</source>
        <translation>无变化</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Change by pair</source>
        <translation>每对的变化</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>对</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>第 %1 次运行：%2</translation>
    </message>
    <message>
        <source>Pair %1: %2</source>
        <translation>第 %1 对：%2</translation>
    </message>
    <message>
        <source>Click to open its log.</source>
        <translation>单击可打开其日志。</translation>
    </message>
    <message>
        <source>Run, against the median</source>
        <translation>运行（相对中位数）</translation>
    </message>
    <message>
        <source>Pair (one in %1 is shown)</source>
        <translation>对（每 %1 对显示一对）</translation>
    </message>
    <message>
        <source>%1 first</source>
        <translation>%1 先运行</translation>
    </message>
</context>
<context>
    <name>pairbench::PlanFiles</name>
    <message>
        <source>Plans (*.yaml *.yml *.json);;All files (*)</source>
        <translation>计划 (*.yaml *.yml *.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>The plan cannot be opened</source>
        <translation>无法打开计划</translation>
    </message>
    <message>
        <source>Another program has changed the file. Replace it with this version?</source>
        <translation>另一个程序已更改该文件。用当前版本替换？</translation>
    </message>
    <message>
        <source>Save plan</source>
        <translation>保存计划</translation>
    </message>
    <message>
        <source>The plan was not saved</source>
        <translation>计划未保存</translation>
    </message>
    <message>
        <source>Saving writes out the file&apos;s anchors, and as JSON drops its comments. Save all the same?</source>
        <translation>保存会展开文件中的锚点，存为 JSON 还会丢弃注释。仍要保存吗？</translation>
    </message>
</context>
<context>
    <name>pairbench::PlanForm</name>
    <message>
        <source>The key %1</source>
        <translation>键 %1</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>其他键</translation>
    </message>
</context>
<context>
    <name>pairbench::PlanTable</name>
    <message>
        <source>Remove this row</source>
        <translation>移除此行</translation>
    </message>
    <message>
        <source>%1, row %2, %3</source>
        <translation>%1，第 %2 行，%3</translation>
    </message>
    <message>
        <source>Write the other keys as in “optional: true, min_items: 2”.</source>
        <translation>其他键请写成“optional: true, min_items: 2”的形式。</translation>
    </message>
    <message>
        <source>“%1” is there twice; only the first counts.</source>
        <translation>“%1”出现了两次；只有第一个有效。</translation>
    </message>
    <message>
        <source>Edit this in the YAML</source>
        <translation>请在 YAML 中编辑</translation>
    </message>
</context>
<context>
    <name>pairbench::PlanTextView</name>
    <message>
        <source>The plan as text</source>
        <translation>计划的文本</translation>
    </message>
</context>
<context>
    <name>pairbench::PlanView</name>
    <message>
        <source>The plan cannot be opened</source>
        <translation>无法打开计划</translation>
    </message>
    <message>
        <source>&amp;Plan</source>
        <translation>计划(&amp;P)</translation>
    </message>
    <message>
        <source>New plan</source>
        <translation>新计划</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>Look for problems, and estimate the time</source>
        <translation>查找问题并估算用时</translation>
    </message>
    <message>
        <source>&amp;Try Once</source>
        <translation>试运行(&amp;T)</translation>
    </message>
    <message>
        <source>Measure This Machine&apos;s &amp;Noise</source>
        <translation>测量本机噪声(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Find a Commit…</source>
        <translation>查找提交(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>Add a &amp;Workload</source>
        <translation>添加工作负载(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;YAML</source>
        <translation>显示 YAML(&amp;Y)</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>For the whole plan</source>
        <translation>整个计划</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的</translation>
    </message>
    <message>
        <source>The file has changed on disk, and cannot be read: %1</source>
        <translation>磁盘上的文件已更改，且无法读取：%1</translation>
    </message>
    <message>
        <source>The file has changed on disk, and was loaded again.</source>
        <translation>磁盘上的文件已更改，已重新加载。</translation>
    </message>
    <message>
        <source>The file has changed on disk. Loading it drops your changes here.</source>
        <translation>磁盘上的文件已更改。加载会丢弃你在此处的更改。</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>“%1” has changes that are not saved.</source>
        <translation>“%1”有未保存的更改。</translation>
    </message>
    <message>
        <source>Checking programs and devices…</source>
        <translation>正在检查程序和设备…</translation>
    </message>
    <message>
        <source>The plan is ready to run on %1.</source>
        <translation>计划可以在 %1 上运行。</translation>
    </message>
    <message>
        <source>It cannot run yet.</source>
        <translation>还不能运行。</translation>
    </message>
    <message>
        <source>Nothing was run. Fix what is marked, and run again.</source>
        <translation>未运行任何内容。请修正标记处后重新运行。</translation>
    </message>
    <message>
        <source>Every arm would run the same. Write {%1} in the command where they differ.</source>
        <translation>各比较方将运行相同的内容。请在命令中不同之处写上 {%1}。</translation>
    </message>
    <message>
        <source>Copying Pairbench to %1…</source>
        <translation>正在将 Pairbench 复制到 %1…</translation>
    </message>
</context>
<context>
    <name>pairbench::ReportTabs</name>
    <message>
        <source>… and %1 more, which the Markdown lists</source>
        <translation>… 另有 %1 项，见 Markdown</translation>
    </message>
</context>
<context>
    <name>pairbench::ResultsModel</name>
    <message>
        <source>%1, with %2 confidence</source>
        <translation>%1，置信度 %2</translation>
    </message>
    <message>
        <source>Reasons and caveats</source>
        <translation>原因和注意事项</translation>
    </message>
    <message>
        <source>The typical value against that of %1, pair by pair.</source>
        <translation>典型值与 %1 的典型值逐对比较。</translation>
    </message>
    <message>
        <source>The solid line is no change and the dashed line is the limit. Worse is to the right, and the scale is stretched near no change.</source>
        <translation>实线表示无变化，虚线表示限值。越靠右越差，刻度在无变化附近被拉伸。</translation>
    </message>
</context>
<context>
    <name>pairbench::ResultsPane</name>
    <message>
        <source>Every metric</source>
        <translation>全部指标</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Another limit</source>
        <translation>另一个限值</translation>
    </message>
    <message>
        <source>Such as 5%, then Enter. Nothing is stored.</source>
        <translation>例如 5%，然后按回车。不会保存任何内容。</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 失败</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>变慢 %1</translation>
    </message>
    <message>
        <source>%1 undecided</source>
        <translation>%1 个未定</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>变快 %1</translation>
    </message>
    <message>
        <source>%1 other</source>
        <translation>其余 %1 个</translation>
    </message>
</context>
<context>
    <name>pairbench::ResultsTable</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>pairbench::RevisionBox</name>
    <message>
        <source>a branch, a tag or a commit</source>
        <translation>分支、标签或提交</translation>
    </message>
</context>
<context>
    <name>pairbench::RowDetails</name>
    <message>
        <source>Ratio of each pair: %1</source>
        <translation>每对的比值：%1</translation>
    </message>
    <message>
        <source>The interval holds with %1 confidence.</source>
        <translation>区间的置信度为 %1。</translation>
    </message>
    <message>
        <source>It stopped because %1.</source>
        <translation>停止原因：%1。</translation>
    </message>
    <message>
        <source>Device: %1.</source>
        <translation>设备：%1。</translation>
    </message>
    <message>
        <source>Outputs are within the tolerance; the largest error is %1.</source>
        <translation>输出在容差之内；最大误差为 %1。</translation>
    </message>
    <message>
        <source>Runs that are stored but not counted: %1.</source>
        <translation>已保存但未计入的运行：%1 次。</translation>
    </message>
    <message>
        <source>Details of the selected row</source>
        <translation>所选行的详情</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>%1 was shown to be behind %2.</source>
        <translation>已证实 %1 落后于 %2。</translation>
    </message>
</context>
<context>
    <name>pairbench::RunsChart</name>
    <message>
        <source>The value of each run</source>
        <translation>每次运行的值</translation>
    </message>
</context>
<context>
    <name>pairbench::SelftestDialog</name>
    <message>
        <source>Self-test</source>
        <translation>自检</translation>
    </message>
    <message>
        <source>Save for a bug report…</source>
        <translation>保存以便报告问题…</translation>
    </message>
    <message>
        <source>The file holds no name, path or serial number.</source>
        <translation>文件不含姓名、路径或序列号。</translation>
    </message>
    <message>
        <source>Save the self-test</source>
        <translation>保存自检结果</translation>
    </message>
</context>
<context>
    <name>pairbench::StartView</name>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>New comparison</source>
        <translation>新建比较</translation>
    </message>
    <message>
        <source>&amp;Compare the Two Commands</source>
        <translation>比较这两条命令(&amp;C)</translation>
    </message>
    <message>
        <source>A template for a tool</source>
        <translation>工具模板</translation>
    </message>
    <message>
        <source>Plans, campaign folders, bundles and result files also open when you drop them on this window.</source>
        <translation>也可以把计划、测试活动文件夹、证据包和结果文件拖放到此窗口来打开。</translation>
    </message>
    <message>
        <source>Is it slower, and which is best?</source>
        <translation>是否变慢？哪个最好？</translation>
    </message>
    <message>
        <source>Two commands</source>
        <translation>两条命令</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>such as %1</source>
        <translation>如 %1</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>They take turns until the difference is known within ±1%, or for about ten seconds.</source>
        <translation>两者交替运行，直到差异精确到 ±1%，或约十秒为止。</translation>
    </message>
    <message>
        <source>The example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>A gain, a control and a regression, on the GPU if there is one.</source>
        <translation>一项提升、一项对照和一项退化；如有 GPU 则在其上运行。</translation>
    </message>
    <message>
        <source>Two builds</source>
        <translation>两个构建</translation>
    </message>
    <message>
        <source>One command on builds that you have made, judged by what it prints.</source>
        <translation>在您自己的构建上运行同一命令，按其输出判定。</translation>
    </message>
    <message>
        <source>Two git revisions</source>
        <translation>两个 git 修订版</translation>
    </message>
    <message>
        <source>Pairbench builds both, and leaves your checkout alone.</source>
        <translation>Pairbench 会构建两者，不改动您的检出目录。</translation>
    </message>
    <message>
        <source>Best of several settings</source>
        <translation>多个设置中的最佳</translation>
    </message>
    <message>
        <source>Ranks them, and drops each as soon as it is beaten.</source>
        <translation>为其排名，一旦落败即不再运行。</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>“%1” had changes that were not saved.</source>
        <translation>“%1”曾有未保存的更改。</translation>
    </message>
    <message>
        <source>New plan</source>
        <translation>新计划</translation>
    </message>
</context>
<context>
    <name>pairbench::StatusStrip</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Another process</source>
        <translation>另一个进程</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>%1 queued</source>
        <translation>%1 个排队中</translation>
    </message>
    <message>
        <source>Cancel %1</source>
        <translation>取消 %1</translation>
    </message>
</context>
<context>
    <name>pairbench::Text</name>
    <message>
        <source>give --pairs to judge the timings, --manifest to check the builds, or both</source>
        <translation>请给出 --pairs 以判定计时，或 --manifest 以核对构建，或两者都给</translation>
    </message>
    <message>
        <source>expected one workload&apos;s entry of a manifest, which is a JSON object</source>
        <translation>应为清单中某个工作负载的条目，即一个 JSON 对象</translation>
    </message>
    <message>
        <source>Judge run records that were collected elsewhere</source>
        <translation>判定在别处收集的运行记录</translation>
    </message>
    <message>
        <source>A JSON array or JSON Lines; - is standard input</source>
        <translation>JSON 数组或 JSON Lines；- 表示标准输入</translation>
    </message>
    <message>
        <source>The number of pairs that there must be</source>
        <translation>应有的对数</translation>
    </message>
    <message>
        <source>The workload must improve by 5%</source>
        <translation>工作负载必须改善 5%</translation>
    </message>
    <message>
        <source>Two runtimes are compared: five pairs, and a limit of 1.05</source>
        <translation>比较两个运行时：五对，限值 1.05</translation>
    </message>
    <message>
        <source>Peak memory must fall</source>
        <translation>峰值内存必须下降</translation>
    </message>
    <message>
        <source>One workload&apos;s entry, which the builds must match</source>
        <translation>某个工作负载的条目，构建必须与之相符</translation>
    </message>
    <message>
        <source>Finished pairs are kept. To go on: pairbench resume %1</source>
        <translation>已完成的对会保留。如需继续：pairbench resume %1</translation>
    </message>
    <message>
        <source>give the build&apos;s command after --, such as: -- cmake --build build</source>
        <translation>请在 -- 之后给出构建命令，如：-- cmake --build build</translation>
    </message>
    <message>
        <source>this file exists, and an identity is never overwritten; choose another name</source>
        <translation>该文件已存在，标识不会被覆盖；请换一个名称</translation>
    </message>
    <message>
        <source>the build failed (%1), so no identity was written</source>
        <translation>构建失败（%1），因此未写入标识</translation>
    </message>
    <message>
        <source>the build failed with code %1, so no identity was written</source>
        <translation>构建失败，代码为 %1，因此未写入标识</translation>
    </message>
    <message>
        <source>a manifest needs compiler_sha256, which is empty here; give --compiler FILE</source>
        <translation>清单需要 compiler_sha256，但此处为空；请给出 --compiler 文件</translation>
    </message>
    <message>
        <source>a manifest needs the toolchain&apos;s version, and none was found; give --toolchain COMMAND</source>
        <translation>清单需要工具链版本，但未找到；请给出 --toolchain 命令</translation>
    </message>
    <message>
        <source>The build&apos;s identity is in %1</source>
        <translation>构建标识已写入 %1</translation>
    </message>
    <message>
        <source>Build, and record the build&apos;s identity for a manifest</source>
        <translation>执行构建，并为清单记录构建标识</translation>
    </message>
    <message>
        <source>The program that the build makes</source>
        <translation>构建生成的程序</translation>
    </message>
    <message>
        <source>Where to write the identity; it must not exist</source>
        <translation>标识的写入位置；该文件不得已存在</translation>
    </message>
    <message>
        <source>The folder of native libraries that the program runs with</source>
        <translation>程序运行所用原生库的文件夹</translation>
    </message>
    <message>
        <source>The compiler to hash (default: libloomc.so in the native folder)</source>
        <translation>要计算哈希的编译器（默认：原生库文件夹中的 libloomc.so）</translation>
    </message>
    <message>
        <source>A command that prints the toolchain&apos;s version, such as &apos;nvcc --version&apos;</source>
        <translation>输出工具链版本的命令，如 &apos;nvcc --version&apos;</translation>
    </message>
    <message>
        <source>the value is empty</source>
        <translation>值为空</translation>
    </message>
    <message>
        <source>“%1” is not a command; %2</source>
        <translation>“%1”不是命令；%2</translation>
    </message>
    <message>
        <source>%1; --only takes every word after it, so put it last</source>
        <translation>%1；--only 会接收其后的所有词，请把它放在最后</translation>
    </message>
    <message>
        <source>%1; see “pairbench %2 --help”</source>
        <translation>%1；参见“pairbench %2 --help”</translation>
    </message>
    <message>
        <source>“%1” is not a whole number</source>
        <translation>“%1”不是整数</translation>
    </message>
    <message>
        <source>“%1” is not a number with a decimal point</source>
        <translation>“%1”不是使用小数点的数字</translation>
    </message>
    <message>
        <source>Where campaigns are kept (default: $PAIRBENCH_STORE, else the data folder)</source>
        <translation>测试活动的保存位置（默认：$PAIRBENCH_STORE，否则为数据文件夹）</translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation>输出一个 JSON 文档</translation>
    </message>
    <message>
        <source>End with -- and the command to run.</source>
        <translation>以 -- 和要运行的命令结尾。</translation>
    </message>
    <message>
        <source>unknown argument “%1” is ignored</source>
        <translation>已忽略未知参数“%1”</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>无法写入标准输出</translation>
    </message>
    <message>
        <source>no GPU was found; to run without one, add --device cpu</source>
        <translation>未找到 GPU；如需不用 GPU 运行，请加上 --device cpu</translation>
    </message>
    <message>
        <source>the load of %1 cannot be read (%2)</source>
        <translation>无法读取 %1 的负载（%2）</translation>
    </message>
    <message>
        <source>GPU unavailable; restore device health before benchmarking: %1</source>
        <translation>GPU 不可用；请先恢复设备再测试：%1</translation>
    </message>
    <message>
        <source>the primary “%1” is not among the workloads, so nothing can be accepted</source>
        <translation>主目标“%1”不在工作负载之中，因此无法通过</translation>
    </message>
    <message>
        <source>Alternate the saved binaries of hrx-rs consumers</source>
        <translation>交替运行 hrx-rs 使用方已保存的二进制文件</translation>
    </message>
    <message>
        <source>Holds the saved binaries and gets the results (default: artifacts/consumer-migration)</source>
        <translation>存放已保存的二进制文件并接收结果（默认：artifacts/consumer-migration）</translation>
    </message>
    <message>
        <source>Holds the consumers&apos; checkouts (default: the parent folder)</source>
        <translation>存放使用方的工作副本（默认：上级文件夹）</translation>
    </message>
    <message>
        <source>Pairs for each workload (default: 3)</source>
        <translation>每个工作负载的对数（默认：3）</translation>
    </message>
    <message>
        <source>Run only these workloads</source>
        <translation>只运行这些工作负载</translation>
    </message>
    <message>
        <source>A JSON object of ID to {consumer, arguments}</source>
        <translation>从 ID 映射到 {consumer, arguments} 的 JSON 对象</translation>
    </message>
    <message>
        <source>The baseline&apos;s native libraries</source>
        <translation>基线的原生库</translation>
    </message>
    <message>
        <source>The candidate&apos;s native libraries</source>
        <translation>候选的原生库</translation>
    </message>
    <message>
        <source>Qualify the campaign against this manifest</source>
        <translation>依据此清单认定测试活动</translation>
    </message>
    <message>
        <source>The workload that must improve by 5%</source>
        <translation>必须改善 5% 的工作负载</translation>
    </message>
    <message>
        <source>Wait for an idle GPU before each run</source>
        <translation>每次运行前等待 GPU 空闲</translation>
    </message>
    <message>
        <source>A PCI address or UUID, or cpu (default: the first free GPU)</source>
        <translation>PCI 地址、UUID 或 cpu（默认：第一个空闲 GPU）</translation>
    </message>
    <message>
        <source>invalid workload ID “%1”: it takes A-Z, a-z, digits, _ and -</source>
        <translation>工作负载 ID“%1”无效：只能使用 A-Z、a-z、数字、_ 和 -</translation>
    </message>
    <message>
        <source>invalid workload description: %1; it takes the keys consumer and arguments</source>
        <translation>工作负载描述无效：%1；其键应为 consumer 和 arguments</translation>
    </message>
    <message>
        <source>unknown consumer in workload %1; %2</source>
        <translation>工作负载 %1 中的使用方未知；%2</translation>
    </message>
    <message>
        <source>arguments must be a string array: %1</source>
        <translation>arguments 必须是字符串数组：%1</translation>
    </message>
    <message>
        <source>workloads must be a nonempty object of ID to {consumer, arguments}</source>
        <translation>工作负载必须是从 ID 映射到 {consumer, arguments} 的非空对象</translation>
    </message>
    <message>
        <source>unknown workloads: [&apos;%1&apos;]; %2</source>
        <translation>未知的工作负载：[&apos;%1&apos;]；%2</translation>
    </message>
    <message>
        <source>%1 runtime does not contain %2: %3</source>
        <translation>%1 的运行时不包含 %2：%3</translation>
    </message>
    <message>
        <source>qualification requires explicit saved native bundles for both arms</source>
        <translation>认定要求为双方明确指定已保存的原生库</translation>
    </message>
    <message>
        <source>--qualification-manifest requires --primary</source>
        <translation>--qualification-manifest 需要 --primary</translation>
    </message>
    <message>
        <source>--primary requires --qualification-manifest</source>
        <translation>--primary 需要 --qualification-manifest</translation>
    </message>
    <message>
        <source>--pairs must be positive, and at most %1</source>
        <translation>--pairs 必须为正数，且不超过 %1</translation>
    </message>
    <message>
        <source>the baseline reported no metric that can be compared</source>
        <translation>基线没有报告可比较的指标</translation>
    </message>
    <message>
        <source>use at least five processes, nine samples, and a positive ratio</source>
        <translation>请至少使用五个进程、九个样本和正的比值</translation>
    </message>
    <message>
        <source>Compare two stream_bench executables of hrx-rs</source>
        <translation>比较 hrx-rs 的两个 stream_bench 可执行文件</translation>
    </message>
    <message>
        <source>The baseline&apos;s executable</source>
        <translation>基线的可执行文件</translation>
    </message>
    <message>
        <source>The candidate&apos;s executable</source>
        <translation>候选的可执行文件</translation>
    </message>
    <message>
        <source>The first pair&apos;s number; an odd one starts with the candidate</source>
        <translation>第一对的编号；奇数时候选先运行</translation>
    </message>
    <message>
        <source>Pairs to run (default: 5)</source>
        <translation>要运行的对数（默认：5）</translation>
    </message>
    <message>
        <source>Samples within each process (default: 31)</source>
        <translation>每个进程内的样本数（默认：31）</translation>
    </message>
    <message>
        <source>The limit on each ratio of medians (default: 1.05)</source>
        <translation>各中位数之比的限值（默认：1.05）</translation>
    </message>
    <message>
        <source>Exit with 1 when the limit is missed</source>
        <translation>超出限值时以 1 退出</translation>
    </message>
    <message>
        <source>%1 gets one GPU, whatever num_gpus says</source>
        <translation>无论 num_gpus 为多少，%1 只使用一个 GPU</translation>
    </message>
    <message>
        <source>%1 is listed twice; only the first is run</source>
        <translation>%1 列出了两次；只运行第一个</translation>
    </message>
    <message>
        <source>no workloads to run: the file lists none under “workloads”</source>
        <translation>没有可运行的工作负载：文件的“workloads”下为空</translation>
    </message>
    <message>
        <source>no workloads to run: no kernel&apos;s name holds “%1”</source>
        <translation>没有可运行的工作负载：没有内核名称包含“%1”</translation>
    </message>
    <message>
        <source>there is no such baseline yet, so nothing is compared</source>
        <translation>该基线尚不存在，因此不作比较</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>no GPU was found, so the workloads run one at a time, unpinned and unwatched</source>
        <translation>未找到 GPU，因此工作负载逐个运行，不绑定也不监视</translation>
    </message>
    <message>
        <source>Regressions of %1% or more: %2</source>
        <translation>达到或超过 %1% 的退步：%2</translation>
    </message>
    <message>
        <source>Sweep TIRx kernels over the free GPUs, against a baseline</source>
        <translation>在空闲 GPU 上扫描 TIRx 内核并与基线比较</translation>
    </message>
    <message>
        <source>The kernels and configs (default: workloads.yaml)</source>
        <translation>内核和配置（默认：workloads.yaml）</translation>
    </message>
    <message>
        <source>Gets runs, logs and reports (default: .tir-bench)</source>
        <translation>接收运行、日志和报告（默认：.tir-bench）</translation>
    </message>
    <message>
        <source>The slowdown that is a regression (default: 1)</source>
        <translation>视为退步的变慢幅度（默认：1）</translation>
    </message>
    <message>
        <source>Run only kernels whose name holds this</source>
        <translation>只运行名称包含此文本的内核</translation>
    </message>
    <message>
        <source>The run&apos;s label (default: the commit)</source>
        <translation>运行的标签（默认：提交号）</translation>
    </message>
    <message>
        <source>Do not compare with the baseline</source>
        <translation>不与基线比较</translation>
    </message>
    <message>
        <source>Do not try each GPU first</source>
        <translation>不预先探测各 GPU</translation>
    </message>
    <message>
        <source>The time limit of a probe (default: 60)</source>
        <translation>探测的时限（默认：60）</translation>
    </message>
    <message>
        <source>Do not repeat a run that a stranger disturbed</source>
        <translation>不重做受外来进程干扰的运行</translation>
    </message>
    <message>
        <source>The load at which a GPU is in use (default: 10)</source>
        <translation>GPU 视为被占用的负载（默认：10）</translation>
    </message>
    <message>
        <source>Measure again when reference ÷ ours drifts further (default: 3)</source>
        <translation>参照 ÷ 我方的漂移超过此值时重测（默认：3）</translation>
    </message>
    <message>
        <source>How often to measure again; 0 for never (default: 3)</source>
        <translation>重测次数；0 表示不重测（默认：3）</translation>
    </message>
    <message>
        <source>The interpreter (default: python3)</source>
        <translation>解释器（默认：python3）</translation>
    </message>
    <message>
        <source>The checkout to label the run with (default: the current folder)</source>
        <translation>用于标注运行的工作副本（默认：当前文件夹）</translation>
    </message>
    <message>
        <source>The unit of the times, in the baseline too (default: ms)</source>
        <translation>时间的单位，也适用于基线（默认：ms）</translation>
    </message>
    <message>
        <source>%1 printed no answer</source>
        <translation>%1 没有输出结果</translation>
    </message>
    <message>
        <source>the Python packages are not recorded: %1</source>
        <translation>未记录 Python 包：%1</translation>
    </message>
    <message>
        <source>the link %1 cannot be made: %2</source>
        <translation>无法创建链接 %1：%2</translation>
    </message>
    <message>
        <source>expected name|repository|file|size|category|description</source>
        <translation>应为 名称|仓库|文件|大小|类别|描述</translation>
    </message>
    <message>
        <source>there is no such folder; name the one with the GGUF files with --model-dir</source>
        <translation>该文件夹不存在；请用 --model-dir 指定 GGUF 文件所在的文件夹</translation>
    </message>
    <message>
        <source>Skipping %1: it has %2, and the limit is %3 GiB.</source>
        <translation>跳过 %1：其大小为 %2，上限为 %3 GiB。</translation>
    </message>
    <message>
        <source>Skipping %1: its category is %2.</source>
        <translation>跳过 %1：其类别为 %2。</translation>
    </message>
    <message>
        <source>No models were found: the folder has no .gguf files</source>
        <translation>未找到模型：文件夹中没有 .gguf 文件</translation>
    </message>
    <message>
        <source>No models matched the filters; change --max-size or --category</source>
        <translation>没有模型符合筛选条件；请更改 --max-size 或 --category</translation>
    </message>
    <message>
        <source>there is nothing to resume here; name the folder with --out-dir</source>
        <translation>此处没有可继续的内容；请用 --out-dir 指定文件夹</translation>
    </message>
    <message>
        <source>Skipping %1: it is done.</source>
        <translation>跳过 %1：已完成。</translation>
    </message>
    <message>
        <source>there is no models.conf, so --category leaves out nothing; name one with --models-conf</source>
        <translation>没有 models.conf，因此 --category 不会排除任何模型；请用 --models-conf 指定</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
    <message>
        <source>The results are in %1. To compare them with others: pairbench diff OLD NEW</source>
        <translation>结果位于 %1。如需与其他结果比较：pairbench diff 旧 新</translation>
    </message>
    <message>
        <source>--reps must be 1 or more, and --max-size 0 or more</source>
        <translation>--reps 不得小于 1，--max-size 不得小于 0</translation>
    </message>
    <message>
        <source>To go on, run the same command with --out-dir %1</source>
        <translation>如需继续，请加上 --out-dir %1 再次运行同一命令</translation>
    </message>
    <message>
        <source>Run llama-bench for every model on every back end</source>
        <translation>在每个后端上对每个模型运行 llama-bench</translation>
    </message>
    <message>
        <source>Leave out the tests at a depth of 32768 tokens</source>
        <translation>略过深度为 32768 个词元的测试</translation>
    </message>
    <message>
        <source>Only models smaller than this, all shards together</source>
        <translation>只测小于此大小的模型（所有分片合计）</translation>
    </message>
    <message>
        <source>Only these categories of models.conf, such as smoke,moe</source>
        <translation>只测 models.conf 中的这些类别，如 smoke,moe</translation>
    </message>
    <message>
        <source>Repetitions of the standard test (default: 5)</source>
        <translation>标准测试的重复次数（默认：5）</translation>
    </message>
    <message>
        <source>Holds the GGUF files (default: data/models)</source>
        <translation>存放 GGUF 文件（默认：data/models）</translation>
    </message>
    <message>
        <source>The catalogue of models (default: configs/models.conf)</source>
        <translation>模型目录（默认：configs/models.conf）</translation>
    </message>
    <message>
        <source>Gets the logs and the summary; tests that are done there are skipped (default: data/baselines/TIME)</source>
        <translation>接收日志和摘要；其中已完成的测试会被跳过（默认：data/baselines/时间）</translation>
    </message>
    <message>
        <source>Without --out-dir, go on in the newest folder of data/baselines</source>
        <translation>未给出 --out-dir 时，在 data/baselines 的最新文件夹中继续</translation>
    </message>
    <message>
        <source>A llama-bench to run instead of the toolboxes; may be repeated</source>
        <translation>代替 toolbox 运行的 llama-bench；可重复给出</translation>
    </message>
    <message>
        <source>--backend takes NAME=COMMAND, such as vulkan=build/bin/llama-bench, not “%1”</source>
        <translation>--backend 应为 名称=命令，如 vulkan=build/bin/llama-bench，而不是“%1”</translation>
    </message>
    <message>
        <source>two back ends are called “%1”; rename one</source>
        <translation>有两个后端名为“%1”；请重命名其中一个</translation>
    </message>
    <message>
        <source>No toolbox back ends were found; create one, or give --backend NAME=COMMAND</source>
        <translation>未找到 toolbox 后端；请创建一个，或给出 --backend 名称=命令</translation>
    </message>
    <message>
        <source>stopped before the end</source>
        <translation>未到结束即已停止</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>No GPU was found.</source>
        <translation>未找到 GPU。</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>使用者</translation>
    </message>
    <message>
        <source>give two things to compare, the old one first</source>
        <translation>请给出两个比较对象，旧的在前</translation>
    </message>
    <message>
        <source>--threshold is a percentage of zero or more</source>
        <translation>--threshold 是不小于零的百分数</translation>
    </message>
    <message>
        <source>--format is text, md or json, not “%1”</source>
        <translation>--format 应为 text、md 或 json，而不是“%1”</translation>
    </message>
    <message>
        <source>Compare two campaigns or result files</source>
        <translation>比较两个测试活动或结果文件</translation>
    </message>
    <message>
        <source>The least change that counts (default: 3)</source>
        <translation>计为变化的最小幅度（默认：3）</translation>
    </message>
    <message>
        <source>How to print it</source>
        <translation>输出格式</translation>
    </message>
    <message>
        <source>Also write it to a file, as Markdown or JSON</source>
        <translation>同时以 Markdown 或 JSON 写入文件</translation>
    </message>
    <message>
        <source>Compare every metric, not only each case&apos;s main one</source>
        <translation>比较全部指标，而不只是各用例的主要指标</translation>
    </message>
    <message>
        <source>Exit with 1 for a regression, 4 for a failed or missing case, 3 for an unclear one</source>
        <translation>有退步时以 1 退出，用例失败或缺失时为 4，不明确时为 3</translation>
    </message>
    <message>
        <source>--unit for the old side alone</source>
        <translation>仅用于旧方的 --unit</translation>
    </message>
    <message>
        <source>--unit for the new side alone</source>
        <translation>仅用于新方的 --unit</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>unknown value “%1”; %2</source>
        <translation>未知的值“%1”；%2</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>测试活动</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>already in the store</source>
        <translation>存储中已有</translation>
    </message>
    <message>
        <source>Turn other tools&apos; results into campaigns</source>
        <translation>将其他工具的结果转为测试活动</translation>
    </message>
    <message>
        <source>Result files, or folders of them</source>
        <translation>结果文件或其文件夹</translation>
    </message>
    <message>
        <source>There are no campaigns in %1 yet. Start one with “pairbench run” or “pairbench compare”.</source>
        <translation>%1 中还没有测试活动。请用“pairbench run”或“pairbench compare”开始。</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Pairs for each workload, or auto: stop when the answer is known</source>
        <translation>每个工作负载的对数，或 auto：得出答案即停止</translation>
    </message>
    <message>
        <source>A note that is stored with the campaign</source>
        <translation>随测试活动保存的备注</translation>
    </message>
    <message>
        <source>An id, a folder, or latest</source>
        <translation>ID、文件夹或 latest</translation>
    </message>
    <message>
        <source>Run a plan</source>
        <translation>运行计划</translation>
    </message>
    <message>
        <source>A plan in YAML or JSON</source>
        <translation>YAML 或 JSON 格式的计划</translation>
    </message>
    <message>
        <source>Check the plan and print its commands; run nothing</source>
        <translation>检查计划并输出其命令；不运行</translation>
    </message>
    <message>
        <source>Run the baseline as both arms, to measure this machine&apos;s noise</source>
        <translation>双方都运行基线，以测量本机噪声</translation>
    </message>
    <message>
        <source>Go on after a stop or a crash</source>
        <translation>在停止或崩溃后继续</translation>
    </message>
    <message>
        <source>List past campaigns</source>
        <translation>列出以往的测试活动</translation>
    </message>
    <message>
        <source>Show one campaign</source>
        <translation>显示一个测试活动</translation>
    </message>
    <message>
        <source>Write a campaign&apos;s report</source>
        <translation>生成测试活动的报告</translation>
    </message>
    <message>
        <source>The report&apos;s format (default: by the file&apos;s name, else json)</source>
        <translation>报告格式（默认：按文件名，否则为 json）</translation>
    </message>
    <message>
        <source>Where to write it (default: standard output)</source>
        <translation>写入位置（默认：标准输出）</translation>
    </message>
    <message>
        <source>Check a campaign&apos;s files, and judge its runs again</source>
        <translation>校验测试活动的文件，并重新判定其运行</translation>
    </message>
    <message>
        <source>A bundle, an id, a folder, or latest</source>
        <translation>证据包、ID、文件夹或 latest</translation>
    </message>
    <message>
        <source>Show the devices and their load now</source>
        <translation>显示设备及其当前负载</translation>
    </message>
    <message>
        <source>Say what on this machine would disturb a measurement</source>
        <translation>指出本机上会干扰测量的因素</translation>
    </message>
    <message>
        <source>Campaign %1 is no longer pinned.</source>
        <translation>测试活动 %1 已取消固定。</translation>
    </message>
    <message>
        <source>Make a campaign the baseline of later sweeps</source>
        <translation>将测试活动设为之后扫描的基线</translation>
    </message>
    <message>
        <source>Take the pin away</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Campaign %1</source>
        <translation>测试活动 %1</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更优方向</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>越低</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>越高</translation>
    </message>
    <message>
        <source>Reader: %1. Cases: %2.</source>
        <translation>读取器：%1。用例：%2 个。</translation>
    </message>
    <message>
        <source>… and %1 more; --json prints them all.</source>
        <translation>… 另有 %1 项；--json 会输出全部。</translation>
    </message>
    <message>
        <source>--unit is not used: %1 states its units</source>
        <translation>未使用 --unit：%1 自带单位</translation>
    </message>
    <message>
        <source>Show what a reader makes of a result file</source>
        <translation>显示读取器从结果文件中读出的内容</translation>
    </message>
    <message>
        <source>A benchmark&apos;s output; - is standard input</source>
        <translation>基准测试的输出；- 表示标准输入</translation>
    </message>
    <message>
        <source>The tool that wrote the results (default: auto)</source>
        <translation>生成结果的工具（默认：auto）</translation>
    </message>
    <message>
        <source>“%1” cannot read a file by itself; %2</source>
        <translation>“%1”无法单独读取文件；%2</translation>
    </message>
    <message>
        <source>“%1” is not a unit of time; give ns, us, ms or s</source>
        <translation>“%1”不是时间单位；请使用 ns、us、ms 或 s</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>比较方</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>The plan is ready to run on %1. Nothing was run.</source>
        <translation>计划可以在 %1 上运行。未运行任何内容。</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Stored in %1</source>
        <translation>保存在 %1</translation>
    </message>
    <message>
        <source>cannot create the folder: %1</source>
        <translation>无法创建文件夹：%1</translation>
    </message>
    <message>
        <source>a script wrote this campaign, so it has no checksums to check</source>
        <translation>此测试活动由脚本生成，没有可供核对的校验和</translation>
    </message>
    <message>
        <source>Intact: the checksums match, and the runs give the stored verdict.</source>
        <translation>完好：校验和一致，各次运行得出所保存的结论。</translation>
    </message>
    <message>
        <source>The runs are consistent. The campaign was cut off before its checksums were written.</source>
        <translation>各次运行相互一致。测试活动在写入校验和之前已中断。</translation>
    </message>
    <message>
        <source>Not intact: do not rely on it.</source>
        <translation>不完好：请勿依赖它。</translation>
    </message>
    <message>
        <source>The Pairbench workbench.</source>
        <translation>Pairbench 工作台。</translation>
    </message>
    <message>
        <source>A plan to edit, or a campaign to show</source>
        <translation>要编辑的计划，或要显示的测试活动</translation>
    </message>
    <message>
        <source>that is a pinned campaign; to go on without it: pairbench pin --remove %1</source>
        <translation>这是已固定的测试活动；如不再使用：pairbench pin --remove %1</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>该文件或文件夹不存在</translation>
    </message>
    <message>
        <source>this campaign has no values to compare with</source>
        <translation>此测试活动没有可供比较的数值</translation>
    </message>
    <message>
        <source>this campaign is not finished; resume it first</source>
        <translation>此测试活动未完成；请先继续运行</translation>
    </message>
    <message>
        <source>the store has another campaign of this name</source>
        <translation>存储中已有同名的其他测试活动</translation>
    </message>
    <message>
        <source>this campaign is not pinned</source>
        <translation>此测试活动未固定</translation>
    </message>
    <message>
        <source>“%1” is hidden by a GPU mask in the environment, which Pairbench only ever narrows</source>
        <translation>“%1”被环境中的 GPU 掩码隐藏，而 Pairbench 只会缩小该掩码</translation>
    </message>
    <message>
        <source>there is no device “%1”; the choices are %2</source>
        <translation>没有设备“%1”；可选项为 %2</translation>
    </message>
    <message>
        <source>“%1” changes %2, which Pairbench sets to pin a run to its GPU; choose the GPU with “device”, or add “pin: false”</source>
        <translation>“%1”更改了 %2，而 Pairbench 用它将运行绑定到 GPU；请用“device”选择 GPU，或加上“pin: false”</translation>
    </message>
    <message>
        <source>there is no usable GPU for a pool; see “pairbench doctor”, or set “device: cpu”</source>
        <translation>没有可用于设备池的 GPU；参见“pairbench doctor”，或设置“device: cpu”</translation>
    </message>
    <message>
        <source>%1 cannot be traced to a physical GPU, so it is left as it is: runs are not pinned, and go one at a time.</source>
        <translation>%1 无法对应到物理 GPU，因此保持不变：运行不绑定，且逐个进行。</translation>
    </message>
    <message>
        <source>workloads that run side by side must be pinned to their GPUs; remove “pin: false”</source>
        <translation>并行运行的工作负载必须绑定到各自的 GPU；请移除“pin: false”</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>this folder holds no results in a known layout</source>
        <translation>此文件夹中没有已知格式的结果</translation>
    </message>
    <message>
        <source>“%1” cannot be the id of a campaign</source>
        <translation>“%1”不能作为测试活动的 ID</translation>
    </message>
    <message>
        <source>this campaign is still running</source>
        <translation>此测试活动仍在运行</translation>
    </message>
    <message>
        <source>cannot be copied into the store: %1</source>
        <translation>无法复制到存储中：%1</translation>
    </message>
    <message>
        <source>this folder is not one campaign; name a file in it, or import it</source>
        <translation>此文件夹不是单个测试活动；请指定其中的文件，或将其导入</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 cases for one campaign</source>
        <translation>用例数超过了单个测试活动 %1 个的上限</translation>
    </message>
    <message>
        <source>%1 is left out, because its probe failed: %2.</source>
        <translation>%1 因探测失败而被排除：%2。</translation>
    </message>
    <message>
        <source>Running on %1.</source>
        <translation>在 %1 上运行。</translation>
    </message>
    <message>
        <source>Running on %1; no GPU was found.</source>
        <translation>在 %1 上运行；未找到 GPU。</translation>
    </message>
    <message>
        <source>every GPU failed its probe; the logs are in this folder</source>
        <translation>所有 GPU 的探测均失败；日志位于此文件夹</translation>
    </message>
    <message>
        <source>it exited with code %1</source>
        <translation>以代码 %1 退出</translation>
    </message>
    <message>
        <source>it was ended by signal %1 (%2)</source>
        <translation>被信号 %1（%2）终止</translation>
    </message>
    <message>
        <source>it timed out after %1 s</source>
        <translation>%1 秒后超时</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>已被停止</translation>
    </message>
    <message>
        <source>a script needs a first line such as #!/bin/sh</source>
        <translation>脚本需要形如 #!/bin/sh 的首行</translation>
    </message>
    <message>
        <source>check its working directory and its #! line, which must not end in CRLF</source>
        <translation>请检查其工作文件夹和 #! 行，该行不得以 CRLF 结尾</translation>
    </message>
    <message>
        <source>%1 could not be started (%2)</source>
        <translation>无法启动 %1（%2）</translation>
    </message>
    <message>
        <source>%1, saying “%2”</source>
        <translation>%1，并输出“%2”</translation>
    </message>
    <message>
        <source>the plan has no workload “%1”</source>
        <translation>计划中没有工作负载“%1”</translation>
    </message>
    <message>
        <source>%1 cannot pass. %2</source>
        <translation>%1 无法通过。%2</translation>
    </message>
    <message>
        <source>the plan changed after the campaign started; restore it, or run a new campaign</source>
        <translation>计划在测试活动开始后被更改；请恢复它，或运行新的测试活动</translation>
    </message>
    <message>
        <source>the %1 binary of “%2” changed after the campaign started (%3); restore it, or run a new campaign</source>
        <translation>“%2”的%1二进制文件在测试活动开始后被更改（%3）；请恢复它，或运行新的测试活动</translation>
    </message>
    <message>
        <source>another tool measured these results, so they cannot be run from here</source>
        <translation>这些结果由其他工具测得，无法在此运行</translation>
    </message>
    <message>
        <source>a script wrote this campaign, so it can be read but not resumed</source>
        <translation>此测试活动由脚本生成，可以读取但无法继续</translation>
    </message>
    <message>
        <source>the folder “%1” does not exist; create it or correct the path</source>
        <translation>文件夹“%1”不存在；请创建它或更正路径</translation>
    </message>
    <message>
        <source>“%1” needs a shell, and none runs; put “env” before it</source>
        <translation>“%1”需要 shell，但不会运行 shell；请在它前面加上“env”</translation>
    </message>
    <message>
        <source>the launcher is missing; it belongs beside Pairbench&apos;s other programs</source>
        <translation>缺少启动器；它应与 Pairbench 的其他程序放在一起</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>约剩 %1</translation>
    </message>
    <message>
        <source>%1, warm-up %2, %3</source>
        <translation>%1，预热 %2，%3</translation>
    </message>
    <message>
        <source>%1, pair %2, %3</source>
        <translation>%1，第 %2 对，%3</translation>
    </message>
    <message>
        <source>the prepare command failed: %1</source>
        <translation>准备命令失败：%1</translation>
    </message>
    <message>
        <source>the check gave no answer: %1</source>
        <translation>检查没有给出结果：%1</translation>
    </message>
    <message>
        <source>%1 did not become idle; execution withheld after %2 on %3: %4</source>
        <translation>%1 未变为空闲；在 %3 上等待 %2 后取消执行：%4</translation>
    </message>
    <message>
        <source>the device was also used by %1</source>
        <translation>设备同时被 %1 使用</translation>
    </message>
    <message>
        <source>the device was throttled</source>
        <translation>设备被降频</translation>
    </message>
    <message>
        <source>the run did not write this report; the file is left from before</source>
        <translation>本次运行未写入此报告；该文件是之前留下的</translation>
    </message>
    <message>
        <source>the run did not write this report</source>
        <translation>本次运行未写入此报告</translation>
    </message>
    <message>
        <source>not a run record: %1</source>
        <translation>不是运行记录：%1</translation>
    </message>
    <message>
        <source>Its time is unknown until a workload has been tried or run.</source>
        <translation>在试运行或运行过某个工作负载之前，用时未知。</translation>
    </message>
    <message>
        <source>It will take %1 to %2 on one device, by how soon the verdict is known.</source>
        <translation>在单个设备上需要 %1 到 %2，取决于多快得出结论。</translation>
    </message>
    <message>
        <source>It will take about %1 on one device.</source>
        <translation>在单个设备上约需 %1。</translation>
    </message>
    <message>
        <source>That goes by %1 of %2 workloads.</source>
        <translation>这是根据 %2 个工作负载中的 %1 个估算的。</translation>
    </message>
    <message>
        <source>it was changed: its checksum does not match</source>
        <translation>已被更改：校验和不符</translation>
    </message>
    <message>
        <source>it is missing</source>
        <translation>已缺失</translation>
    </message>
    <message>
        <source>it is not among the checksums</source>
        <translation>不在校验和列表中</translation>
    </message>
    <message>
        <source>the run on line %1 does not match its run.json: one of them was changed or lost</source>
        <translation>第 %1 行的运行与其 run.json 不符：其中之一已被更改或丢失</translation>
    </message>
    <message>
        <source>the journal has no such run</source>
        <translation>运行日志簿中没有这次运行</translation>
    </message>
    <message>
        <source>it does not follow from the runs: they give something else at %1</source>
        <translation>与各次运行不符：它们在 %1 处得出不同的结果</translation>
    </message>
    <message>
        <source>Checksums detect damage and careless edits, not forgery: whoever changes the runs can compute them again.</source>
        <translation>校验和能发现损坏和无意的改动，但不能发现伪造：改动运行记录的人可以重新计算校验和。</translation>
    </message>
    <message>
        <source>cannot write: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>cannot read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>文件超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>stopped while the file was being hashed</source>
        <translation>在计算文件哈希时被停止</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>该文件不存在</translation>
    </message>
    <message>
        <source>not valid JSON: nested more than the limit of %1 levels</source>
        <translation>不是有效的 JSON：嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>did you mean “%1”?</source>
        <translation>是否想输入“%1”？</translation>
    </message>
    <message>
        <source>the choices are %1</source>
        <translation>可选项为 %1</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translation>这不是 UTF-8 文本；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>cannot open the GPU&apos;s lock file; set PAIRBENCH_LOCK_DIR to a folder that all users can write</source>
        <translation>无法打开 GPU 的锁文件；请将 PAIRBENCH_LOCK_DIR 设为所有用户可写的文件夹</translation>
    </message>
    <message>
        <source>cannot lock: %1</source>
        <translation>无法锁定：%1</translation>
    </message>
    <message>
        <source>The %1 driver does not answer; its GPUs are left out.</source>
        <translation>%1 驱动无响应；其 GPU 已被排除。</translation>
    </message>
    <message>
        <source>AMD and Intel GPUs cannot be listed: %1.</source>
        <translation>无法列出 AMD 和 Intel GPU：%1。</translation>
    </message>
    <message>
        <source>The GPU at %1 is of a make that Pairbench cannot read.</source>
        <translation>位于 %1 的 GPU 属于 Pairbench 无法读取的品牌。</translation>
    </message>
    <message>
        <source>the time was too short for three samples</source>
        <translation>时间不足以采样三次</translation>
    </message>
    <message>
        <source>its load cannot be read (%1)</source>
        <translation>无法读取其负载（%1）</translation>
    </message>
    <message>
        <source>it is %1% busy, and no process that can be seen accounts for that</source>
        <translation>其负载为 %1%，且没有可见进程能解释</translation>
    </message>
    <message>
        <source>it is %1% busy, used by %2</source>
        <translation>其负载为 %1%，使用者为 %2</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1（%2%）</translation>
    </message>
    <message>
        <source>not offered</source>
        <translation>不提供</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>休眠中</translation>
    </message>
    <message>
        <source>no permission</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>read failed</source>
        <translation>读取失败</translation>
    </message>
    <message>
        <source>implausible reading</source>
        <translation>读数不合理</translation>
    </message>
    <message>
        <source>sensor does not answer</source>
        <translation>传感器无响应</translation>
    </message>
    <message>
        <source>device is gone</source>
        <translation>设备已消失</translation>
    </message>
    <message>
        <source>no reading yet</source>
        <translation>尚无读数</translation>
    </message>
    <message>
        <source>NVIDIA GPUs cannot be read: %1.</source>
        <translation>无法读取 NVIDIA GPU：%1。</translation>
    </message>
    <message>
        <source>NVIDIA GPU number %1 is left out: %2.</source>
        <translation>第 %1 号 NVIDIA GPU 已被排除：%2。</translation>
    </message>
    <message>
        <source>%1 appeared during the run, and may be the wrapper&apos;s own work</source>
        <translation>%1 在运行期间出现，可能是包装命令自身的工作</translation>
    </message>
    <message>
        <source>%1 is attached to the device, and its load cannot be read</source>
        <translation>%1 已连接到设备，但无法读取其负载</translation>
    </message>
    <message>
        <source>the device&apos;s other users cannot be seen from here</source>
        <translation>从这里看不到设备的其他使用者</translation>
    </message>
    <message>
        <source>an inherited GPU mask could not be resolved, so the run may have used another GPU</source>
        <translation>无法解析继承的 GPU 掩码，运行可能使用了其他 GPU</translation>
    </message>
    <message>
        <source>the device&apos;s load could not be read throughout</source>
        <translation>未能全程读取设备的负载</translation>
    </message>
    <message>
        <source>the device was busy, and the processes of other users or containers cannot be seen</source>
        <translation>设备处于忙碌状态，而其他用户或容器的进程不可见</translation>
    </message>
    <message>
        <source>the device was busy, but the driver names no process of this run</source>
        <translation>设备处于忙碌状态，但驱动未列出本次运行的任何进程</translation>
    </message>
    <message>
        <source>the device was busy before the run, and no process that can be seen accounts for that</source>
        <translation>设备在运行前就处于忙碌状态，且没有可见进程能解释</translation>
    </message>
    <message>
        <source>%1 printed no version</source>
        <translation>%1 没有输出版本</translation>
    </message>
    <message>
        <source>the source changed during the build: another commit was checked out</source>
        <translation>源码在构建期间发生变化：检出了另一个提交</translation>
    </message>
    <message>
        <source>the source changed during the build (%1); if the build writes these files, have git ignore them</source>
        <translation>源码在构建期间发生变化（%1）；如果这些文件由构建写入，请让 git 忽略它们</translation>
    </message>
    <message>
        <source>the native libraries or the compiler changed during the build</source>
        <translation>原生库或编译器在构建期间发生变化</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>该文件夹不存在</translation>
    </message>
    <message>
        <source>qualification manifest must be an object keyed by workload</source>
        <translation>认定清单必须是以工作负载为键的对象</translation>
    </message>
    <message>
        <source>format %1 needs a newer Pairbench; this one reads format %2</source>
        <translation>格式 %1 需要更新的 Pairbench；此版本读取格式 %2</translation>
    </message>
    <message>
        <source>manifest workloads must exactly match the selected campaign, including controls (%1)</source>
        <translation>清单中的工作负载必须与所选测试活动完全一致，包括对照项（%1）</translation>
    </message>
    <message>
        <source>no entry for %1</source>
        <translation>没有 %1 的条目</translation>
    </message>
    <message>
        <source>not selected: %1</source>
        <translation>未选中：%1</translation>
    </message>
    <message>
        <source>This is required.</source>
        <translation>此项为必填。</translation>
    </message>
    <message>
        <source>State the build&apos;s variables, even if there are none.</source>
        <translation>请注明构建变量，即使没有也要注明。</translation>
    </message>
    <message>
        <source>Both arms must be built with the same variables.</source>
        <translation>双方必须使用相同的变量构建。</translation>
    </message>
    <message>
        <source>The manifest has %1, and the build is %2.</source>
        <translation>清单中为 %1，而构建为 %2。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The arm has no runtime folder.</source>
        <translation>该方没有运行时文件夹。</translation>
    </message>
    <message>
        <source>The runtime folder holds %1.</source>
        <translation>运行时文件夹包含 %1。</translation>
    </message>
    <message>
        <source>Both arms must be built with the same toolchain.</source>
        <translation>双方必须使用相同的工具链构建。</translation>
    </message>
    <message>
        <source>In an application comparison this may not differ.</source>
        <translation>在应用比较中此项不得不同。</translation>
    </message>
    <message>
        <source>In a runtime comparison this may not differ.</source>
        <translation>在运行时比较中此项不得不同。</translation>
    </message>
    <message>
        <source>Choose application or runtime.</source>
        <translation>请选择 application 或 runtime。</translation>
    </message>
    <message>
        <source>The report has changed; its hash is now %1.</source>
        <translation>报告已更改；其哈希现为 %1。</translation>
    </message>
    <message>
        <source>it does not say “passed”: true</source>
        <translation>其中没有“passed”: true</translation>
    </message>
    <message>
        <source>it is about another binary (%1)</source>
        <translation>它针对的是另一个二进制文件（%1）</translation>
    </message>
    <message>
        <source>it was checked against another oracle (%1)</source>
        <translation>它依据的是另一个参照标准（%1）</translation>
    </message>
    <message>
        <source>this is not a build&apos;s identity; “pairbench capture-build” writes one</source>
        <translation>这不是构建标识；可用“pairbench capture-build”生成</translation>
    </message>
    <message>
        <source>this folder has no *.so file</source>
        <translation>此文件夹中没有 *.so 文件</translation>
    </message>
    <message>
        <source>this is not a quality report: it has no key “passed”</source>
        <translation>这不是质量报告：没有“passed”键</translation>
    </message>
    <message>
        <source>The report does not vouch for this build: %1.</source>
        <translation>该报告不能为此构建作证：%1。</translation>
    </message>
    <message>
        <source>%1 is “%2”, where the first run has “%3”</source>
        <translation>%1 为“%2”，而第一次运行为“%3”</translation>
    </message>
    <message>
        <source>it has %1 bytes, where the first run has %2</source>
        <translation>它有 %1 字节，而第一次运行有 %2 字节</translation>
    </message>
    <message>
        <source>its %1 bytes are no whole number of %2 values</source>
        <translation>其 %1 字节不是整数个 %2 值</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>第 %1 个值</translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>it is not text; give the tolerance a format, such as f32</source>
        <translation>它不是文本；请为容差指定格式，如 f32</translation>
    </message>
    <message>
        <source>a value on line %1</source>
        <translation>第 %1 行的某个值</translation>
    </message>
    <message>
        <source>this file&apos;s name is not UTF-8; rename it, or have git ignore it</source>
        <translation>此文件名不是 UTF-8；请重命名，或让 git 忽略它</translation>
    </message>
    <message>
        <source>a git checkout is needed here (%1)</source>
        <translation>此处需要 git 工作副本（%1）</translation>
    </message>
    <message>
        <source>the checkout has no commit yet; make one</source>
        <translation>工作副本还没有提交；请先提交一次</translation>
    </message>
    <message>
        <source>The CPU&apos;s governor is %1, so its clock follows the load.</source>
        <translation>CPU 调速器为 %1，因此频率随负载变化。</translation>
    </message>
    <message>
        <source>Run: sudo cpupower frequency-set -g performance</source>
        <translation>请运行：sudo cpupower frequency-set -g performance</translation>
    </message>
    <message>
        <source>CPU boost is on, so the clock depends on the temperature.</source>
        <translation>CPU 加速已开启，因此频率取决于温度。</translation>
    </message>
    <message>
        <source>For changes under about 2%, turn it off in the firmware or under /sys/devices/system/cpu.</source>
        <translation>如需测量约 2% 以下的变化，请在固件或 /sys/devices/system/cpu 中关闭它。</translation>
    </message>
    <message>
        <source>The machine runs on its battery, which lowers power limits.</source>
        <translation>本机正在使用电池，功率上限会降低。</translation>
    </message>
    <message>
        <source>Plug it in.</source>
        <translation>请接通电源。</translation>
    </message>
    <message>
        <source>This is a virtual machine; its neighbours cannot be seen.</source>
        <translation>这是虚拟机；看不到同一宿主上的其他虚拟机。</translation>
    </message>
    <message>
        <source>Measure its noise with: pairbench run PLAN --same-build</source>
        <translation>测量其噪声：pairbench run PLAN --same-build</translation>
    </message>
    <message>
        <source>This is a container, so processes outside it cannot be seen or told from ours.</source>
        <translation>这是容器，因此看不到外部进程，也无法将其与我们的进程区分。</translation>
    </message>
    <message>
        <source>Start it with the host&apos;s process namespace, as with --pid=host.</source>
        <translation>请使用宿主的进程命名空间启动，如 --pid=host。</translation>
    </message>
    <message>
        <source>%1 is in use by %2.</source>
        <translation>%1 正被 %2 使用。</translation>
    </message>
    <message>
        <source>End that work, or wait for it.</source>
        <translation>请结束该任务，或等待其完成。</translation>
    </message>
    <message>
        <source>%1 is %2% busy, and no process that can be seen accounts for that.</source>
        <translation>%1 的负载为 %2%，且没有可见进程能解释。</translation>
    </message>
    <message>
        <source>Look for other users&apos; jobs. If the sensor is stuck, set attest_idle in the plan.</source>
        <translation>请查找其他用户的作业。如果传感器卡住，请在计划中设置 attest_idle。</translation>
    </message>
    <message>
        <source>The load of %1 cannot be read (%2), so it never counts as idle.</source>
        <translation>无法读取 %1 的负载（%2），因此它永远不会被视为空闲。</translation>
    </message>
    <message>
        <source>Check its driver and your permissions, or set attest_idle in the plan.</source>
        <translation>请检查驱动和权限，或在计划中设置 attest_idle。</translation>
    </message>
    <message>
        <source>%1 is being throttled by heat or its power supply.</source>
        <translation>%1 因过热或供电而被降频。</translation>
    </message>
    <message>
        <source>Check its fans, airflow and power cables.</source>
        <translation>请检查风扇、风道和电源线。</translation>
    </message>
    <message>
        <source>%1 also draws the screen.</source>
        <translation>%1 同时在驱动屏幕。</translation>
    </message>
    <message>
        <source>Close browsers and videos, or use a GPU with no monitor.</source>
        <translation>请关闭浏览器和视频，或使用未接显示器的 GPU。</translation>
    </message>
    <message>
        <source>Other users&apos; work on %1 cannot be seen.</source>
        <translation>看不到其他用户在 %1 上的任务。</translation>
    </message>
    <message>
        <source>Reserve the GPU, or run Pairbench as root.</source>
        <translation>请独占预留该 GPU，或以 root 身份运行 Pairbench。</translation>
    </message>
    <message>
        <source>Processes are stalling for lack of memory.</source>
        <translation>进程因内存不足而停滞。</translation>
    </message>
    <message>
        <source>Free memory before you measure.</source>
        <translation>请在测量前释放内存。</translation>
    </message>
    <message>
        <source>%1 cannot be traced to a physical GPU, so runs are not pinned.</source>
        <translation>%1 无法对应到物理 GPU，因此运行不会绑定。</translation>
    </message>
    <message>
        <source>Unset it and use the plan&apos;s device key, or name the GPU by its UUID.</source>
        <translation>请取消该变量并使用计划的 device 键，或用 UUID 指定 GPU。</translation>
    </message>
    <message>
        <source>Check the driver, and your access to its device files.</source>
        <translation>请检查驱动以及对其设备文件的访问权限。</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>备注：%1</translation>
    </message>
    <message>
        <source>a bundle needs a regular file</source>
        <translation>证据包需要写入普通文件</translation>
    </message>
    <message>
        <source>name a file inside {output_dir}, such as result.json</source>
        <translation>请指定 {output_dir} 内的文件，如 result.json</translation>
    </message>
    <message>
        <source>a condition needs a “file”, or the workload needs “reader: json”</source>
        <translation>条件需要“file”，或者工作负载需要“reader: json”</translation>
    </message>
    <message>
        <source>expected a JSON Pointer, such as /results/0/time</source>
        <translation>应为 JSON Pointer，如 /results/0/time</translation>
    </message>
    <message>
        <source>expected auto, cpu, pool, or GPUs by PCI address or UUID</source>
        <translation>应为 auto、cpu、pool，或以 PCI 地址或 UUID 指定的 GPU</translation>
    </message>
    <message>
        <source>expected keys with values, such as {name: value}</source>
        <translation>应为键值对，如 {name: value}</translation>
    </message>
    <message>
        <source>unknown key “%1”; %2</source>
        <translation>未知的键“%1”；%2</translation>
    </message>
    <message>
        <source>put quotes around a placeholder: &quot;{%1}&quot;</source>
        <translation>请给占位符加上引号：&quot;{%1}&quot;</translation>
    </message>
    <message>
        <source>expected a single value; put quotes around text that holds a colon or a bracket</source>
        <translation>应为单个值；含冒号或括号的文本请加引号</translation>
    </message>
    <message>
        <source>a value is missing; write &quot;&quot; for empty text, and null in quotes</source>
        <translation>缺少值；空文本请写 &quot;&quot;，null 请加引号</translation>
    </message>
    <message>
        <source>this key is required; add it</source>
        <translation>此键为必填；请添加</translation>
    </message>
    <message>
        <source>“%1” is not a number here; use a decimal point and no separators</source>
        <translation>“%1”在此处不是数字；请使用小数点，不要用分隔符</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2, not “%3”</source>
        <translation>应为 %1 到 %2 之间的数，而不是“%3”</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2, not “%3”</source>
        <translation>应为 %1 到 %2 之间的整数，而不是“%3”</translation>
    </message>
    <message>
        <source>expected true or false, not “%1”</source>
        <translation>应为 true 或 false，而不是“%1”</translation>
    </message>
    <message>
        <source>{%1} is a built-in placeholder; choose another name</source>
        <translation>{%1} 是内置占位符；请换一个名称</translation>
    </message>
    <message>
        <source>a variable&apos;s name takes letters, digits and _, and starts with no digit</source>
        <translation>变量名由字母、数字和 _ 组成，且不能以数字开头</translation>
    </message>
    <message>
        <source>an arm has a variable of this name too; rename one of them</source>
        <translation>某一方也有同名变量；请重命名其中一个</translation>
    </message>
    <message>
        <source>this folder must be the same in every run; remove the run&apos;s placeholders</source>
        <translation>此文件夹在每次运行中必须相同；请移除随运行变化的占位符</translation>
    </message>
    <message>
        <source>a command for each arm needs the plan&apos;s key “arms”</source>
        <translation>为双方分别指定命令需要计划中的“arms”键</translation>
    </message>
    <message>
        <source>a command is required, such as ./bench --size 1024</source>
        <translation>需要命令，如 ./bench --size 1024</translation>
    </message>
    <message>
        <source>write an environment variable as NAME: value</source>
        <translation>环境变量请写成 NAME: 值</translation>
    </message>
    <message>
        <source>the list is empty, so nothing would run; give at least one value</source>
        <translation>列表为空，不会运行任何内容；请至少给出一个值</translation>
    </message>
    <message>
        <source>the plan expands to more than %1 workloads; split it</source>
        <translation>计划展开后超过 %1 个工作负载；请拆分</translation>
    </message>
    <message>
        <source>a name with * reads every key that it matches, so it takes no path</source>
        <translation>带 * 的名称会读取所有匹配的键，因此不需要路径</translation>
    </message>
    <message>
        <source>not a valid regular expression: %1, at character %2</source>
        <translation>不是有效的正则表达式：%1，位于第 %2 个字符</translation>
    </message>
    <message>
        <source>Pairbench measures “%1” itself; choose another name</source>
        <translation>“%1”由 Pairbench 自行测量；请换一个名称</translation>
    </message>
    <message>
        <source>say which way is better for a rate: add “better: higher”</source>
        <translation>请说明速率哪个方向更优：加上“better: higher”</translation>
    </message>
    <message>
        <source>this key needs “reader: json”</source>
        <translation>此键需要“reader: json”</translation>
    </message>
    <message>
        <source>this key needs “reader: regex”</source>
        <translation>此键需要“reader: regex”</translation>
    </message>
    <message>
        <source>the reader knows this; only a user counter takes “name”, “better” and “unit”</source>
        <translation>读取器已知此项；只有自定义计数器才使用“name”、“better”和“unit”</translation>
    </message>
    <message>
        <source>only an entry with a “path” or a “pattern” can set this</source>
        <translation>只有带“path”或“pattern”的条目才能设置此项</translation>
    </message>
    <message>
        <source>expected a unit of time: ns, us, ms or s</source>
        <translation>应为时间单位：ns、us、ms 或 s</translation>
    </message>
    <message>
        <source>the metric “%1” is defined twice; give each its own name</source>
        <translation>指标“%1”定义了两次；请分别命名</translation>
    </message>
    <message>
        <source>the regex reader needs an entry with a pattern, such as {name: time, pattern: &apos;took (\S+) ms&apos;, unit: ms}</source>
        <translation>regex 读取器需要带模式的条目，如 {name: time, pattern: &apos;took (\S+) ms&apos;, unit: ms}</translation>
    </message>
    <message>
        <source>nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>more than %1 values, counting those that aliases repeat</source>
        <translation>超过 %1 个值（含别名重复的值）</translation>
    </message>
    <message>
        <source>a value holds a NUL character, which no command can take</source>
        <translation>某个值含有 NUL 字符，任何命令都无法接收</translation>
    </message>
    <message>
        <source>a key must be plain text; put quotes around a value that starts with {</source>
        <translation>键必须是纯文本；以 { 开头的值请加引号</translation>
    </message>
    <message>
        <source>the key “%1” already stands on line %2; remove one of the two</source>
        <translation>键“%1”已出现在第 %2 行；请移除其中一个</translation>
    </message>
    <message>
        <source>the placeholders expand past the limit of %1 characters or %2 replacements</source>
        <translation>占位符展开后超过了 %1 个字符或 %2 次替换的上限</translation>
    </message>
    <message>
        <source>{runtime} needs the key “runtime” in the arm “%1”</source>
        <translation>{runtime} 需要“%1”一方设置“runtime”键</translation>
    </message>
    <message>
        <source>unknown placeholder {%1} under the arm “%2” (write {{%1}} for the text itself); %3</source>
        <translation>“%2”一方中有未知占位符 {%1}（如需原样文本请写 {{%1}}）；%3</translation>
    </message>
    <message>
        <source>variables refer to each other without end: %1</source>
        <translation>变量之间循环引用：%1</translation>
    </message>
    <message>
        <source>expected “auto” or a whole number from 1 to %1, not “%2”</source>
        <translation>应为“auto”或 1 到 %1 之间的整数，而不是“%2”</translation>
    </message>
    <message>
        <source>“rule: %1” needs a fixed number of pairs, such as 5</source>
        <translation>“rule: %1”需要固定的对数，如 5</translation>
    </message>
    <message>
        <source>this is more than max_pairs (%1); lower it</source>
        <translation>此值大于 max_pairs（%1）；请调低</translation>
    </message>
    <message>
        <source>there is no workload “%1”; %2</source>
        <translation>没有工作负载“%1”；%2</translation>
    </message>
    <message>
        <source>this needs a plan with arms; add “arms: {baseline: {}, candidate: {}}”</source>
        <translation>这需要含比较双方的计划；请加上“arms: {baseline: {}, candidate: {}}”</translation>
    </message>
    <message>
        <source>this is not a plan; a plan starts with a key such as “workloads:”</source>
        <translation>这不是计划；计划以“workloads:”之类的键开头</translation>
    </message>
    <message>
        <source>a manifest is about two builds, so the plan needs “arms”</source>
        <translation>清单针对两个构建，因此计划需要“arms”</translation>
    </message>
    <message>
        <source>this belongs to no run; remove the run&apos;s placeholders</source>
        <translation>此项不属于任何一次运行；请移除随运行变化的占位符</translation>
    </message>
    <message>
        <source>the secret %1 was not stored, and the plan&apos;s file no longer supplies it; set it in the environment</source>
        <translation>机密 %1 未被保存，计划文件也不再提供它；请在环境中设置</translation>
    </message>
    <message>
        <source>a second line</source>
        <translation>第二行</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 needs a shell, and none runs; write: sh -c %2</source>
        <translation>%1 需要 shell，但不会运行 shell；请写成：sh -c %2</translation>
    </message>
    <message>
        <source>the quote %1 is never closed</source>
        <translation>引号 %1 没有闭合</translation>
    </message>
    <message>
        <source>this key is for a sweep, and the plan has “arms”; remove one of them</source>
        <translation>此键用于扫描，而计划含有“arms”；请移除其中之一</translation>
    </message>
    <message>
        <source>an id takes A-Z, a-z, digits, _ and -, and starts with a letter or a digit; use “title” for free text</source>
        <translation>ID 由 A-Z、a-z、数字、_ 和 - 组成，并以字母或数字开头；任意文本请用“title”</translation>
    </message>
    <message>
        <source>name files inside {output_dir}, such as result.bin or *.png</source>
        <translation>请指定 {output_dir} 内的文件，如 result.bin 或 *.png</translation>
    </message>
    <message>
        <source>say how far a number may be off, such as {absolute: 1e-6, relative: 1e-4}</source>
        <translation>请说明数值允许的偏差，如 {absolute: 1e-6, relative: 1e-4}</translation>
    </message>
    <message>
        <source>a plan needs a list of workloads, such as [{id: first, command: ./bench}]</source>
        <translation>计划需要工作负载列表，如 [{id: first, command: ./bench}]</translation>
    </message>
    <message>
        <source>the id “%1” is longer than %2 characters</source>
        <translation>ID“%1”超过了 %2 个字符</translation>
    </message>
    <message>
        <source>the id “%1” is already taken by %2; change an id or a matrix value</source>
        <translation>ID“%1”已被 %2 占用；请更改 ID 或矩阵的值</translation>
    </message>
    <message>
        <source>every workload is switched off; enable one</source>
        <translation>所有工作负载均已停用；请启用一个</translation>
    </message>
    <message>
        <source>an alias refers to the value that holds it</source>
        <translation>别名引用了包含它自身的值</translation>
    </message>
    <message>
        <source>“&lt;&lt;” takes a map or a list of maps</source>
        <translation>“&lt;&lt;”需要映射或映射列表</translation>
    </message>
    <message>
        <source>indent with spaces, not tabs</source>
        <translation>请用空格缩进，不要用制表符</translation>
    </message>
    <message>
        <source>put quotes around a value that holds a {placeholder}</source>
        <translation>含有 {占位符} 的值请加引号</translation>
    </message>
    <message>
        <source>put text with backslashes in single quotes</source>
        <translation>含反斜杠的文本请用单引号</translation>
    </message>
    <message>
        <source>check the indentation, brackets and quotes here and just above</source>
        <translation>请检查此处及上方的缩进、括号和引号</translation>
    </message>
    <message>
        <source>a second YAML document starts here; a plan is one document</source>
        <translation>此处开始了第二个 YAML 文档；计划只能是一个文档</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>有引号没有闭合</translation>
    </message>
    <message>
        <source>not valid YAML (%1); %2</source>
        <translation>不是有效的 YAML（%1）；%2</translation>
    </message>
    <message>
        <source>cannot start the launcher, which belongs beside Pairbench&apos;s other programs: %1</source>
        <translation>无法运行启动器，它应与 Pairbench 的其他程序放在一起：%1</translation>
    </message>
    <message>
        <source>the launcher ended unexpectedly</source>
        <translation>启动器意外结束</translation>
    </message>
    <message>
        <source>the program “%1” does not exist; build it or correct the path</source>
        <translation>程序“%1”不存在；请构建它或更正路径</translation>
    </message>
    <message>
        <source>“%1” is a folder or a device, not a program</source>
        <translation>“%1”是文件夹或设备，不是程序</translation>
    </message>
    <message>
        <source>“%1” is not executable; run chmod +x on it</source>
        <translation>“%1”不可执行；请对它运行 chmod +x</translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH; for the file in this folder, write ./%1</source>
        <translation>程序“%1”不在 PATH 中；如指此文件夹中的文件，请写 ./%1</translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH, which is “%2”; no shell expands it, so write out its folders</source>
        <translation>程序“%1”不在 PATH（“%2”）中；不会有 shell 展开它，请写出完整的文件夹</translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH; in a list, each argument is an item of its own</source>
        <translation>程序“%1”不在 PATH 中；在列表中，每个参数应单独成项</translation>
    </message>
    <message>
        <source>the program “%1” is not on PATH; install it or give its path</source>
        <translation>程序“%1”不在 PATH 中；请安装它或给出其路径</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3; start the path with {plan_dir}/</source>
        <translation>“%1”可能指 %2 或 %3；请以 {plan_dir}/ 开头写路径</translation>
    </message>
    <message>
        <source>%1 gave no answer: %2</source>
        <translation>%1 没有响应：%2</translation>
    </message>
    <message>
        <source>is absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>is %1, not a whole number</source>
        <translation>为 %1，不是整数</translation>
    </message>
    <message>
        <source>is %1, not a number</source>
        <translation>为 %1，不是数字</translation>
    </message>
    <message>
        <source>is %1, less than %2</source>
        <translation>为 %1，小于 %2</translation>
    </message>
    <message>
        <source>is %1, more than %2</source>
        <translation>为 %1，大于 %2</translation>
    </message>
    <message>
        <source>is %1, not a list</source>
        <translation>为 %1，不是列表</translation>
    </message>
    <message>
        <source>has %1 items, fewer than %2</source>
        <translation>有 %1 项，少于 %2</translation>
    </message>
    <message>
        <source>has %1 items, more than %2</source>
        <translation>有 %1 项，多于 %2</translation>
    </message>
    <message>
        <source>%1 and %2 differ</source>
        <translation>%1 与 %2 不同</translation>
    </message>
    <message>
        <source>expected run records: a JSON array of objects, or one object on each line</source>
        <translation>应为运行记录：由对象组成的 JSON 数组，或每行一个对象</translation>
    </message>
    <message>
        <source>expected a run record, which is a JSON object</source>
        <translation>应为运行记录，即一个 JSON 对象</translation>
    </message>
    <message>
        <source>the last JSON object is cut off or not valid (a decimal comma, perhaps): %1</source>
        <translation>最后一个 JSON 对象被截断或无效（可能用了逗号作小数点）：%1</translation>
    </message>
    <message>
        <source>no JSON object was found in the output</source>
        <translation>输出中未找到 JSON 对象</translation>
    </message>
    <message>
        <source>%1 is “%2”, which is ambiguous; make the program print plain numbers (LC_ALL=C), or set decimal_separator to match</source>
        <translation>%1 为“%2”，含义不明确；请让程序输出普通数字（LC_ALL=C），或相应设置 decimal_separator</translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must be a finite number above zero</source>
        <translation>%1 为“%2”，但它必须是大于零的有限数</translation>
    </message>
    <message>
        <source>“%1” appears twice in one run; make the names of the cases unique</source>
        <translation>“%1”在一次运行中出现了两次；请使用例名称唯一</translation>
    </message>
    <message>
        <source>%1 is absent: nothing in the output matches %2</source>
        <translation>缺少 %1：输出中没有内容匹配 %2</translation>
    </message>
    <message>
        <source>the output holds none of the workload&apos;s metrics</source>
        <translation>输出中没有该工作负载的任何指标</translation>
    </message>
    <message>
        <source>the pattern of “%1” matches more than %2 cases</source>
        <translation>“%1”的模式匹配了超过 %2 个用例</translation>
    </message>
    <message>
        <source>these estimates are relative changes, not times; read new/estimates.json instead</source>
        <translation>这些估计值是相对变化而不是时间；请改读 new/estimates.json</translation>
    </message>
    <message>
        <source>Google Benchmark&apos;s JSON version %1 is unknown; this Pairbench reads version 1</source>
        <translation>Google Benchmark 的 JSON 版本 %1 未知；此 Pairbench 读取版本 1</translation>
    </message>
    <message>
        <source>a signal ended it</source>
        <translation>被信号终止</translation>
    </message>
    <message>
        <source>the JSON that starts on line %1 is cut off or mixed with other output, so rows may be missing</source>
        <translation>从第 %1 行开始的 JSON 被截断或混有其他输出，可能缺少某些行</translation>
    </message>
    <message>
        <source>the row on line %1 has %2 cells, but its table has %3 columns</source>
        <translation>第 %1 行有 %2 个单元格，但其表格有 %3 列</translation>
    </message>
    <message>
        <source>nvbench&apos;s JSON version %1 is unknown; this Pairbench reads up to version 1</source>
        <translation>nvbench 的 JSON 版本 %1 未知；此 Pairbench 最高读取版本 1</translation>
    </message>
    <message>
        <source>the test raised an error</source>
        <translation>测试抛出了错误</translation>
    </message>
    <message>
        <source>no implementation was timed</source>
        <translation>没有任何实现被计时</translation>
    </message>
    <message>
        <source>there is nothing to read: it is empty</source>
        <translation>没有可读取的内容：内容为空</translation>
    </message>
    <message>
        <source>unknown layout for the reader %1; it looks like the output of %2</source>
        <translation>读取器 %1 不认识此格式；它看起来是 %2 的输出</translation>
    </message>
    <message>
        <source>unknown layout or version: the reader %1 found none of its results</source>
        <translation>格式或版本未知：读取器 %1 未找到其结果</translation>
    </message>
    <message>
        <source>unknown layout or version: no reader found results (tried %1)</source>
        <translation>格式或版本未知：没有读取器找到结果（已尝试 %1）</translation>
    </message>
    <message>
        <source>the results are larger than the limit of %1 MiB</source>
        <translation>结果超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the JSON is nested more than the limit of %1 levels</source>
        <translation>JSON 的嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>the output of %1 has a header but no rows</source>
        <translation>%1 的输出有表头但没有数据行</translation>
    </message>
    <message>
        <source>the benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 失败</translation>
    </message>
    <message>
        <source>%1 was skipped</source>
        <translation>%1 被跳过</translation>
    </message>
    <message>
        <source>%1 appears more than once under the same key (a duplicate), so it cannot be matched</source>
        <translation>%1 以相同的键出现了多次（重复），因此无法匹配</translation>
    </message>
    <message>
        <source>there are more than the limit of %1 different metrics</source>
        <translation>不同指标的数量超过了 %1 的上限</translation>
    </message>
    <message>
        <source>it has no value</source>
        <translation>没有数值</translation>
    </message>
    <message>
        <source>its value is “%1”</source>
        <translation>其值为“%1”</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处理办法</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>构建</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Machine: %1</source>
        <translation>机器：%1</translation>
    </message>
    <message>
        <source>Campaign %1, judged by the rule “%2” of method %3</source>
        <translation>测试活动 %1，按方法 %3 的规则“%2”判定</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>显存频率</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>Memory pressure</source>
        <translation>内存压力</translation>
    </message>
    <message>
        <source>Other processes</source>
        <translation>其他进程</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>power cap</source>
        <translation>功率上限</translation>
    </message>
    <message>
        <source>heat or brake</source>
        <translation>过热或硬件降速</translation>
    </message>
    <message>
        <source>%1% of a core</source>
        <translation>单核的 %1%</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>Logical CPUs</source>
        <translation>逻辑 CPU</translation>
    </message>
    <message>
        <source>Governor</source>
        <translation>调速器</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>UUID</source>
        <translation>UUID</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>Firmware</source>
        <translation>固件</translation>
    </message>
    <message>
        <source>Total memory</source>
        <translation>内存总量</translation>
    </message>
    <message>
        <source>Power limit</source>
        <translation>功率限制</translation>
    </message>
    <message>
        <source>Nothing that Pairbench can see would disturb a measurement.</source>
        <translation>Pairbench 未发现会干扰测量的因素。</translation>
    </message>
    <message>
        <source>These could disturb a measurement:</source>
        <translation>以下因素可能干扰测量：</translation>
    </message>
    <message>
        <source>Regressions</source>
        <translation>退步</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>不明确</translation>
    </message>
    <message>
        <source>Improvements</source>
        <translation>改善</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变化</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Old</source>
        <translation>旧</translation>
    </message>
    <message>
        <source>%1 interval</source>
        <translation>%1 区间</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Past the threshold, but the samples scatter too much to tell these from no change.</source>
        <translation>已超过阈值，但样本过于分散，无法与无变化区分。</translation>
    </message>
    <message>
        <source>System changes (%1)</source>
        <translation>系统变化（%1）</translation>
    </message>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Reference ÷ ours</source>
        <translation>参照 ÷ 我方</translation>
    </message>
    <message>
        <source>Ours</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>Above 1, ours is faster than the reference; a fall is a loss.</source>
        <translation>大于 1 表示我方比参照快；下降即为退步。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Old: %1. New: %2. The threshold is ±%3%.</source>
        <translation>旧：%1。新：%2。阈值为 ±%3%。</translation>
    </message>
    <message>
        <source>This comparison is unpaired: whatever changed on the machine in between is part of each difference.</source>
        <translation>此比较未配对：其间机器上的任何变化都会计入每项差异。</translation>
    </message>
    <message>
        <source>The two do not record the same facts about the system.</source>
        <translation>两者记录的系统信息项目不同。</translation>
    </message>
    <message>
        <source>The recorded system state is the same.</source>
        <translation>记录的系统状态相同。</translation>
    </message>
    <message>
        <source>The recorded system state has changed.</source>
        <translation>记录的系统状态已变化。</translation>
    </message>
    <message>
        <source>A %1 warm-up</source>
        <translation>%1的一次预热</translation>
    </message>
    <message>
        <source>The %1 run of pair %2</source>
        <translation>第 %2 对中%1的运行</translation>
    </message>
    <message>
        <source>1 run</source>
        <translation>1 次运行</translation>
    </message>
    <message>
        <source>%1 runs</source>
        <translation>%1 次运行</translation>
    </message>
    <message>
        <source>%1 Beyond the tolerance: %2.</source>
        <translation>%1 超出容差：%2。</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>candidate</source>
        <translation>候选</translation>
    </message>
    <message>
        <source>current</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>1 pair</source>
        <translation>1 对</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 对</translation>
    </message>
    <message>
        <source>latency target not met</source>
        <translation>未达到延迟目标</translation>
    </message>
    <message>
        <source>improvement not consistent across pairs</source>
        <translation>各对之间的改善不一致</translation>
    </message>
    <message>
        <source>Only %1 of %2 pairs were faster; a primary needs two thirds.</source>
        <translation>%2 对中只有 %1 对更快；主目标需要三分之二。</translation>
    </message>
    <message>
        <source>Run more pairs on a quiet machine.</source>
        <translation>请在安静的机器上运行更多对。</translation>
    </message>
    <message>
        <source>requires at least %1 process pairs</source>
        <translation>至少需要 %1 对进程</translation>
    </message>
    <message>
        <source>This comparison cannot be judged on %1.</source>
        <translation>仅凭 %1无法判定此比较。</translation>
    </message>
    <message>
        <source>Set pairs to %1 or more.</source>
        <translation>请将 pairs 设为 %1 或更多。</translation>
    </message>
    <message>
        <source>not enough pairs to decide</source>
        <translation>对数不足，无法判定</translation>
    </message>
    <message>
        <source>The data do not show on which side of the limit (%1) the change lies.</source>
        <translation>数据无法表明变化位于限值（%1）的哪一侧。</translation>
    </message>
    <message>
        <source>not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>More pairs are due after %1.</source>
        <translation>已完成 %1，还需要更多。</translation>
    </message>
    <message>
        <source>If the campaign has stopped, resume it.</source>
        <translation>如果测试活动已停止，请继续运行。</translation>
    </message>
    <message>
        <source>failed execution</source>
        <translation>执行失败</translation>
    </message>
    <message>
        <source>%1 failed: %2.</source>
        <translation>%1失败：%2。</translation>
    </message>
    <message>
        <source>Its logs are in the campaign&apos;s folder.</source>
        <translation>其日志位于测试活动的文件夹中。</translation>
    </message>
    <message>
        <source>invalid timing</source>
        <translation>计时无效</translation>
    </message>
    <message>
        <source>%1 gave no valid measurement: %2.</source>
        <translation>%1没有给出有效的测量值：%2。</translation>
    </message>
    <message>
        <source>Compare its stdout.log with the workload&apos;s reader and metrics.</source>
        <translation>请将其 stdout.log 与工作负载的读取器和指标对照。</translation>
    </message>
    <message>
        <source>correctness check failed</source>
        <translation>正确性检查失败</translation>
    </message>
    <message>
        <source>%1 failed its check: %2.</source>
        <translation>%1未通过检查：%2。</translation>
    </message>
    <message>
        <source>See check.stdout.log and check.stderr.log in the run&apos;s folder.</source>
        <translation>参见该次运行文件夹中的 check.stdout.log 和 check.stderr.log。</translation>
    </message>
    <message>
        <source>captured outputs differ</source>
        <translation>捕获的输出不同</translation>
    </message>
    <message>
        <source>“%1” differs between the arms, or only one of them wrote it.</source>
        <translation>双方的“%1”不同，或只有一方写入了它。</translation>
    </message>
    <message>
        <source>captured outputs differ: not deterministic</source>
        <translation>捕获的输出不同：结果不确定</translation>
    </message>
    <message>
        <source>The %1 is non-deterministic: “%2” differs between its own runs.</source>
        <translation>%1的结果不确定：“%2”在其自身的各次运行之间不同。</translation>
    </message>
    <message>
        <source>program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Fix its seed, set a tolerance or a check command, or leave the file out of outputs.</source>
        <translation>请固定随机种子，设置容差或检查命令，或将该文件从 outputs 中去掉。</translation>
    </message>
    <message>
        <source>case missing from one arm</source>
        <translation>一方缺少用例</translation>
    </message>
    <message>
        <source>“%1” is missing from the %2 in %3 of %4 pairs.</source>
        <translation>在 %4 对中有 %3 对，%2缺少“%1”。</translation>
    </message>
    <message>
        <source>units differ</source>
        <translation>单位不同</translation>
    </message>
    <message>
        <source>“%1” came in units that cannot be converted: %2.</source>
        <translation>“%1”使用了无法换算的单位：%2。</translation>
    </message>
    <message>
        <source>Make every run report the same quantity.</source>
        <translation>请让每次运行报告相同的量。</translation>
    </message>
    <message>
        <source>metrics entry matches nothing</source>
        <translation>metrics 条目没有匹配项</translation>
    </message>
    <message>
        <source>The entry “%1” matches nothing that was measured.</source>
        <translation>条目“%1”与任何测量值都不匹配。</translation>
    </message>
    <message>
        <source>Correct its name or case, or remove it.</source>
        <translation>请更正其名称或用例，或将其移除。</translation>
    </message>
    <message>
        <source>build changed during the campaign</source>
        <translation>构建在测试活动期间被更改</translation>
    </message>
    <message>
        <source>The %1&apos;s files changed between runs: %2.</source>
        <translation>%1的文件在两次运行之间发生了变化：%2。</translation>
    </message>
    <message>
        <source>Copy the build to a place where nothing rebuilds it, and run again.</source>
        <translation>请将构建复制到不会被重新构建的位置，然后再次运行。</translation>
    </message>
    <message>
        <source>wrong library loaded</source>
        <translation>加载了错误的库</translation>
    </message>
    <message>
        <source>saved library not loaded</source>
        <translation>未加载已保存的库</translation>
    </message>
    <message>
        <source>The %1 loads %2, not the library that was saved with it, %3.</source>
        <translation>%1加载的是 %2，而不是随它保存的库 %3。</translation>
    </message>
    <message>
        <source>Link it with a RUNPATH of $ORIGIN, or set LD_LIBRARY_PATH in the arm&apos;s env.</source>
        <translation>请用 $ORIGIN 作为 RUNPATH 链接，或在该方的 env 中设置 LD_LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>The manifest does not hold: %1.</source>
        <translation>清单不成立：%1。</translation>
    </message>
    <message>
        <source>Run the builds that it describes, or fill it in again on the Manifest page.</source>
        <translation>请运行它所描述的构建，或在“清单”页面重新填写。</translation>
    </message>
    <message>
        <source>missing or failed numerical qualification</source>
        <translation>数值认定缺失或失败</translation>
    </message>
    <message>
        <source>A quality report does not vouch for its build: %1.</source>
        <translation>有质量报告不能为其构建作证：%1。</translation>
    </message>
    <message>
        <source>The %1&apos;s quality report does not vouch for it: %2.</source>
        <translation>%1的质量报告不能为其作证：%2。</translation>
    </message>
    <message>
        <source>Check this binary against the manifest&apos;s oracle, and name that report.</source>
        <translation>请依据清单的参照标准检查此二进制文件，并指定该报告。</translation>
    </message>
    <message>
        <source>exclusive device use not established</source>
        <translation>未能确认独占设备</translation>
    </message>
    <message>
        <source>A manifest needs every run to start on an idle device and stay undisturbed; for %1 that is not shown.</source>
        <translation>清单要求每次运行都在空闲设备上开始且不受干扰；有 %1未能证明这一点。</translation>
    </message>
    <message>
        <source>device did not become idle</source>
        <translation>设备未变为空闲</translation>
    </message>
    <message>
        <source>%1 was withheld: %2.</source>
        <translation>%1被取消：%2。</translation>
    </message>
    <message>
        <source>Free the device, or raise idle_timeout_seconds or idle_percent. If its sensor is at fault, set attest_idle.</source>
        <translation>请释放设备，或调高 idle_timeout_seconds 或 idle_percent。如果是传感器的问题，请设置 attest_idle。</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>受到干扰</translation>
    </message>
    <message>
        <source>All %1 attempts at one pair were voided; the last time, %2.</source>
        <translation>某一对的 %1 次尝试全部作废；最后一次：%2。</translation>
    </message>
    <message>
        <source>throttled</source>
        <translation>被降频</translation>
    </message>
    <message>
        <source>All %1 attempts at one pair were voided; the last time, the device was throttled.</source>
        <translation>某一对的 %1 次尝试全部作废；最后一次设备被降频。</translation>
    </message>
    <message>
        <source>Improve its cooling, or let it rest with a prepare command such as sleep 30.</source>
        <translation>请改善散热，或用 sleep 30 之类的准备命令让它休息。</translation>
    </message>
    <message>
        <source>pairs repeated</source>
        <translation>有对被重做</translation>
    </message>
    <message>
        <source>Voided and repeated: %1; the last time, %2.</source>
        <translation>作废并重做：%1；最后一次：%2。</translation>
    </message>
    <message>
        <source>They do not count; reserving the device saves their time.</source>
        <translation>它们不计入结果；独占预留设备可省下这些时间。</translation>
    </message>
    <message>
        <source>device shared</source>
        <translation>设备被共用</translation>
    </message>
    <message>
        <source>Other work used the device in %1 that count: %2.</source>
        <translation>在计入的 %1中，有其他任务使用了设备：%2。</translation>
    </message>
    <message>
        <source>End that work, or set on_disturbed: retry.</source>
        <translation>请结束该任务，或设置 on_disturbed: retry。</translation>
    </message>
    <message>
        <source>exclusivity unknown</source>
        <translation>是否独占未知</translation>
    </message>
    <message>
        <source>In %1, exclusivity unknown: %2.</source>
        <translation>有 %1是否独占未知：%2。</translation>
    </message>
    <message>
        <source>Reserve the device; pairbench doctor says what hides its users.</source>
        <translation>请独占预留设备；pairbench doctor 会说明为何看不到其使用者。</translation>
    </message>
    <message>
        <source>idleness attested</source>
        <translation>空闲由声明确认</translation>
    </message>
    <message>
        <source>That the device was idle is attested by the plan, not measured.</source>
        <translation>设备空闲是由计划声明的，并非测量所得。</translation>
    </message>
    <message>
        <source>Remove attest_idle once the sensor works.</source>
        <translation>传感器正常后请移除 attest_idle。</translation>
    </message>
    <message>
        <source>The device was throttled in %1 that count.</source>
        <translation>在计入的 %1中设备被降频。</translation>
    </message>
    <message>
        <source>The device was throttled only under the %1 (%2), which may be the cause, so those runs count.</source>
        <translation>设备只在%1运行时被降频（%2），原因可能就在它本身，因此这些运行照常计入。</translation>
    </message>
    <message>
        <source>Compare power and temperature in the telemetry.</source>
        <translation>请在遥测中比较功率和温度。</translation>
    </message>
    <message>
        <source>power cap in one arm</source>
        <translation>一方达到功率上限</translation>
    </message>
    <message>
        <source>Only the %1 reached the device&apos;s power cap.</source>
        <translation>只有%1达到了设备的功率上限。</translation>
    </message>
    <message>
        <source>The result may differ under another power limit.</source>
        <translation>在其他功率限制下结果可能不同。</translation>
    </message>
    <message>
        <source>no GPU activity seen</source>
        <translation>未观察到 GPU 活动</translation>
    </message>
    <message>
        <source>In %1 of the %2 there was no GPU activity seen.</source>
        <translation>%2的 %1中未观察到 GPU 活动。</translation>
    </message>
    <message>
        <source>Check that the build uses this GPU, or set device: cpu.</source>
        <translation>请确认构建使用了此 GPU，或设置 device: cpu。</translation>
    </message>
    <message>
        <source>GPU use unobserved</source>
        <translation>GPU 使用情况未观测</translation>
    </message>
    <message>
        <source>GPU use is unobserved: the runs were too short for the sensor, or it gave no reading.</source>
        <translation>未观测到 GPU 使用情况：运行时间对传感器来说太短，或传感器没有读数。</translation>
    </message>
    <message>
        <source>Make each run last a second or more.</source>
        <translation>请让每次运行持续至少一秒。</translation>
    </message>
    <message>
        <source>interval contains the limit</source>
        <translation>区间包含限值</translation>
    </message>
    <message>
        <source>The interval contains the limit (%1), so the median may be on the wrong side of it.</source>
        <translation>区间包含限值（%1），因此中位数可能落在错误的一侧。</translation>
    </message>
    <message>
        <source>Run more pairs, or use rule: confidence.</source>
        <translation>请运行更多对，或使用 rule: confidence。</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>Pairing cancels most drift; add warmup_runs, or check cooling and other load.</source>
        <translation>配对可抵消大部分漂移；请添加 warmup_runs，或检查散热和其他负载。</translation>
    </message>
    <message>
        <source>order effect</source>
        <translation>顺序效应</translation>
    </message>
    <message>
        <source>Alternating cancels it; a prepare command that pauses or clears caches removes it.</source>
        <translation>交替运行可抵消它；用暂停或清空缓存的准备命令可消除它。</translation>
    </message>
    <message>
        <source>slow first pair</source>
        <translation>第一对较慢</translation>
    </message>
    <message>
        <source>If cold starts are not what you measure, add warmup_runs.</source>
        <translation>如果要测的不是冷启动，请添加 warmup_runs。</translation>
    </message>
    <message>
        <source>outliers</source>
        <translation>离群值</translation>
    </message>
    <message>
        <source>The estimate resists them; look for other load on the machine.</source>
        <translation>估计值不易受其影响；请查找机器上的其他负载。</translation>
    </message>
    <message>
        <source>outliers in one arm</source>
        <translation>一方有离群值</translation>
    </message>
    <message>
        <source>Raise min_pairs to see whether that arm causes them.</source>
        <translation>请调高 min_pairs，看看是否由该方引起。</translation>
    </message>
    <message>
        <source>two modes</source>
        <translation>双峰</translation>
    </message>
    <message>
        <source>The %1&apos;s runs fall into two modes, %2 apart.</source>
        <translation>%1的运行分成两个峰，相差 %2。</translation>
    </message>
    <message>
        <source>Pin clocks, CPUs and memory placement, and raise min_pairs.</source>
        <translation>请固定频率、CPU 和内存位置，并调高 min_pairs。</translation>
    </message>
    <message>
        <source>coarse values</source>
        <translation>数值粗糙</translation>
    </message>
    <message>
        <source>The values are coarse: they move in steps of %1.</source>
        <translation>数值较粗糙：以 %1 为步长变化。</translation>
    </message>
    <message>
        <source>Print more digits, or do more work in each run.</source>
        <translation>请输出更多位数，或增加每次运行的工作量。</translation>
    </message>
    <message>
        <source>constant values</source>
        <translation>数值恒定</translation>
    </message>
    <message>
        <source>The values are constant: each arm gave the same number in every run.</source>
        <translation>数值恒定：每一方在每次运行中都给出相同的数。</translation>
    </message>
    <message>
        <source>That suits a count; for a time, check that it is measured, and printed with enough digits.</source>
        <translation>对计数来说这很正常；若是时间，请确认它确实经过测量且输出了足够的位数。</translation>
    </message>
    <message>
        <source>same build</source>
        <translation>构建相同</translation>
    </message>
    <message>
        <source>Both arms ran the same build, with the same arguments and environment.</source>
        <translation>双方运行的是同一个构建，参数和环境也相同。</translation>
    </message>
    <message>
        <source>If they should differ, check their paths, or name the files that differ under identity.</source>
        <translation>如果它们应当不同，请检查路径，或在 identity 中列出不同的文件。</translation>
    </message>
    <message>
        <source>precision not reached</source>
        <translation>未达到精度</translation>
    </message>
    <message>
        <source>The interval is ±%1, wider than the ±%2 that was asked for.</source>
        <translation>区间为 ±%1，宽于所要求的 ±%2。</translation>
    </message>
    <message>
        <source>Allow more pairs or more time.</source>
        <translation>请允许更多对或更长时间。</translation>
    </message>
    <message>
        <source>outputs not checked</source>
        <translation>未检查输出</translation>
    </message>
    <message>
        <source>No run wrote a file that matches %1, so outputs were not checked.</source>
        <translation>没有运行写入匹配 %1 的文件，因此未检查输出。</translation>
    </message>
    <message>
        <source>Have the command write its result into {output_dir}.</source>
        <translation>请让命令把结果写入 {output_dir}。</translation>
    </message>
    <message>
        <source>several devices</source>
        <translation>多个设备</translation>
    </message>
    <message>
        <source>Its pairs ran on different devices (%1), as can happen after a resume.</source>
        <translation>各对在不同的设备上运行（%1），继续运行后可能出现这种情况。</translation>
    </message>
    <message>
        <source>Each ratio is of one device, but the absolute values are mixed; run it again for those.</source>
        <translation>每个比值都来自同一设备，但绝对值是混合的；如需绝对值请重新运行。</translation>
    </message>
    <message>
        <source>gate laxer than the contract</source>
        <translation>门槛宽于约定</translation>
    </message>
    <message>
        <source>It has a manifest, but its limit is %1, where the contract allows %2.</source>
        <translation>它有清单，但其限值为 %1，而约定允许的是 %2。</translation>
    </message>
    <message>
        <source>It has a manifest, but its timing is not judged.</source>
        <translation>它有清单，但其计时不参与判定。</translation>
    </message>
    <message>
        <source>Remove its “role” and “limit”, unless this is agreed.</source>
        <translation>除非已有约定，否则请移除其“role”和“limit”。</translation>
    </message>
    <message>
        <source>a case failed</source>
        <translation>有用例失败</translation>
    </message>
    <message>
        <source>In a %1 run, %2.</source>
        <translation>在%1的一次运行中，%2。</translation>
    </message>
    <message>
        <source>Fix the case, or give it “role: info” under metrics.</source>
        <translation>请修复该用例，或在 metrics 中为它设置“role: info”。</translation>
    </message>
    <message>
        <source>cases left out</source>
        <translation>有用例被略过</translation>
    </message>
    <message>
        <source>Rows that gave no value (%1): %2.</source>
        <translation>没有给出数值的行（%1）：%2。</translation>
    </message>
    <message>
        <source>Nothing is known about them; the run&apos;s log has the details.</source>
        <translation>对它们一无所知；详情见该次运行的日志。</translation>
    </message>
    <message>
        <source>measured again</source>
        <translation>已重测</translation>
    </message>
    <message>
        <source>Reference ÷ ours drifted by more than %1, so the value is the median of %2 more.</source>
        <translation>参照 ÷ 我方的漂移超过 %1，因此取另外 %2的中位数。</translation>
    </message>
    <message>
        <source>The other repeats failed; see the uncounted runs.</source>
        <translation>其余重测失败；参见未计入的运行。</translation>
    </message>
    <message>
        <source>The first run is kept beside them.</source>
        <translation>第一次运行也一并保留。</translation>
    </message>
    <message>
        <source>repeats failed</source>
        <translation>重测失败</translation>
    </message>
    <message>
        <source>Reference ÷ ours drifted, and all %1 repeats failed (%2), so the value is unconfirmed.</source>
        <translation>参照 ÷ 我方发生漂移，且 %1 次重测全部失败（%2），因此该值未经确认。</translation>
    </message>
    <message>
        <source>See the uncounted runs, and run it again.</source>
        <translation>请查看未计入的运行，然后重新运行。</translation>
    </message>
    <message>
        <source>log truncated</source>
        <translation>日志被截断</translation>
    </message>
    <message>
        <source>The middle of a log was left out in %1.</source>
        <translation>有 %1的日志中间部分被省略。</translation>
    </message>
    <message>
        <source>Print less, or raise max_log_bytes.</source>
        <translation>请减少输出，或调高 max_log_bytes。</translation>
    </message>
    <message>
        <source>processes left behind</source>
        <translation>有进程残留</translation>
    </message>
    <message>
        <source>Make the command wait for what it starts.</source>
        <translation>请让命令等待它启动的进程。</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>★ marks the best value of a line. The columns were not run in pairs, so a small lead proves nothing.</source>
        <translation>★ 标记每行的最佳值。各列并非成对运行，因此微小的领先不能说明问题。</translation>
    </message>
    <message>
        <source>pending</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>inconclusive</source>
        <translation>无定论</translation>
    </message>
    <message>
        <source>accepted</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>已测量</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>the same build in both arms. %1: %2</source>
        <translation>双方为同一个构建。%1：%2</translation>
    </message>
    <message>
        <source>%1 gave %2.</source>
        <translation>%1 的结果为 %2。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1; the limit is %2.</source>
        <translation>%1；限值为 %2。</translation>
    </message>
    <message>
        <source>outputs checked in %1 of %2</source>
        <translation>%2 个中有 %1 个检查了输出</translation>
    </message>
    <message>
        <source>%1 (without %2)</source>
        <translation>%1（不含 %2）</translation>
    </message>
    <message>
        <source>%1 has no ratio</source>
        <translation>%1 没有比值</translation>
    </message>
    <message>
        <source>%1 measured %2 in %3, too few for an interval</source>
        <translation>%1 在 %3中测得 %2，不足以给出区间</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1 measured %2 (%3)</source>
        <translation>%1 测得 %2（%3）</translation>
    </message>
    <message>
        <source>%1 shows no difference beyond ±%2 (%3)</source>
        <translation>%1 未显示出超过 ±%2 的差异（%3）</translation>
    </message>
    <message>
        <source>Not finished: %1 of %2 workloads are done.</source>
        <translation>未完成：%2 个工作负载中已完成 %1 个。</translation>
    </message>
    <message>
        <source>Invalid: the plan requires a primary workload, and none was run.</source>
        <translation>无效：计划要求有主目标工作负载，但没有运行任何一个。</translation>
    </message>
    <message>
        <source>Rejected: %1</source>
        <translation>已拒绝：%1</translation>
    </message>
    <message>
        <source>Invalid: %1</source>
        <translation>无效：%1</translation>
    </message>
    <message>
        <source>Inconclusive: %1</source>
        <translation>无定论：%1</translation>
    </message>
    <message>
        <source>Accepted: %1</source>
        <translation>已通过：%1</translation>
    </message>
    <message>
        <source>Measured: %1</source>
        <translation>已测量：%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 个%2</translation>
    </message>
    <message>
        <source>outputs identical</source>
        <translation>输出相同</translation>
    </message>
    <message>
        <source>outputs within tolerance</source>
        <translation>输出在容差之内</translation>
    </message>
    <message>
        <source>outputs differ</source>
        <translation>输出不同</translation>
    </message>
    <message>
        <source>outputs checked</source>
        <translation>已检查输出</translation>
    </message>
    <message>
        <source>a check failed</source>
        <translation>有检查失败</translation>
    </message>
    <message>
        <source>outputs judged by quality reports</source>
        <translation>输出依据质量报告判定</translation>
    </message>
    <message>
        <source>executable</source>
        <translation>可执行文件</translation>
    </message>
    <message>
        <source>arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>wrapper</source>
        <translation>包装命令</translation>
    </message>
    <message>
        <source>working directory</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>The arms differ in: %1.</source>
        <translation>双方的差异在于：%1。</translation>
    </message>
    <message>
        <source>it ran the number of pairs that was set</source>
        <translation>已运行设定的对数</translation>
    </message>
    <message>
        <source>the interval was narrow enough</source>
        <translation>区间已足够窄</translation>
    </message>
    <message>
        <source>it reached max_pairs</source>
        <translation>已达到 max_pairs</translation>
    </message>
    <message>
        <source>it reached max_seconds</source>
        <translation>已达到 max_seconds</translation>
    </message>
    <message>
        <source>a run failed</source>
        <translation>有一次运行失败</translation>
    </message>
    <message>
        <source>noise is %1 a pair, so %2 can resolve a change of about %3.</source>
        <translation>每对的噪声为 %1，因此 %2可分辨约 %3 的变化。</translation>
    </message>
    <message>
        <source>A limit of %1 is out of reach.</source>
        <translation>%1 的限值无法达到。</translation>
    </message>
    <message>
        <source>cannot be moved to the trash, so it was kept: %1</source>
        <translation>无法移到回收站，因此已保留：%1</translation>
    </message>
    <message>
        <source>the bundle cannot be read: %1</source>
        <translation>无法读取证据包：%1</translation>
    </message>
    <message>
        <source>the bundle unpacks to more than the limit of %1 MiB</source>
        <translation>证据包解压后超过了 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>the bundle has more than the limit of %1 files</source>
        <translation>证据包的文件数超过了 %1 的上限</translation>
    </message>
    <message>
        <source>the bundle names a file outside itself: %1</source>
        <translation>证据包指向了其自身之外的文件：%1</translation>
    </message>
    <message>
        <source>this campaign was written by a newer Pairbench (%1); open it with that</source>
        <translation>此测试活动由更新的 Pairbench（%1）生成；请用该版本打开</translation>
    </message>
    <message>
        <source>the frozen plan changed after the campaign started; restore it, or run a new campaign</source>
        <translation>冻结的计划在测试活动开始后被更改；请恢复它，或运行新的测试活动</translation>
    </message>
    <message>
        <source>the frozen manifest changed after the campaign started; restore it, or run a new campaign</source>
        <translation>冻结的清单在测试活动开始后被更改；请恢复它，或运行新的测试活动</translation>
    </message>
    <message>
        <source>this is not a campaign&apos;s folder: it has no campaign.json</source>
        <translation>这不是测试活动的文件夹：其中没有 campaign.json</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>文件已损坏：%1</translation>
    </message>
    <message>
        <source>expected a hash and the name of a file of the campaign</source>
        <translation>应为哈希值和测试活动中某个文件的名称</translation>
    </message>
    <message>
        <source>the journal is damaged: %1</source>
        <translation>运行日志簿已损坏：%1</translation>
    </message>
    <message>
        <source>another process is running this campaign; wait for it, or stop it</source>
        <translation>另一个进程正在运行此测试活动；请等待或停止它</translation>
    </message>
    <message>
        <source>the store cannot be written (%1); choose another with --store</source>
        <translation>无法写入存储（%1）；请用 --store 另选一个</translation>
    </message>
    <message>
        <source>cannot move this folder to %1</source>
        <translation>无法将此文件夹移到 %1</translation>
    </message>
    <message>
        <source>this file is part of a campaign, and is never overwritten; choose another name</source>
        <translation>此文件属于某个测试活动，不会被覆盖；请换一个名称</translation>
    </message>
    <message>
        <source>cannot make a link: %1</source>
        <translation>无法创建链接：%1</translation>
    </message>
    <message>
        <source>no campaign is pinned; pin one with “pairbench pin”</source>
        <translation>没有已固定的测试活动；请用“pairbench pin”固定一个</translation>
    </message>
    <message>
        <source>this store has no campaigns yet; run one, or choose a store with --store</source>
        <translation>此存储中还没有测试活动；请运行一个，或用 --store 选择存储</translation>
    </message>
    <message>
        <source>there is no campaign “%1”; give an id from “pairbench list”, a folder, or latest</source>
        <translation>没有测试活动“%1”；请给出“pairbench list”中的 ID、文件夹或 latest</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>%1 的末尾</translation>
    </message>
    <message>
        <source>the units differ: %1 and %2</source>
        <translation>单位不同：%1 和 %2</translation>
    </message>
    <message>
        <source>the two sides disagree on which way is better</source>
        <translation>两边对哪个方向更优说法不一</translation>
    </message>
    <message>
        <source>one side&apos;s value is not above zero</source>
        <translation>有一边的值不大于零</translation>
    </message>
    <message>
        <source>The times differ about a thousandfold (1000×), so one side is probably in another unit than was assumed. tir-bench files state none: give it with --unit, --old-unit or --new-unit.</source>
        <translation>时间相差约一千倍（1000×），其中一边的单位可能与假定的不同。tir-bench 文件未注明单位：请用 --unit、--old-unit 或 --new-unit 指定。</translation>
    </message>
    <message>
        <source>several rows have this key, so it cannot be matched</source>
        <translation>有多行使用此键，因此无法匹配</translation>
    </message>
    <message>
        <source>Intervals from a tool&apos;s own repetitions leave out what varies from one start of it to the next.</source>
        <translation>由工具自身的重复得出的区间不包含各次启动之间的波动。</translation>
    </message>
    <message>
        <source>In %1, %2.</source>
        <translation>在 %1 中，%2。</translation>
    </message>
    <message>
        <source>The two have no case in common, so nothing was compared.</source>
        <translation>两者没有共同的用例，因此未作比较。</translation>
    </message>
    <message>
        <source>the %1 run of pair %2 of “%3” is out of turn: a line is missing or repeated</source>
        <translation>“%3”第 %2 对的 %1 运行顺序有误：有一行缺失或重复</translation>
    </message>
    <message>
        <source>Choose two campaigns or result files.</source>
        <translation>请选择两个测试活动或结果文件。</translation>
    </message>
    <message>
        <source>Nothing was compared.</source>
        <translation>未作任何比较。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Primary</source>
        <translation>主目标</translation>
    </message>
    <message>
        <source>★ primary</source>
        <translation>★ 主目标</translation>
    </message>
    <message>
        <source>☆ choose</source>
        <translation>☆ 选择</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Against the first run</source>
        <translation>与第一次运行相比</translation>
    </message>
    <message>
        <source>identical</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>within the tolerance</source>
        <translation>在容差之内</translation>
    </message>
    <message>
        <source>differs</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>No outputs</source>
        <translation>没有输出</translation>
    </message>
    <message>
        <source>No run wrote a file that matches the workload&apos;s “outputs”.</source>
        <translation>没有运行写入匹配工作负载“outputs”的文件。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>复制为 Markdown(&amp;M)</translation>
    </message>
    <message>
        <source>Finished steps are kept. To go on: pairbench bisect %1</source>
        <translation>已完成的步骤会保留。要继续：pairbench bisect %1</translation>
    </message>
    <message>
        <source>Do not go on with a bisection that was stopped</source>
        <translation>不继续已停止的二分查找</translation>
    </message>
    <message>
        <source>--limit is a size of zero or more</source>
        <translation>--limit 应为不小于零的大小</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Show or clear the cache of builds from git</source>
        <translation>显示或清空 git 构建缓存</translation>
    </message>
    <message>
        <source>Remove every build that is not in use</source>
        <translation>删除所有未在使用的构建</translation>
    </message>
    <message>
        <source>Keep the cache under this size from now on</source>
        <translation>此后将缓存保持在此大小以内</translation>
    </message>
    <message>
        <source>the history of “%1” has no such step</source>
        <translation>“%1”的历史中没有这个突变</translation>
    </message>
    <message>
        <source>no case, metric or device has “%1” in its name</source>
        <translation>没有名称含“%1”的用例、指标或设备</translation>
    </message>
    <message>
        <source>Show a workload&apos;s values over time, with their steps</source>
        <translation>显示工作负载随时间变化的数值及其突变</translation>
    </message>
    <message>
        <source>The workload&apos;s id</source>
        <translation>工作负载的 ID</translation>
    </message>
    <message>
        <source>Only the cases, metrics or devices with this in their name</source>
        <translation>仅限名称中含此文本的用例、指标或设备</translation>
    </message>
    <message>
        <source>Run the builds from both sides of a step against each other</source>
        <translation>对比运行突变前后的两个构建</translation>
    </message>
    <message>
        <source>Which step, counted from 1 (default: the latest)</source>
        <translation>第几个突变，从 1 起（默认：最近一个）</translation>
    </message>
    <message>
        <source>Build the baseline from this git revision</source>
        <translation>从此 git 版本构建基线</translation>
    </message>
    <message>
        <source>Build the candidate from this git revision</source>
        <translation>从此 git 版本构建候选</translation>
    </message>
    <message>
        <source>Run on this host, through SSH</source>
        <translation>通过 SSH 在此主机上运行</translation>
    </message>
    <message>
        <source>Send the workloads to Slurm as a job array</source>
        <translation>将工作负载作为作业数组提交给 Slurm</translation>
    </message>
    <message>
        <source>The host that has the campaign, if there is no copy here</source>
        <translation>本机没有副本时，测试活动所在的主机</translation>
    </message>
    <message>
        <source>Copy a remote campaign&apos;s files, large outputs too</source>
        <translation>复制远程测试活动的文件，包括大的输出</translation>
    </message>
    <message>
        <source>this campaign did not run on another host</source>
        <translation>此测试活动不是在其他主机上运行的</translation>
    </message>
    <message>
        <source>the build made nothing that “%1” of build.keep names</source>
        <translation>构建没有生成 build.keep 中“%1”所指的内容</translation>
    </message>
    <message>
        <source>cannot remove this folder; remove it by hand</source>
        <translation>无法删除此文件夹；请手动删除</translation>
    </message>
    <message>
        <source>Cached builds: %1, in %2 of at most %3 GiB.</source>
        <translation>已缓存构建：%1 个，占用 %2 GiB，上限 %3 GiB。</translation>
    </message>
    <message>
        <source>“%1” is in no git repository (%2)</source>
        <translation>“%1”不在任何 git 仓库中（%2）</translation>
    </message>
    <message>
        <source>the repository %1 has no revision “%2”; check its name, or fetch it</source>
        <translation>仓库 %1 中没有版本“%2”；请检查名称或先获取它</translation>
    </message>
    <message>
        <source>The %1 is built already: %2</source>
        <translation>%1已构建：%2</translation>
    </message>
    <message>
        <source>Building the %1: %2</source>
        <translation>正在构建%1：%2</translation>
    </message>
    <message>
        <source>%1 could not be built: %2</source>
        <translation>无法构建 %1：%2</translation>
    </message>
    <message>
        <source>not submitted</source>
        <translation>未提交</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Tasks: %1</source>
        <translation>任务：%1</translation>
    </message>
    <message>
        <source>it would load %1 in place of its own %2; unset LD_LIBRARY_PATH, or set it to a folder in {build_dir}</source>
        <translation>它会加载 %1 而不是自己的 %2；请取消 LD_LIBRARY_PATH，或将其设为 {build_dir} 中的文件夹</translation>
    </message>
    <message>
        <source>%1, with uncommitted edits</source>
        <translation>%1，含未提交的修改</translation>
    </message>
    <message>
        <source>%1 of the %2 is not that of the build (%3); remove it, and it fills itself</source>
        <translation>%2 的 %1 与构建的（%3）不符；删除后会自动填写</translation>
    </message>
    <message>
        <source>no campaign here has finished a workload yet</source>
        <translation>这里还没有测试活动完成过工作负载</translation>
    </message>
    <message>
        <source>no campaign has measured “%1”; %2</source>
        <translation>没有测试活动测量过“%1”；%2</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>After</source>
        <translation>晚于</translation>
    </message>
    <message>
        <source>By</source>
        <translation>不晚于</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>What differs across it</source>
        <translation>前后的差异</translation>
    </message>
    <message>
        <source>nothing that was recorded</source>
        <translation>记录中没有差异</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>测试活动</translation>
    </message>
    <message>
        <source>the workload was redefined</source>
        <translation>工作负载被重新定义</translation>
    </message>
    <message>
        <source>step: %1</source>
        <translation>突变：%1</translation>
    </message>
    <message>
        <source>From %1 on %2 to %3 on %4: %5, unpaired and so with the noise of both days.</source>
        <translation>从 %2 的 %1 到 %4 的 %3：%5，未配对，因此含两天各自的噪声。</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>变慢 %1</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>变快 %1</translation>
    </message>
    <message>
        <source>%1 shows no step (campaigns: %2).</source>
        <translation>%1 没有突变（测试活动：%2 个）。</translation>
    </message>
    <message>
        <source>%1 became %2 between %3 and %4.</source>
        <translation>%1 在 %3 至 %4 之间%2。</translation>
    </message>
    <message>
        <source>this campaign ran on another machine, which alone can answer that</source>
        <translation>此测试活动在另一台机器上运行，只有那台机器能回答</translation>
    </message>
    <message>
        <source>build or machine: %1 against %2</source>
        <translation>构建还是机器：%1 对 %2</translation>
    </message>
    <message>
        <source>the build that this campaign measured is gone (%1 has changed); plans with a “revision” keep theirs</source>
        <translation>此测试活动测量的构建已不存在（%1 已更改）；带“revision”的计划会保留构建</translation>
    </message>
    <message>
        <source>It was the build.</source>
        <translation>原因在构建。</translation>
    </message>
    <message>
        <source>It was the machine: both builds are at the new level today.</source>
        <translation>原因在机器：两个构建今天都处于新的水平。</translation>
    </message>
    <message>
        <source>It was both the build and the machine.</source>
        <translation>构建和机器都有原因。</translation>
    </message>
    <message>
        <source>It was the machine, and it has passed: both builds are at the old level today.</source>
        <translation>原因在机器，且已恢复：两个构建今天都处于原来的水平。</translation>
    </message>
    <message>
        <source>The pairs could not tell the build from the machine. Raise max_pairs.</source>
        <translation>现有对数无法区分构建与机器。请提高 max_pairs。</translation>
    </message>
    <message>
        <source>The step was %1. Today the new build is %2 (%3) against the old one.</source>
        <translation>突变为 %1。今天新构建相对旧构建为 %2（%3）。</translation>
    </message>
    <message>
        <source>What differs across the step: %1</source>
        <translation>突变前后的差异：%1</translation>
    </message>
    <message>
        <source>Both builds are the same as far as was recorded. A script or a data file that is not under “identity” counts as part of the machine.</source>
        <translation>就记录而言两个构建相同。未列入“identity”的脚本或数据文件算作机器的一部分。</translation>
    </message>
    <message>
        <source>the bad revision must be a commit that comes after the good one; “merge-base:BRANCH” gives a common start</source>
        <translation>慢的版本必须是快的版本之后的提交；“merge-base:分支”可给出共同起点</translation>
    </message>
    <message>
        <source>another process is running this bisection; wait for it, or stop it</source>
        <translation>另一个进程正在运行此二分查找；请等待或将其停止</translation>
    </message>
    <message>
        <source>the stored steps are damaged; start over with --restart</source>
        <translation>保存的步骤已损坏；请用 --restart 重新开始</translation>
    </message>
    <message>
        <source>Going on with the bisection that was stopped.</source>
        <translation>继续已停止的二分查找。</translation>
    </message>
    <message>
        <source>the ends</source>
        <translation>两端</translation>
    </message>
    <message>
        <source>search</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>second look</source>
        <translation>复查</translation>
    </message>
    <message>
        <source>confirmation</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>… measuring</source>
        <translation>… 测量中</translation>
    </message>
    <message>
        <source>✔ not slow</source>
        <translation>✔ 不慢</translation>
    </message>
    <message>
        <source>✘ slow</source>
        <translation>✘ 慢</translation>
    </message>
    <message>
        <source>– skipped</source>
        <translation>– 已跳过</translation>
    </message>
    <message>
        <source>Nothing to bisect: %1 is not shown to be slower than %2.</source>
        <translation>无需二分查找：未显示 %1 比 %2 慢。</translation>
    </message>
    <message>
        <source>Bisecting from %1 to %2</source>
        <translation>正在从 %1 到 %2 二分查找</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Between the ends, %1: %2.</source>
        <translation>两端之间，%1：%2。</translation>
    </message>
    <message>
        <source>To look for a smaller change, lower the plan&apos;s limit or raise max_pairs.</source>
        <translation>要查找更小的变化，请降低计划的限值或提高 max_pairs。</translation>
    </message>
    <message>
        <source>Against its parent: %1.</source>
        <translation>相对其父提交：%1。</translation>
    </message>
    <message>
        <source>Other commits may add to it. Bisect the parts before and after this one.</source>
        <translation>其他提交也可能有影响。请对它之前和之后的部分再做二分查找。</translation>
    </message>
    <message>
        <source>Runs used: %1.</source>
        <translation>所用运行次数：%1。</translation>
    </message>
    <message>
        <source>no metric is gated, so there is nothing to go by; give one the role “control”</source>
        <translation>没有指标设有限值，无从判断；请将一个指标的角色设为“control”</translation>
    </message>
    <message>
        <source>bisect: %1 against %2</source>
        <translation>二分查找：%1 对 %2</translation>
    </message>
    <message>
        <source>name files inside the tree, such as build/bench or build/*.so</source>
        <translation>请指定目录树内的文件，例如 build/bench 或 build/*.so</translation>
    </message>
    <message>
        <source>a command is required, such as make -j8</source>
        <translation>需要一条命令，例如 make -j8</translation>
    </message>
    <message>
        <source>aliases repeat text past the limit of %1 characters</source>
        <translation>别名重复的文本超过 %1 个字符的上限</translation>
    </message>
    <message>
        <source>{build_dir} needs a “revision” for the arm “%1”</source>
        <translation>{build_dir} 要求比较方“%1”有“revision”</translation>
    </message>
    <message>
        <source>write each as one long option of sbatch, such as --mem=64G</source>
        <translation>请将每项写成 sbatch 的一个长选项，例如 --mem=64G</translation>
    </message>
    <message>
        <source>the commands expand past the limit of %1 characters in all; split the plan</source>
        <translation>命令展开后总计超过 %1 个字符的上限；请拆分计划</translation>
    </message>
    <message>
        <source>the folder “%1” does not exist there; create it, or name the plan&apos;s folder on that host</source>
        <translation>远端不存在文件夹“%1”；请创建它，或指定计划在该主机上的文件夹</translation>
    </message>
    <message>
        <source>there is no such campaign on that host</source>
        <translation>该主机上没有这个测试活动</translation>
    </message>
    <message>
        <source>the campaign&apos;s process ended without a word, as after a restart of the host; resume goes on</source>
        <translation>测试活动的进程无声结束，例如主机重启后；可用 resume 继续</translation>
    </message>
    <message>
        <source>this copy no longer matches the campaign on %1; delete it, and resume with --host</source>
        <translation>此副本已与 %1 上的测试活动不符；请删除它，并用 --host 继续</translation>
    </message>
    <message>
        <source>Pairbench %1 there cannot work with Pairbench %2 here; install the same version on both</source>
        <translation>远端的 Pairbench %1 无法与本机的 Pairbench %2 协作；请在两端安装相同版本</translation>
    </message>
    <message>
        <source>this command is for another Pairbench to start; use “pairbench run PLAN --host HOST”</source>
        <translation>此命令供另一个 Pairbench 启动；请使用“pairbench run PLAN --host HOST”</translation>
    </message>
    <message>
        <source>on %1: %2</source>
        <translation>在 %1 上：%2</translation>
    </message>
    <message>
        <source>The connection to %1 is lost. The campaign goes on there; reconnecting…</source>
        <translation>与 %1 的连接已断开。测试活动在远端继续；正在重连…</translation>
    </message>
    <message>
        <source>Connected to %1 for campaign %2.</source>
        <translation>已连接到 %1，测试活动 %2。</translation>
    </message>
    <message>
        <source>runs are missing from this task&apos;s journal, so the campaign cannot go on</source>
        <translation>此任务的记录中缺少运行，测试活动无法继续</translation>
    </message>
    <message>
        <source>Slurm does not answer, and will be asked again: %1</source>
        <translation>Slurm 没有应答，稍后将再次询问：%1</translation>
    </message>
    <message>
        <source>its task ended early; it goes on in the next array</source>
        <translation>其任务提前结束；将在下一个数组中继续</translation>
    </message>
    <message>
        <source>%1 Slurm tasks in a row ended without finishing a pair; %2</source>
        <translation>连续 %1 个 Slurm 任务未完成任何一对就结束了；%2</translation>
    </message>
    <message>
        <source>they left no log, so check that the nodes share the store&apos;s file system</source>
        <translation>它们没有留下日志，请检查各节点是否共享存储所在的文件系统</translation>
    </message>
    <message>
        <source>the last said “%1”</source>
        <translation>最后一个输出了“%1”</translation>
    </message>
    <message>
        <source>Tasks that were submitted go on. Resume to follow them again.</source>
        <translation>已提交的任务会继续运行。继续此测试活动即可重新跟踪。</translation>
    </message>
    <message>
        <source>%1 is not in PATH; run this on a login node, or reach one with --host</source>
        <translation>PATH 中没有 %1；请在登录节点上运行，或用 --host 连接登录节点</translation>
    </message>
    <message>
        <source>this command is for Slurm to start; use “pairbench run PLAN --slurm”</source>
        <translation>此命令供 Slurm 启动；请使用“pairbench run PLAN --slurm”</translation>
    </message>
    <message>
        <source>“%1” is no host name; write HOST or USER@HOST, and put anything else in ~/.ssh/config</source>
        <translation>“%1”不是主机名；请写 HOST 或 USER@HOST，其余设置放入 ~/.ssh/config</translation>
    </message>
    <message>
        <source>ssh is not in PATH; install the OpenSSH client</source>
        <translation>PATH 中没有 ssh；请安装 OpenSSH 客户端</translation>
    </message>
    <message>
        <source>there is no connection to %1 (%2); “ssh %1” must work without a question, so accept the host&apos;s key once and use a key or an agent</source>
        <translation>无法连接到 %1（%2）；“ssh %1”必须无需交互即可使用，请先接受主机密钥，并使用密钥或代理</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>没有应答</translation>
    </message>
    <message>
        <source>The programs of arms from git can be looked for only once they are built.</source>
        <translation>来自 git 的比较方，其程序只能在构建之后查找。</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>a line is longer than the limit of %1 MiB</source>
        <translation>有一行超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Steps in time</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>The campaign is still running on %1. To follow it again: pairbench resume %2 --host %1</source>
        <translation>测试活动仍在 %1 上运行。要重新跟踪：pairbench resume %2 --host %1</translation>
    </message>
    <message>
        <source>stopped before there was any result</source>
        <translation>在得到任何结果之前已停止</translation>
    </message>
    <message>
        <source>Stop a campaign that runs on another host or a cluster</source>
        <translation>停止在其他主机或集群上运行的测试活动</translation>
    </message>
    <message>
        <source>Its tasks are cancelled. Resume takes up their finished pairs, and goes on.</source>
        <translation>其任务已取消。继续时会接收已完成的各对并接着运行。</translation>
    </message>
    <message>
        <source>its tree is gone, or is still being changed</source>
        <translation>其目录树已不存在，或仍在被修改</translation>
    </message>
    <message>
        <source>the repository lacks the content of “%1”; fetch it</source>
        <translation>仓库缺少“%1”的内容；请先获取</translation>
    </message>
    <message>
        <source>the uncommitted edits cannot be read; have git ignore what is in the way (%1)</source>
        <translation>无法读取未提交的修改；请让 git 忽略造成问题的内容（%1）</translation>
    </message>
    <message>
        <source>this copy of a remote campaign is not whole yet; “pairbench fetch” completes it</source>
        <translation>此远程测试活动的副本尚不完整；“pairbench fetch”可将其补全</translation>
    </message>
    <message>
        <source>This commit does not time out, so it does not explain the bad end. Bisect again from here.</source>
        <translation>此提交没有超时，因此不能解释慢的一端。请从这里再次二分查找。</translation>
    </message>
    <message>
        <source>source tree</source>
        <translation>源码树</translation>
    </message>
    <message>
        <source>There is no baseline. To make this run the baseline, copy %1 to %2.</source>
        <translation>没有基线。要将本次运行作为基线，请把 %1 复制到 %2。</translation>
    </message>
    <message>
        <source>nothing was measured: every workload failed or was skipped</source>
        <translation>未测得任何结果：所有工作负载均失败或被跳过</translation>
    </message>
    <message>
        <source>The run to compare with (default: baseline.json beside the workloads, else here)</source>
        <translation>用于比较的运行（默认：工作负载文件旁的 baseline.json，否则为当前目录中的）</translation>
    </message>
    <message>
        <source>Campaigns or result files; OLD defaults to the pin of NEW&apos;s plan</source>
        <translation>测试活动或结果文件；OLD 默认为 NEW 所属计划的固定基线</translation>
    </message>
    <message>
        <source>Campaign %1 (%2) is pinned: later sweeps of its plan are compared with it.</source>
        <translation>测试活动 %1（%2）已固定：其计划此后的扫描将与它比较。</translation>
    </message>
    <message>
        <source>the revision “%1” is ambiguous: it means %2; write one of them in full, or rename one</source>
        <translation>修订版本“%1”有歧义：它可指 %2；请写出其中一个的全名，或重命名其中之一</translation>
    </message>
    <message>
        <source>the store lies inside the checkout, whose settings every arm would get; choose another with --store, or set XDG_CACHE_HOME to a folder outside it</source>
        <translation>存储位于检出目录之内，各方都会沿用其设置；请用 --store 另选位置，或将 XDG_CACHE_HOME 设为其外的文件夹</translation>
    </message>
    <message>
        <source>the saved build of %1 is gone, and cannot be made again: the command, the toolchain or something that it reads has changed since</source>
        <translation>%1 已保存的构建已不存在，且无法重建：命令、工具链或其读取的内容此后已改变</translation>
    </message>
    <message>
        <source>another campaign is using the build of %1; wait for it, or stop it</source>
        <translation>另一个测试活动正在使用 %1 的构建；请等待或停止它</translation>
    </message>
    <message>
        <source>the build of %1 is gone, and its patch, which is stored without secrets, no longer gives its source</source>
        <translation>%1 的构建已不存在，而其补丁保存时已去除机密，无法再还原源代码</translation>
    </message>
    <message>
        <source>the build of the %1 read %2 from your checkout, not its own version of that file; have it keep to {build_dir}, or name the file in the build&apos;s command or env if all arms are to share it</source>
        <translation>%1的构建从您的检出目录读取了 %2，而不是它自己的版本；请让它只使用 {build_dir}，若各方应共用该文件，请在构建的命令或 env 中写明</translation>
    </message>
    <message>
        <source>the pinned campaign %1 is gone; pin another, or take the pin away: pairbench pin --remove %1</source>
        <translation>固定的测试活动 %1 已不存在；请固定另一个，或取消固定：pairbench pin --remove %1</translation>
    </message>
    <message>
        <source>no campaign is pinned for the plan of this one; pin one with “pairbench pin”, or name both sides</source>
        <translation>此测试活动的计划没有固定的基线；请用“pairbench pin”固定一个，或同时指明两侧</translation>
    </message>
    <message>
        <source>it used %1, which another build has overwritten in a shared folder; have the build write only into {build_dir}</source>
        <translation>它使用了 %1，而该文件在共用文件夹中已被另一个构建覆盖；请让构建只写入 {build_dir}</translation>
    </message>
    <message>
        <source>a manifest needs the wait for an idle device (exclusive device use not established); set “wait_for_idle: true”, without “attest_idle”</source>
        <translation>清单要求等待设备空闲（exclusive device use not established）；请设置“wait_for_idle: true”，且不要使用“attest_idle”</translation>
    </message>
    <message>
        <source>“%1” requires at least %2 process pairs to qualify</source>
        <translation>“%1”至少需要 %2 对进程才能通过认定</translation>
    </message>
    <message>
        <source>no workload uses {build_dir}, so the %1 would not run its own build, but files that the arms share; start the command&apos;s path with it, or add cwd: &quot;{build_dir}&quot;</source>
        <translation>没有工作负载使用 {build_dir}，因此%1运行的不是自己的构建，而是各方共用的文件；请以它作为命令路径的开头，或添加 cwd: &quot;{build_dir}&quot;</translation>
    </message>
    <message>
        <source>%1 is there already, and Pairbench did not generate it; move it away, or choose another name</source>
        <translation>%1 已存在，且不是 Pairbench 生成的；请将其移走，或另选名称</translation>
    </message>
    <message>
        <source>a running campaign uses this input with other content; wait for it, or choose another name</source>
        <translation>正在运行的测试活动使用此输入，且内容不同；请等待，或另选名称</translation>
    </message>
    <message>
        <source>the secret %1 is part of a case&apos;s name; set it in the environment again</source>
        <translation>机密 %1 是某个用例名称的一部分；请在环境中重新设置它</translation>
    </message>
    <message>
        <source>the workload wrote this file, whose name Pairbench needs; choose another</source>
        <translation>工作负载写入了此文件，而 Pairbench 需要使用该名称；请另选名称</translation>
    </message>
    <message>
        <source>the first run&apos;s output, which the others must be close to, is gone or was changed; restore it, or run a new campaign</source>
        <translation>首次运行的输出（其他输出须与之接近）已丢失或被更改；请恢复它，或运行新的测试活动</translation>
    </message>
    <message>
        <source>“%1” is gated, but nothing says which way is better; give its entry under metrics “better: higher” or “better: lower”</source>
        <translation>“%1”设有限值，但未说明哪个方向更好；请在 metrics 下为其条目加上“better: higher”或“better: lower”</translation>
    </message>
    <message>
        <source>this names more than the limit of %1 files</source>
        <translation>这里指定的文件超过了 %1 个的上限</translation>
    </message>
    <message>
        <source>? undecided</source>
        <translation>? 未定</translation>
    </message>
    <message>
        <source>expected a limit such as 5%, -5%, 1.5x or 1.05, not “%1”</source>
        <translation>应为 5%、-5%、1.5x 或 1.05 这样的限值，而不是“%1”</translation>
    </message>
    <message>
        <source>“%1” is ambiguous; write %1% to allow that many percent more, or %1x to allow that many times the cost</source>
        <translation>“%1”有歧义；写 %1% 表示允许多出的百分比，写 %1x 表示允许的开销倍数</translation>
    </message>
    <message>
        <source>for a primary, write -%1 to ask for that much less cost, or +%1 to allow more</source>
        <translation>对于主要项，写 -%1 表示要求开销减少这么多，写 +%1 表示允许增加</translation>
    </message>
    <message>
        <source>“%1” stands under “secrets” too; remove one of the two</source>
        <translation>“%1”同时列在“secrets”下；请删除其中之一</translation>
    </message>
    <message>
        <source>the output holds several results, in an array or one after another, and only the last would be read, not %1; print one object, or read them as cases with “reader: regex”</source>
        <translation>输出含有多个结果（在数组中或依次排列），只有最后一个会被读取，%1 则不会；请只输出一个对象，或用“reader: regex”将它们作为用例读取</translation>
    </message>
    <message>
        <source>only the last match of “%1” is read, and “%2” is not; a group (?&lt;case&gt;…) reads them all</source>
        <translation>只读取“%1”的最后一个匹配，“%2”未被读取；使用分组 (?&lt;case&gt;…) 可全部读取</translation>
    </message>
    <message>
        <source>%1 started, but no result of it can be read</source>
        <translation>%1 已开始，但读不到它的任何结果</translation>
    </message>
    <message>
        <source>the output also holds results of %1, which the reader %2 does not read</source>
        <translation>输出还含有 %1 的结果，读取器 %2 不会读取它们</translation>
    </message>
    <message>
        <source>line %1 looks like a result, but cannot be read: “%2”</source>
        <translation>第 %1 行看似结果，但无法读取：“%2”</translation>
    </message>
    <message>
        <source>the baseline failed its check</source>
        <translation>基线未通过其检查</translation>
    </message>
    <message>
        <source>values too coarse to decide</source>
        <translation>数值过于粗糙，无法判定</translation>
    </message>
    <message>
        <source>The last printed digit is worth %1, so the change may lie on either side of the limit (%2).</source>
        <translation>输出的最后一位相当于 %1，因此变化可能位于限值（%2）的任一侧。</translation>
    </message>
    <message>
        <source>regression</source>
        <translation>退化</translation>
    </message>
    <message>
        <source>possible regression</source>
        <translation>可能的退化</translation>
    </message>
    <message>
        <source>Raise pairs, or lower the noise.</source>
        <translation>请增大 pairs，或降低噪声。</translation>
    </message>
    <message>
        <source>not comparable with the baseline</source>
        <translation>无法与基线比较</translation>
    </message>
    <message>
        <source>“%1” cannot be held against the baseline (%2): %3.</source>
        <translation>“%1”无法与基线（%2）比较：%3。</translation>
    </message>
    <message>
        <source>Restore it, or pin this campaign if the change is meant.</source>
        <translation>请恢复它；若该更改是有意的，请固定此测试活动。</translation>
    </message>
    <message>
        <source>pinned baseline is gone</source>
        <translation>固定的基线已不存在</translation>
    </message>
    <message>
        <source>The pinned baseline, campaign %1, is gone, so nothing was compared.</source>
        <translation>固定的基线（测试活动 %1）已不存在，因此未作比较。</translation>
    </message>
    <message>
        <source>Pin another campaign, or take the pin away: pairbench pin --remove %1</source>
        <translation>请固定另一个测试活动，或取消固定：pairbench pin --remove %1</translation>
    </message>
    <message>
        <source>no baseline</source>
        <translation>没有基线</translation>
    </message>
    <message>
        <source>This plan has no baseline, so its limit was not judged.</source>
        <translation>此计划没有基线，因此未对其限值作出判定。</translation>
    </message>
    <message>
        <source>This plan has no pin, so nothing was compared; the pin of %1 is that plan&apos;s own.</source>
        <translation>此计划没有固定的基线，因此未作比较；%1 的固定基线只属于那个计划。</translation>
    </message>
    <message>
        <source>Pin one of its campaigns, or name a baseline under compare_with.</source>
        <translation>请固定它的某个测试活动，或在 compare_with 下指定基线。</translation>
    </message>
    <message>
        <source>built on another machine</source>
        <translation>在另一台机器上构建</translation>
    </message>
    <message>
        <source>It was built on %1 and ran on %2, so a build that tunes itself to its host took other paths than it would there.</source>
        <translation>它在 %1 上构建、在 %2 上运行，因此针对主机调优的构建所走的路径与在那里构建时不同。</translation>
    </message>
    <message>
        <source>Name the target in the build&apos;s command, or submit from a node of that kind.</source>
        <translation>请在构建命令中指明目标，或从同类节点提交。</translation>
    </message>
    <message>
        <source>too good to be true</source>
        <translation>好得难以置信</translation>
    </message>
    <message>
        <source>Make sure that it is not skipped or optimised away: add outputs or a check command.</source>
        <translation>请确认工作没有被跳过或优化掉：添加 outputs 或 check 命令。</translation>
    </message>
    <message>
        <source>In %1 the command left processes behind, which were ended. Their CPU time and memory count, but the wall time leaves out whatever they had yet to do.</source>
        <translation>在 %1 中命令留下了进程，它们已被终止。其 CPU 时间和内存会计入，但实际耗时不包括它们尚未完成的工作。</translation>
    </message>
    <message>
        <source>package %1</source>
        <translation>软件包 %1</translation>
    </message>
    <message>
        <source>more pairs cannot make up for the digits that are not printed</source>
        <translation>更多的配对无法弥补未输出的位数</translation>
    </message>
    <message>
        <source>nothing says which way is better</source>
        <translation>未说明哪个方向更好</translation>
    </message>
    <message>
        <source>it is missing now</source>
        <translation>它现在缺失了</translation>
    </message>
    <message>
        <source>Run these commands?</source>
        <translation>运行这些命令？</translation>
    </message>
    <message>
        <source>This campaign was not started here. These commands will run with your rights, so go on only if you trust them.</source>
        <translation>此测试活动不是在这里启动的。这些命令将以您的权限运行，请仅在信任它们时继续。</translation>
    </message>
    <message>
        <source>Run them</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>it read %1 from your checkout or an installed copy, not its own version of that file, as under an editable install; point it at {build_dir}, for example with PYTHONPATH, or name the file under “identity” if all arms are to share it</source>
        <translation>它从您的检出目录或已安装的副本读取了 %1，而不是它自己的版本（可编辑安装即会如此）；请让它指向 {build_dir}，例如借助 PYTHONPATH，若各方应共用该文件，请将其列入“identity”</translation>
    </message>
    <message>
        <source>they differ only in the last printed digit</source>
        <translation>两者仅在输出的最后一位上不同</translation>
    </message>
    <message>
        <source>the two have no case in common</source>
        <translation>两者没有共同的用例</translation>
    </message>
    <message>
        <source>choose man, bash, zsh or schema</source>
        <translation>请选择 man、bash、zsh 或 schema</translation>
    </message>
    <message>
        <source>%1 files state no unit, so ms is assumed; give another with --unit</source>
        <translation>%1 文件未注明单位，因此按 ms 处理；可用 --unit 指定其他单位</translation>
    </message>
    <message>
        <source>two arms have the same program, since one build took %1 from a folder that it shares with the other; have the build write only into {build_dir}</source>
        <translation>两个比较方的程序相同，因为一个构建从与另一个共享的文件夹中取用了 %1；请让构建只写入 {build_dir}</translation>
    </message>
    <message>
        <source>&amp;Bundle for Verification…</source>
        <translation>供验证的证据包(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;HTML Report…</source>
        <translation>HTML 报告(&amp;H)…</translation>
    </message>
    <message>
        <source>J&amp;Unit XML…</source>
        <translation>JUnit XML(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Markdown…</source>
        <translation>Markdown(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;CSV…</source>
        <translation>CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;JSON…</source>
        <translation>JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>bisect follows one arm through history, so the plan can have at most two</source>
        <translation>bisect 沿历史跟踪一个比较方，因此计划最多只能有两个比较方</translation>
    </message>
    <message>
        <source>an arm&apos;s name takes up to %1 of A-Z, a-z, digits, _ and -, and starts with a letter or a digit</source>
        <translation>比较方名称最多 %1 个字符，可用 A-Z、a-z、数字、_ 和 -，并以字母或数字开头</translation>
    </message>
    <message>
        <source>two arms would be called “%1”; change a name or a value</source>
        <translation>会有两个比较方都叫“%1”；请更改名称或取值</translation>
    </message>
    <message>
        <source>this needs a “matrix” beside it; no arm may be called “exclude”</source>
        <translation>此项旁边需要有“matrix”；比较方不能叫“exclude”</translation>
    </message>
    <message>
        <source>this key needs a plan with “arms”</source>
        <translation>此键需要带有“arms”的计划</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Variables of the whole plan</source>
        <translation>整个计划的变量</translation>
    </message>
    <message>
        <source>value or [list]; commands use it as {name}</source>
        <translation>值或 [列表]；命令中以 {name} 引用</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>gate holds every other arm against one; best ranks them all.</source>
        <translation>gate 将其他每个比较方与一个比较方比较；best 对所有比较方排名。</translation>
    </message>
    <message>
        <source>baseline, else the first arm</source>
        <translation>baseline，否则为第一个比较方</translation>
    </message>
    <message>
        <source>auto: until the verdict is known; 1 in a sweep</source>
        <translation>auto：直到得出结论；扫描时为 1</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Seconds a workload</source>
        <translation>每个工作负载的秒数</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Precision (±%)</source>
        <translation>精度（±%）</translation>
    </message>
    <message>
        <source>only the verdict</source>
        <translation>只求结论</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>confidence decides only what the data show; median compares the middle ratio of a fixed number of pairs with the limit.</source>
        <translation>confidence 只判定数据能证明的结论；median 将固定对数的比值中位数与限值比较。</translation>
    </message>
    <message>
        <source>First arm</source>
        <translation>先运行的一方</translation>
    </message>
    <message>
        <source>the one that the others are held against</source>
        <translation>作为比较参照的那个</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>A campaign without a primary is invalid</source>
        <translation>没有主目标的测试活动无效</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>pinned, none, or a result file</source>
        <translation>pinned、none 或结果文件</translation>
    </message>
    <message>
        <source>Threshold (%)</source>
        <translation>阈值（%）</translation>
    </message>
    <message>
        <source>Our implementations</source>
        <translation>我方实现</translation>
    </message>
    <message>
        <source>such as mine, mine_*</source>
        <translation>例如 mine, mine_*</translation>
    </message>
    <message>
        <source>Measure again beyond (%)</source>
        <translation>超过则重测（%）</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重测次数</translation>
    </message>
    <message>
        <source>Further secrets</source>
        <translation>其他机密</translation>
    </message>
    <message>
        <source>variables or flags whose values are never stored</source>
        <translation>其值绝不会被保存的变量或选项</translation>
    </message>
    <message>
        <source>No secrets</source>
        <translation>非机密</translation>
    </message>
    <message>
        <source>those that only look like one</source>
        <translation>只是看起来像机密的那些</translation>
    </message>
    <message>
        <source>Input files to generate</source>
        <translation>要生成的输入文件</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>values with commas between; each combination is an arm</source>
        <translation>以逗号分隔的值；每个组合是一个比较方</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>a combination, such as fa: 0, ctk: q8_0</source>
        <translation>一个组合，例如 fa: 0, ctk: q8_0</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Remove from it</source>
        <translation>从中移除</translation>
    </message>
    <message>
        <source>names of environment variables</source>
        <translation>环境变量名</translation>
    </message>
    <message>
        <source>Wrapper</source>
        <translation>包装命令</translation>
    </message>
    <message>
        <source>words before the command, such as numactl -N 0</source>
        <translation>置于命令之前，如 numactl -N 0</translation>
    </message>
    <message>
        <source>Runtime folder</source>
        <translation>运行时文件夹</translation>
    </message>
    <message>
        <source>native libraries, hashed as part of the build</source>
        <translation>原生库，其哈希计入构建</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>auto, cpu, pool or PCI addresses</source>
        <translation>auto、cpu、pool 或 PCI 地址</translation>
    </message>
    <message>
        <source>Pin each run to its GPU</source>
        <translation>将每次运行绑定到其 GPU</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探测命令</translation>
    </message>
    <message>
        <source>a command that tries each GPU first</source>
        <translation>先试用每个 GPU 的命令</translation>
    </message>
    <message>
        <source>Probe timeout (s)</source>
        <translation>探测超时（秒）</translation>
    </message>
    <message>
        <source>When disturbed</source>
        <translation>受干扰时</translation>
    </message>
    <message>
        <source>retry on a GPU, else record</source>
        <translation>GPU 上为 retry，否则为 record</translation>
    </message>
    <message>
        <source>retry repeats the pair; record counts it, with a caveat.</source>
        <translation>retry 重做这一对；record 照常计入并附注意事项。</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>A stranger&apos;s load (%)</source>
        <translation>外来进程的负载（%）</translation>
    </message>
    <message>
        <source>Wait until idle</source>
        <translation>等待空闲</translation>
    </message>
    <message>
        <source>only on a GPU</source>
        <translation>仅在 GPU 上</translation>
    </message>
    <message>
        <source>Before each run, wait for three idle samples in a row.</source>
        <translation>每次运行前，等待连续三个空闲采样。</translation>
    </message>
    <message>
        <source>Idle up to (%)</source>
        <translation>空闲上限（%）</translation>
    </message>
    <message>
        <source>10; 30 on a GPU that draws the screen</source>
        <translation>10；驱动屏幕的 GPU 为 30</translation>
    </message>
    <message>
        <source>Wait at most (s)</source>
        <translation>最长等待（秒）</translation>
    </message>
    <message>
        <source>Take my word that the device is idle</source>
        <translation>由我确认设备空闲</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>仓库</translation>
    </message>
    <message>
        <source>the one that holds the plan</source>
        <translation>计划所在的仓库</translation>
    </message>
    <message>
        <source>Build command</source>
        <translation>构建命令</translation>
    </message>
    <message>
        <source>runs in a tree of its own; workloads find it as {build_dir}</source>
        <translation>在独立的目录树中运行；工作负载通过 {build_dir} 引用</translation>
    </message>
    <message>
        <source>Files to keep</source>
        <translation>要保留的文件</translation>
    </message>
    <message>
        <source>the whole tree</source>
        <translation>整个目录树</translation>
    </message>
    <message>
        <source>Toolchain&apos;s version</source>
        <translation>工具链版本</translation>
    </message>
    <message>
        <source>a command that prints it, such as nvcc --version</source>
        <translation>输出版本的命令，例如 nvcc --version</translation>
    </message>
    <message>
        <source>Timeout (s)</source>
        <translation>超时（秒）</translation>
    </message>
    <message>
        <source>The plan&apos;s folder there</source>
        <translation>计划在远端的文件夹</translation>
    </message>
    <message>
        <source>the same path as here</source>
        <translation>与本机路径相同</translation>
    </message>
    <message>
        <source>Pairbench there</source>
        <translation>远端的 Pairbench</translation>
    </message>
    <message>
        <source>found in PATH</source>
        <translation>在 PATH 中查找</translation>
    </message>
    <message>
        <source>The store there</source>
        <translation>远端的存储</translation>
    </message>
    <message>
        <source>that host&apos;s default</source>
        <translation>该主机的默认值</translation>
    </message>
    <message>
        <source>Reconnect for (s)</source>
        <translation>重连时长（秒）</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>the cluster&apos;s default</source>
        <translation>集群的默认值</translation>
    </message>
    <message>
        <source>GRES</source>
        <translation>GRES</translation>
    </message>
    <message>
        <source>such as gpu:1; without it, no GPU</source>
        <translation>例如 gpu:1；不填则没有 GPU</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时间限制</translation>
    </message>
    <message>
        <source>of one task, such as 2:00:00</source>
        <translation>单个任务的，例如 2:00:00</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Tasks at once</source>
        <translation>并发任务数</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>such as --mem=64G</source>
        <translation>例如 --mem=64G</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>工作文件夹</translation>
    </message>
    <message>
        <source>the plan&apos;s folder</source>
        <translation>计划所在的文件夹</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>an untimed command before each run</source>
        <translation>每次运行前执行的命令，不计时</translation>
    </message>
    <message>
        <source>values with commas between; each combination is a workload</source>
        <translation>用逗号分隔的值；每种组合是一个工作负载</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>读取器</translation>
    </message>
    <message>
        <source>wall times the whole command; json and regex read the metrics below; auto and the others read a benchmark tool&apos;s output.</source>
        <translation>wall 对整条命令计时；json 和 regex 读取下方的指标；auto 及其他读取器读取基准测试工具的输出。</translation>
    </message>
    <message>
        <source>Report file</source>
        <translation>报告文件</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>A control must not get worse, a primary must improve, and info gates nothing.</source>
        <translation>control 不得变差，primary 必须改善，info 不作判定。</translation>
    </message>
    <message>
        <source>3% or 1.5x; for a primary, -5%</source>
        <translation>3% 或 1.5x；主要项为 -5%</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>output.*: files in {output_dir} that must be identical</source>
        <translation>output.*：{output_dir} 中必须相同的文件</translation>
    </message>
    <message>
        <source>Absolute tolerance</source>
        <translation>绝对容差</translation>
    </message>
    <message>
        <source>Relative tolerance</source>
        <translation>相对容差</translation>
    </message>
    <message>
        <source>Format of the numbers</source>
        <translation>数值格式</translation>
    </message>
    <message>
        <source>by the file&apos;s name</source>
        <translation>按文件名</translation>
    </message>
    <message>
        <source>How outputs are read under a tolerance.</source>
        <translation>设有容差时读取输出的方式。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>a correctness command after each run</source>
        <translation>每次运行后检查正确性的命令</translation>
    </message>
    <message>
        <source>Files of the build</source>
        <translation>构建的文件</translation>
    </message>
    <message>
        <source>the executable; name a script or a wrapped program here</source>
        <translation>可执行文件；脚本或被包装的程序请在此指定</translation>
    </message>
    <message>
        <source>Requirements</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>Warm-up runs</source>
        <translation>预热次数</translation>
    </message>
    <message>
        <source>%1, or none</source>
        <translation>%1 或 none</translation>
    </message>
    <message>
        <source>Longest log (bytes)</source>
        <translation>日志上限（字节）</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>使用方</translation>
    </message>
    <message>
        <source>a name for the records</source>
        <translation>写入记录的名称</translation>
    </message>
    <message>
        <source>Grid row</source>
        <translation>网格行</translation>
    </message>
    <message>
        <source>in a sweep, such as {model}</source>
        <translation>用于扫描，如 {model}</translation>
    </message>
    <message>
        <source>Grid column</source>
        <translation>网格列</translation>
    </message>
    <message>
        <source>in a sweep, such as {backend}</source>
        <translation>用于扫描，如 {backend}</translation>
    </message>
    <message>
        <source>Unit of the report</source>
        <translation>报告的单位</translation>
    </message>
    <message>
        <source>Decimal separator</source>
        <translation>小数分隔符</translation>
    </message>
    <message>
        <source>As the program prints it, for the regex reader.</source>
        <translation>与程序的输出一致，用于 regex 读取器。</translation>
    </message>
    <message>
        <source>Read only lines that are JSON alone</source>
        <translation>只读取整行都是 JSON 的行</translation>
    </message>
    <message>
        <source>JSON path</source>
        <translation>JSON 路径</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>this matches no combination; spell its keys and values as the matrix does</source>
        <translation>此项不匹配任何组合；键和值的写法须与矩阵一致</translation>
    </message>
    <message>
        <source>this leaves out every combination, so nothing would run</source>
        <translation>此项排除了所有组合，因此不会运行任何内容</translation>
    </message>
    <message>
        <source>this key is for a tool whose files state no unit; other units belong in an entry of “metrics”</source>
        <translation>此键用于文件不注明单位的工具；其他单位应写在“metrics”的条目中</translation>
    </message>
    <message>
        <source>{%1} is a list under the arm “%2”, so it must stand alone as a word of a command; for a shell, write sh -c &apos;PROGRAM &quot;$@&quot;&apos; sh {%1}</source>
        <translation>{%1} 在比较方“%2”中是列表，因此必须单独作为命令的一个词；若使用 shell，请写 sh -c &apos;PROGRAM &quot;$@&quot;&apos; sh {%1}</translation>
    </message>
    <message>
        <source>a manifest holds the arm “candidate” against “baseline”, so the plan can have no other arm or goal</source>
        <translation>清单是将比较方“candidate”与“baseline”比较，因此计划不能有其他比较方或目标</translation>
    </message>
    <message>
        <source>“goal: best” needs “rule: confidence”; remove this key</source>
        <translation>“goal: best”需要“rule: confidence”；请删除此键</translation>
    </message>
    <message>
        <source>“goal: best” accepts and rejects nothing; remove this key</source>
        <translation>“goal: best”不作接受或拒绝；请删除此键</translation>
    </message>
    <message>
        <source>arm %1</source>
        <translation>比较方 %1</translation>
    </message>
    <message>
        <source>That says nothing against the others. Choose a reference that passes, or let the check pass over it with {arm}.</source>
        <translation>这并不说明其他比较方有问题。请选择能通过检查的参照，或用 {arm} 让检查跳过它。</translation>
    </message>
    <message>
        <source>no clear best</source>
        <translation>没有明确的最佳者</translation>
    </message>
    <message>
        <source>The data show neither which of %1 is best, nor that they are within %2 of each other.</source>
        <translation>数据既不能表明 %1 中哪个最佳，也不能表明它们相差在 %2 以内。</translation>
    </message>
    <message>
        <source>“%1” of the %2 differs from the reference&apos;s, or only one of them wrote it.</source>
        <translation>%2 的“%1”与参照的不同，或只有其中一方写出了它。</translation>
    </message>
    <message>
        <source>Fix the arm that is wrong, or allow for the difference with tolerance or a check command.</source>
        <translation>请修正出错的比较方，或用 tolerance 或 check 命令容许这一差异。</translation>
    </message>
    <message>
        <source>The %1 ran the same build as the reference, with the same arguments and environment.</source>
        <translation>%1 运行的构建、参数和环境都与参照相同。</translation>
    </message>
    <message>
        <source>%1 tie for best: they are within %2 of each other.</source>
        <translation>%1 并列最佳：它们相差在 %2 以内。</translation>
    </message>
    <message>
        <source>%1 is best</source>
        <translation>%1 最佳</translation>
    </message>
    <message>
        <source>%1 leads so far</source>
        <translation>%1 暂时领先</translation>
    </message>
    <message>
        <source>%1; %2 cannot be told from it.</source>
        <translation>%1；%2 与它无法区分。</translation>
    </message>
    <message>
        <source>no arm is shown to be best in %1 of %2 rankings.</source>
        <translation>%2 项排名中有 %1 项未能表明哪个比较方最佳。</translation>
    </message>
    <message>
        <source>no arm is best everywhere; %1 is best, or tied for it, in %2 of %3 rankings.</source>
        <translation>没有比较方处处最佳；%1 在 %3 项排名中的 %2 项里最佳或并列最佳。</translation>
    </message>
    <message>
        <source>beaten</source>
        <translation>已落败</translation>
    </message>
    <message>
        <source>may be best</source>
        <translation>可能最佳</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>并列</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>failed and dropped: %1</source>
        <translation>失败并已退出：%1</translation>
    </message>
    <message>
        <source>the best is among those named, with %1 confidence</source>
        <translation>最佳者在所列比较方之中，置信度 %1</translation>
    </message>
    <message>
        <source>a value of a matrix holds a secret, which would become part of a name; put it into a variable, and that variable&apos;s placeholder into the matrix</source>
        <translation>矩阵中的某个值含有机密，它会成为名称的一部分；请把它放入变量，并在矩阵中使用该变量的占位符</translation>
    </message>
    <message>
        <source>a plan takes 2 to %1 arms; write “NAME: {}” for an arm that needs no settings</source>
        <translation>一个计划可含 2 到 %1 个比较方；不需要设置的比较方请写作“NAME: {}”</translation>
    </message>
    <message>
        <source>a plan takes at most %1 arms; leave some out, or split it</source>
        <translation>一个计划最多可含 %1 个比较方；请去掉一些，或拆分计划</translation>
    </message>
    <message>
        <source>a tolerance is measured from the reference, which must therefore go first; remove this key</source>
        <translation>容差以参照方为准，因此参照方必须先运行；请删除此键</translation>
    </message>
    <message>
        <source>it is not clear which of the plan&apos;s arms this means; set that arm&apos;s “revision” instead</source>
        <translation>无法确定这指的是计划中的哪个比较方；请改为设置该比较方的“revision”</translation>
    </message>
    <message>
        <source>this is empty under some arms; every arm must be checked, or none</source>
        <translation>此项在部分比较方下为空；要么检查所有比较方，要么都不检查</translation>
    </message>
    <message>
        <source>nothing to rank</source>
        <translation>没有可排名的内容</translation>
    </message>
    <message>
        <source>No main metric has a direction and a value above zero in every run of every arm.</source>
        <translation>没有哪个主要指标既有方向，又在每个比较方的每次运行中都大于零。</translation>
    </message>
    <message>
        <source>State “better” for the metric that counts, and make every arm report it.</source>
        <translation>请为关键指标注明“better”，并让每个比较方都报告它。</translation>
    </message>
    <message>
        <source>Make all arms report the same cases.</source>
        <translation>请让所有比较方报告相同的用例。</translation>
    </message>
    <message>
        <source>%1 is best in each of %2 rankings.</source>
        <translation>%1 在全部 %2 个排名中都是最佳。</translation>
    </message>
    <message>
        <source>%1 is best, or tied for it, in each of %2 rankings.</source>
        <translation>%1 在全部 %2 个排名中都是最佳或并列最佳。</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>expected slower or faster</source>
        <translation>应为 slower 或 faster</translation>
    </message>
    <message>
        <source>a plan needs --good and --bad; a campaign has its own ends</source>
        <translation>计划需要 --good 和 --bad；测试活动自带两端</translation>
    </message>
    <message>
        <source>Find the commit that made it slower, or faster</source>
        <translation>查找使其变慢或变快的提交</translation>
    </message>
    <message>
        <source>A plan, or a campaign between two commits</source>
        <translation>一个计划，或两个提交之间的测试活动</translation>
    </message>
    <message>
        <source>A revision from before the change</source>
        <translation>变化之前的修订</translation>
    </message>
    <message>
        <source>A later revision that has it</source>
        <translation>含有该变化的较晚修订</translation>
    </message>
    <message>
        <source>The change to look for (default: slower)</source>
        <translation>要查找的变化（默认：slower）</translation>
    </message>
    <message>
        <source>Only for these cases</source>
        <translation>仅限这些用例</translation>
    </message>
    <message>
        <source>The metric to follow, gated or not</source>
        <translation>要跟踪的指标，无论是否设有限值</translation>
    </message>
    <message>
        <source>The most pairs for a step</source>
        <translation>每一步的配对数上限</translation>
    </message>
    <message>
        <source>Run commands that came from elsewhere without asking</source>
        <translation>不经询问即运行来自别处的命令</translation>
    </message>
    <message>
        <source>nothing was run; answer y, or pass --yes, if you trust these commands</source>
        <translation>未运行任何内容；如果信任这些命令，请回答 y 或加上 --yes</translation>
    </message>
    <message>
        <source>Add pairs to what a campaign left undecided</source>
        <translation>为测试活动中尚未判定的部分添加配对</translation>
    </message>
    <message>
        <source>The most to add for a case (default: max_pairs again)</source>
        <translation>每个用例最多添加的数量（默认：再加 max_pairs）</translation>
    </message>
    <message>
        <source>The most seconds for a workload</source>
        <translation>每个工作负载的秒数上限</translation>
    </message>
    <message>
        <source>In place of the plan&apos;s limit, such as 5% or 1.5x</source>
        <translation>取代计划中的限值，例如 5% 或 1.5x</translation>
    </message>
    <message>
        <source>The most pairs for a case</source>
        <translation>每个用例的配对数上限</translation>
    </message>
    <message>
        <source>A value for a variable; ARM.NAME for an arm&apos;s</source>
        <translation>变量的值；比较方的变量写作 ARM.NAME</translation>
    </message>
    <message>
        <source>What if this were the limit? Nothing is stored</source>
        <translation>假如这是限值会怎样？不会保存任何内容</translation>
    </message>
    <message>
        <source>Run a campaign&apos;s frozen plan and commits as a new one</source>
        <translation>用测试活动冻结的计划和提交运行一次新的活动</translation>
    </message>
    <message>
        <source>What stands for the plan&apos;s folder on this machine</source>
        <translation>本机上代替计划文件夹的位置</translation>
    </message>
    <message>
        <source>this campaign holds nothing to a limit</source>
        <translation>此测试活动没有任何按限值判定的内容</translation>
    </message>
    <message>
        <source>the candidate has no file “%1”; paths start at the top of the repository</source>
        <translation>候选中没有文件“%1”；路径从仓库顶层算起</translation>
    </message>
    <message>
        <source>“%1” holds a submodule, which an overlay cannot bring</source>
        <translation>“%1”含有子模块，overlay 无法带入</translation>
    </message>
    <message>
        <source>a sweep has no pairs to add to; run it again with more, as with --pairs 10</source>
        <translation>扫描没有可追加的配对；请用更多次数重新运行，例如 --pairs 10</translation>
    </message>
    <message>
        <source>“rule: %1” is about a fixed number of pairs, so none can be added</source>
        <translation>“rule: %1”针对固定的配对数，因此不能再添加</translation>
    </message>
    <message>
        <source>expected a whole number from 1 to %1</source>
        <translation>应为 1 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>expected a number above zero</source>
        <translation>应为大于零的数</translation>
    </message>
    <message>
        <source>no case matches “%1”</source>
        <translation>没有用例匹配“%1”</translation>
    </message>
    <message>
        <source>this campaign was measured on %1, and this machine has %2; use “pairbench rerun”</source>
        <translation>此测试活动是在 %1 上测得的，而本机是 %2；请使用“pairbench rerun”</translation>
    </message>
    <message>
        <source>The campaign was interrupted, so it goes on with the pairs that it is allowed already.</source>
        <translation>该测试活动曾被中断，因此按已允许的配对数继续。</translation>
    </message>
    <message>
        <source>%1, with files of the candidate</source>
        <translation>%1，带有候选的文件</translation>
    </message>
    <message>
        <source>• not fast</source>
        <translation>• 未变快</translation>
    </message>
    <message>
        <source>★ fast</source>
        <translation>★ 快</translation>
    </message>
    <message>
        <source>The first fast commit</source>
        <translation>第一个变快的提交</translation>
    </message>
    <message>
        <source>The first slow commit</source>
        <translation>第一个变慢的提交</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1是 %2</translation>
    </message>
    <message>
        <source>%1 is one of the %2 commits from %3 to %4; all but the last could not be measured.</source>
        <translation>%1是从 %3 到 %4 的 %2 个提交之一；除最后一个外都无法测量。</translation>
    </message>
    <message>
        <source>No single commit could be confirmed. The change lies in the %1 commits from %2 to %3.</source>
        <translation>无法确认某一个提交。变化位于从 %2 到 %3 的 %1 个提交之中。</translation>
    </message>
    <message>
        <source>Nothing to bisect: %1 is not shown to be faster than %2.</source>
        <translation>无需二分查找：未能证实 %1 比 %2 快。</translation>
    </message>
    <message>
        <source>That is %1% of the change between the ends (%2% to %3%).</source>
        <translation>这占两端之间变化的 %1%（%2% 到 %3%）。</translation>
    </message>
    <message>
        <source>the %1 was not built from git; give a plan with --good and --bad</source>
        <translation>%1不是从 git 构建的；请给出计划以及 --good 和 --bad</translation>
    </message>
    <message>
        <source>the %1 had uncommitted edits, which no commit can explain; commit them, and run again</source>
        <translation>%1含有未提交的修改，任何提交都无法解释；请先提交，再重新运行</translation>
    </message>
    <message>
        <source>this campaign has compared no such case or metric</source>
        <translation>此测试活动没有比较过这样的用例或指标</translation>
    </message>
    <message>
        <source>this campaign shows nothing to be faster</source>
        <translation>此测试活动未显示任何内容变快</translation>
    </message>
    <message>
        <source>this campaign shows nothing to be slower; for a gain, add --find faster</source>
        <translation>此测试活动未显示任何内容变慢；要查找提速，请加上 --find faster</translation>
    </message>
    <message>
        <source>“%1” is missing or has failed</source>
        <translation>“%1”缺失或已失败</translation>
    </message>
    <message>
        <source>this campaign cannot be extended</source>
        <translation>此测试活动无法扩展</translation>
    </message>
    <message>
        <source>the whole tree would make all arms the same; name the benchmarks&apos; own files</source>
        <translation>整个目录树会使所有比较方相同；请只列出基准测试自己的文件</translation>
    </message>
    <message>
        <source>these files come from the arm “%1”, which needs a “revision”</source>
        <translation>这些文件来自比较方“%1”，它需要“revision”</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>all-cases gives every case its verdict; first-failure ends at the first that fails.</source>
        <translation>all-cases 为每个用例给出结论；first-failure 在第一个未通过的用例处结束。</translation>
    </message>
    <message>
        <source>Take from the candidate</source>
        <translation>取自候选</translation>
    </message>
    <message>
        <source>paths that every arm gets, such as bench/</source>
        <translation>每个比较方都会得到的路径，例如 bench/</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>expected a value such as 0, 2.5 or 50 ms, not “%1”; a change in percent goes under “limit”</source>
        <translation>应为 0、2.5 或 50 ms 之类的值，而不是“%1”；百分比变化应写在“limit”下</translation>
    </message>
    <message>
        <source>expected median, mean, min, max, or a percentile such as p99 or p99.9, not “%1”</source>
        <translation>应为 median、mean、min、max 或 p99、p99.9 之类的百分位数，而不是“%1”</translation>
    </message>
    <message>
        <source>this is above “max”, so nothing could pass</source>
        <translation>此值高于“max”，因此不可能通过</translation>
    </message>
    <message>
        <source>write NAME=VALUE, or ARM.NAME=VALUE, not “%1”</source>
        <translation>请写作 NAME=VALUE 或 ARM.NAME=VALUE，而不是“%1”</translation>
    </message>
    <message>
        <source>an arm has its own “%1”, which would win; set it as %2</source>
        <translation>某个比较方有自己的“%1”且会优先；请以 %2 的形式设置</translation>
    </message>
    <message>
        <source>the plan has no variables</source>
        <translation>该计划没有变量</translation>
    </message>
    <message>
        <source>the plan has no variable “%1”; %2</source>
        <translation>该计划没有变量“%1”；%2</translation>
    </message>
    <message>
        <source>the number of pairs is fixed; change it with --pairs</source>
        <translation>配对数是固定的；请用 --pairs 更改</translation>
    </message>
    <message>
        <source>“goal: best” accepts and rejects nothing; remove “max” and “min”</source>
        <translation>“goal: best”既不接受也不拒绝；请删除“max”和“min”</translation>
    </message>
    <message>
        <source>the reader %1 has no filter to put in place of {cases}</source>
        <translation>读取器 %1 没有可代入 {cases} 的过滤器</translation>
    </message>
    <message>
        <source>the unit of %1 changes with its size, so “max” and “min” must state theirs, as in “%2 %3”</source>
        <translation>%1 的单位随大小而变，因此“max”和“min”必须写明单位，例如“%2 %3”</translation>
    </message>
    <message>
        <source>%1 is “%2”, but it must be one number, or a list of numbers with a “statistic” such as median or p99</source>
        <translation>%1 是“%2”，但它必须是一个数，或是带有“statistic”（如 median 或 p99）的数字列表</translation>
    </message>
    <message>
        <source>“statistic” needs the samples of %1, but the output has only one value; have the tool print its repetitions</source>
        <translation>“statistic”需要 %1 的样本，但输出中只有一个值；请让工具打印各次重复</translation>
    </message>
    <message>
        <source>It is within %1, and would pass a limit of %2.</source>
        <translation>它在 %1 以内，可以通过 %2 的限值。</translation>
    </message>
    <message>
        <source>Lower the noise, or move the limit.</source>
        <translation>请降低噪声，或调整限值。</translation>
    </message>
    <message>
        <source>worse than zero</source>
        <translation>比零更差</translation>
    </message>
    <message>
        <source>“%1” went from %2 to %3.</source>
        <translation>“%1”从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>above its max</source>
        <translation>高于上限</translation>
    </message>
    <message>
        <source>“%1” came to %2; its max is %3.</source>
        <translation>“%1”为 %2；其上限是 %3。</translation>
    </message>
    <message>
        <source>below its min</source>
        <translation>低于下限</translation>
    </message>
    <message>
        <source>“%1” came to %2; its min is %3.</source>
        <translation>“%1”为 %2；其下限是 %3。</translation>
    </message>
    <message>
        <source>“%1” came to %2, and the data do not show on which side of %3 it lies.</source>
        <translation>“%1”为 %2，数据无法表明它位于 %3 的哪一侧。</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Extend the campaign, or remove “stop: first-failure”.</source>
        <translation>请扩展该测试活动，或删除“stop: first-failure”。</translation>
    </message>
    <message>
        <source>extended at added risk</source>
        <translation>扩展后风险增加</translation>
    </message>
    <message>
        <source>A fixed number of pairs, like method 1, holds no risk back for more. Adding pairs raises the risk of each wrong verdict from %1% to %2%.</source>
        <translation>固定的配对数与方法 1 一样，没有为更多配对预留风险。添加配对会使每种错误结论的风险从 %1% 升至 %2%。</translation>
    </message>
    <message>
        <source>A new campaign with “pairs: auto” can be extended at no such cost.</source>
        <translation>使用“pairs: auto”的新测试活动可以扩展而无此代价。</translation>
    </message>
    <message>
        <source>wandering ratios</source>
        <translation>比值游走</translation>
    </message>
    <message>
        <source>The ratio wanders slowly, over %1, so the pairs are not independent and the interval may be too narrow.</source>
        <translation>比值在 %1 的范围内缓慢游走，因此各配对并不独立，区间可能过窄。</translation>
    </message>
    <message>
        <source>Look for state that one arm keeps between its runs, such as a cache or a file that grows.</source>
        <translation>请查找某个比较方在各次运行之间保留的状态，例如缓存或不断增长的文件。</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>%1 is new, at %2</source>
        <translation>%1 是新增的，值为 %2</translation>
    </message>
    <message>
        <source>%1 went from %2 to %3</source>
        <translation>%1 从 %2 变为 %3</translation>
    </message>
    <message>
        <source>What if the limit were %1, chosen after the data? %2</source>
        <translation>假如限值是 %1（看过数据后才选定）会怎样？%2</translation>
    </message>
    <message>
        <source>This repeats campaign %1.</source>
        <translation>这是对测试活动 %1 的重复。</translation>
    </message>
    <message>
        <source>The same builds were judged before: %1. Each try has its own risk, so do not pick among them.</source>
        <translation>相同的构建此前已被判定过：%1。每次尝试各有风险，因此不要从中挑选。</translation>
    </message>
    <message>
        <source>It was extended with more pairs.</source>
        <translation>它已扩展了更多配对。</translation>
    </message>
    <message>
        <source>another workload had failed</source>
        <translation>另一个工作负载未通过</translation>
    </message>
    <message>
        <source>its plan&apos;s folder, %1, is not here; name yours with --in</source>
        <translation>其计划的文件夹 %1 不在本机；请用 --in 指定你的文件夹</translation>
    </message>
    <message>
        <source>More pairs can decide nothing that was asked for, so none are added.</source>
        <translation>更多配对无法判定所要求的任何内容，因此不再添加。</translation>
    </message>
    <message>
        <source>It changed the other way. To follow that, use --find %1.</source>
        <translation>它朝相反方向变化了。要跟踪该变化，请使用 --find %1。</translation>
    </message>
    <message>
        <source>nothing that both ends report, and that is gated or named, matches --case and --metric; for a new benchmark, use build.overlay</source>
        <translation>两端都报告且设有限值或被指名的内容中，没有匹配 --case 和 --metric 的；对于新增的基准测试，请使用 build.overlay</translation>
    </message>
    <message>
        <source>“%1” is ambiguous; write %2% to allow that many percent more, or %1x to ask for that share of the cost</source>
        <translation>“%1”有歧义；要允许多出这么多百分比请写 %2%，要求开销降到这一比例请写 %1x</translation>
    </message>
    <message>
        <source>“max” or “min” is in “%1”, but %2 is not known to be; give its entry that “unit”, or write the limit in the metric&apos;s own</source>
        <translation>“max”或“min”的单位是“%1”，但无法确定 %2 也是；请为该条目设置此“unit”，或用指标自己的单位写限值</translation>
    </message>
    <message>
        <source>About %1 more (%2) should decide it.</source>
        <translation>再增加约 %1（%2）应可判定。</translation>
    </message>
    <message>
        <source>To go on with all that is undecided: %1</source>
        <translation>要继续处理所有未判定的部分：%1</translation>
    </message>
    <message>
        <source>It was not run, because “%1” had failed.</source>
        <translation>由于“%1”未通过，它没有运行。</translation>
    </message>
    <message>
        <source>Waiting.</source>
        <translation>等待中。</translation>
    </message>
    <message>
        <source>Check on this machine&apos;s GPU that sensors, pins and verdicts work</source>
        <translation>在本机 GPU 上检查传感器、绑定和判定是否正常</translation>
    </message>
    <message>
        <source>The GPU, by PCI address or UUID</source>
        <translation>GPU 的 PCI 地址或 UUID</translation>
    </message>
    <message>
        <source>Save the result as JSON for a bug report; it holds no personal details</source>
        <translation>将结果保存为 JSON 以便报告问题；其中不含个人信息</translation>
    </message>
    <message>
        <source>Print a plan for a first try, on the GPU if there is one</source>
        <translation>输出一个供初次试用的计划；如有 GPU 则使用它</translation>
    </message>
    <message>
        <source>Type w and Enter to wait 10 minutes longer, or s and Enter to skip the wait.</source>
        <translation>输入 w 并回车可多等 10 分钟，输入 s 并回车可跳过等待。</translation>
    </message>
    <message>
        <source>Type s and Enter to skip the wait.</source>
        <translation>输入 s 并回车可跳过等待。</translation>
    </message>
    <message>
        <source>Waiting for %1 to finish its pair or its build.</source>
        <translation>正在等待 %1 完成其当前配对或构建。</translation>
    </message>
    <message>
        <source>%1 Repair the driver (after an upgrade, restart the machine), or name the device to use, such as “device: cpu”</source>
        <translation>%1 请修复驱动（升级后需重启机器），或指定要使用的设备，例如“device: cpu”</translation>
    </message>
    <message>
        <source>in a container, the CPU&apos;s other users cannot be seen (exclusive device use not established); start it with --pid=host</source>
        <translation>在容器中看不到 CPU 的其他使用者（无法确认独占设备）；请用 --pid=host 启动容器</translation>
    </message>
    <message>
        <source>%1 does not pass on %2, so the arms would run alike; set it behind that program, as in “%1 … env %2={value}”, with a variable for each arm</source>
        <translation>%1 不会传递 %2，各比较方将以相同方式运行；请在该程序之后设置它，如“%1 … env %2={value}”，并为每个比较方设一个变量</translation>
    </message>
    <message>
        <source>another Pairbench</source>
        <translation>另一个 Pairbench</translation>
    </message>
    <message>
        <source>another Pairbench (pid %1)</source>
        <translation>另一个 Pairbench（PID %1）</translation>
    </message>
    <message>
        <source>it is used by %1</source>
        <translation>它正被 %1 使用</translation>
    </message>
    <message>
        <source>Vulkan is not pinned: Mesa&apos;s device-select layer is not installed.</source>
        <translation>Vulkan 未绑定：未安装 Mesa 的 device-select 层。</translation>
    </message>
    <message>
        <source>Vulkan is not pinned: this Mesa cannot tell two cards of one kind apart.</source>
        <translation>Vulkan 未绑定：此 Mesa 无法区分两张同型号的显卡。</translation>
    </message>
    <message>
        <source>the MPS server, %1, may have served others too</source>
        <translation>MPS 服务器 %1 可能也在为其他程序服务</translation>
    </message>
    <message>
        <source>the driver reports pid %1, which cannot be traced from here; start a container with --pid=host</source>
        <translation>驱动报告了 PID %1，但在此处无法追踪；请用 --pid=host 启动容器</translation>
    </message>
    <message>
        <source>the device&apos;s other users cannot be seen from here; start a container with --pid=host</source>
        <translation>在此处看不到设备的其他使用者；请用 --pid=host 启动容器</translation>
    </message>
    <message>
        <source>the device has no load sensor</source>
        <translation>该设备没有负载传感器</translation>
    </message>
    <message>
        <source>the driver had not yet reported on the run&apos;s end</source>
        <translation>驱动尚未报告该次运行结束时的情况</translation>
    </message>
    <message>
        <source>left alone to sleep</source>
        <translation>保持休眠，未唤醒</translation>
    </message>
    <message>
        <source>The load of %1 cannot be read (%2), so no run on it is known to be clean.</source>
        <translation>无法读取 %1 的负载（%2），因此无法确认其上的任何运行未受干扰。</translation>
    </message>
    <message>
        <source>Reserve it. Runs wait for the processes that it lists.</source>
        <translation>请预留该设备。运行会等待它所列出的进程。</translation>
    </message>
    <message>
        <source>For Vulkan workloads, install a recent Mesa, or choose the GPU in the program.</source>
        <translation>对于 Vulkan 工作负载，请安装较新的 Mesa，或在程序中选择 GPU。</translation>
    </message>
    <message>
        <source>there is no GPU</source>
        <translation>没有 GPU</translation>
    </message>
    <message>
        <source>this Pairbench was built without Vulkan</source>
        <translation>此 Pairbench 构建时未包含 Vulkan</translation>
    </message>
    <message>
        <source>Vulkan does not start; its loader or this GPU&apos;s Vulkan driver may be missing</source>
        <translation>Vulkan 无法启动；可能缺少其加载器或此 GPU 的 Vulkan 驱动</translation>
    </message>
    <message>
        <source>Vulkan offers no GPU; install this GPU&apos;s Vulkan driver</source>
        <translation>Vulkan 未提供任何 GPU；请安装此 GPU 的 Vulkan 驱动</translation>
    </message>
    <message>
        <source>the work runs on another GPU</source>
        <translation>任务运行在另一块 GPU 上</translation>
    </message>
    <message>
        <source>a second program could not use the GPU</source>
        <translation>第二个程序无法使用该 GPU</translation>
    </message>
    <message>
        <source>the time was up</source>
        <translation>时间已用完</translation>
    </message>
    <message>
        <source>another Pairbench has the GPU, or is building</source>
        <translation>另一个 Pairbench 正占用 GPU 或正在构建</translation>
    </message>
    <message>
        <source>the GPU is %1% busy with other work</source>
        <translation>GPU 有 %1% 被其他任务占用</translation>
    </message>
    <message>
        <source>the GPU&apos;s load cannot be read, or other work keeps it busy</source>
        <translation>无法读取 GPU 负载，或它一直被其他任务占用</translation>
    </message>
    <message>
        <source>other work kept disturbing the runs</source>
        <translation>其他任务不断干扰运行</translation>
    </message>
    <message>
        <source>the matrix product failed (%1, code %2); run pairbench-matmul to see why</source>
        <translation>矩阵乘法失败（%1，代码 %2）；运行 pairbench-matmul 查看原因</translation>
    </message>
    <message>
        <source>the campaign could not start</source>
        <translation>测试活动无法启动</translation>
    </message>
    <message>
        <source>%1 over %2</source>
        <translation>%1，共 %2</translation>
    </message>
    <message>
        <source>it read %1% at rest, and at most %2% under full load</source>
        <translation>空闲时读数为 %1%，满载时最高为 %2%</translation>
    </message>
    <message>
        <source>it rose to %1%, and had not fallen %2 s after the load</source>
        <translation>读数升至 %1%，负载结束 %2 秒后仍未回落</translation>
    </message>
    <message>
        <source>%1% at rest and %2% under load; it rose %3 s late and fell %4 s late</source>
        <translation>空闲时 %1%，负载下 %2%；上升滞后 %3 秒，回落滞后 %4 秒</translation>
    </message>
    <message>
        <source>the Vulkan driver does not tell its GPU&apos;s address</source>
        <translation>Vulkan 驱动未提供其 GPU 的地址</translation>
    </message>
    <message>
        <source>Vulkan ran it at %1</source>
        <translation>Vulkan 在 %1 上运行了它</translation>
    </message>
    <message>
        <source>Vulkan ran it on %1 (%2)</source>
        <translation>Vulkan 在 %1（%2）上运行了它</translation>
    </message>
    <message>
        <source>the run was called disturbed; if no other program used the GPU, it was taken for a stranger</source>
        <translation>该次运行被判为受干扰；若没有其他程序使用 GPU，则是它被误认为外来进程</translation>
    </message>
    <message>
        <source>the driver lists no processes</source>
        <translation>驱动未列出任何进程</translation>
    </message>
    <message>
        <source>its work was seen, and the run was clean</source>
        <translation>观察到了它的工作，且运行未受干扰</translation>
    </message>
    <message>
        <source>its process was known as ours; whether it was alone cannot be told here</source>
        <translation>其进程被识别为我方进程；此处无法判断它是否独占</translation>
    </message>
    <message>
        <source>its process was seen, but none of its work</source>
        <translation>观察到了它的进程，但未观察到其工作</translation>
    </message>
    <message>
        <source>no process on the GPU was known as ours</source>
        <translation>GPU 上没有进程被识别为我方进程</translation>
    </message>
    <message>
        <source>the run was called disturbed, and the stranger was named</source>
        <translation>该次运行被判为受干扰，并指出了外来进程</translation>
    </message>
    <message>
        <source>the run was called clean</source>
        <translation>该次运行被判为未受干扰</translation>
    </message>
    <message>
        <source>the run was called disturbed, but by another process</source>
        <translation>该次运行被判为受干扰，但归因于另一个进程</translation>
    </message>
    <message>
        <source>the run was not called clean, but the driver does not say here who computes</source>
        <translation>该次运行未被判为未受干扰，但驱动在此不说明是谁在计算</translation>
    </message>
    <message>
        <source>The busy sensor follows the load</source>
        <translation>忙碌传感器随负载变化</translation>
    </message>
    <message>
        <source>The pin puts the work on the watched GPU</source>
        <translation>绑定使任务在受监视的 GPU 上运行</translation>
    </message>
    <message>
        <source>Our own work is seen as ours</source>
        <translation>我方任务被识别为我方</translation>
    </message>
    <message>
        <source>A planted stranger is noticed</source>
        <translation>能发现故意加入的外来进程</translation>
    </message>
    <message>
        <source>The same build twice is not rejected</source>
        <translation>同一构建运行两次不会被拒绝</translation>
    </message>
    <message>
        <source>A planted 10% slowdown is rejected</source>
        <translation>故意加入的 10% 减速会被拒绝</translation>
    </message>
    <message>
        <source>Testing the GPU, which takes under a minute…</source>
        <translation>正在测试 GPU，用时不到一分钟…</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2. Not tried: %3.</source>
        <translation>通过：%1。失败：%2。未尝试：%3。</translation>
    </message>
    <message>
        <source>%1, driver %2 %3</source>
        <translation>%1，驱动 %2 %3</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>自检</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>未尝试</translation>
    </message>
    <message>
        <source>It waits for as long as that takes.</source>
        <translation>将一直等到其结束。</translation>
    </message>
    <message>
        <source>It gives up in %1, and keeps the finished pairs.</source>
        <translation>将在 %1 后放弃，并保留已完成的配对。</translation>
    </message>
    <message>
        <source>It goes on anyway in %1.</source>
        <translation>%1 后无论如何都会继续。</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>names or pids</source>
        <translation>名称或 PID</translation>
    </message>
    <message>
        <source>Programs that Pairbench did not start, and that do the workload&apos;s work.</source>
        <translation>并非由 Pairbench 启动、但承担工作负载任务的程序。</translation>
    </message>
    <message>
        <source>When it stays busy</source>
        <translation>持续忙碌时</translation>
    </message>
    <message>
        <source>retry waits again, and in the end stops so that resume can go on; fail makes the workload invalid.</source>
        <translation>retry 会再次等待，最终停止以便 resume 继续；fail 使该工作负载无效。</translation>
    </message>
    <message>
        <source>temperature limit</source>
        <translation>温度上限</translation>
    </message>
    <message>
        <source>Reserve the device, or raise retries. If that program does the workload&apos;s work, name it under servers.</source>
        <translation>请预留设备或提高 retries。若该程序承担工作负载的任务，请将其列在 servers 下。</translation>
    </message>
    <message>
        <source>desktop in use</source>
        <translation>桌面正在使用</translation>
    </message>
    <message>
        <source>In %1, the desktop kept a steady load on the GPU: %2.</source>
        <translation>在 %1 中，桌面对 GPU 保持着稳定负载：%2。</translation>
    </message>
    <message>
        <source>It weighs on every arm alike; close those programs for times that hold on an idle GPU.</source>
        <translation>它对各比较方的影响相同；若要得到空闲 GPU 上的时间，请关闭这些程序。</translation>
    </message>
    <message>
        <source>The device was throttled in %1 that count (%2).</source>
        <translation>在计入的 %1 中设备被降频（%2）。</translation>
    </message>
    <message>
        <source>the run had a part of the GPU, and the sensors cover the whole card</source>
        <translation>该次运行只占用 GPU 的一部分，而传感器覆盖整张卡</translation>
    </message>
    <message>
        <source>Waiting for %1: %2.</source>
        <translation>正在等待 %1：%2。</translation>
    </message>
    <message>
        <source>Waiting for %1 to cool down: it is at %2 °C.</source>
        <translation>正在等待 %1 冷却：当前为 %2 °C。</translation>
    </message>
    <message>
        <source>Waiting for %1 to cool down.</source>
        <translation>正在等待 %1 冷却。</translation>
    </message>
    <message>
        <source>it is locked by %1</source>
        <translation>它被 %1 锁定</translation>
    </message>
    <message>
        <source>Waiting for a GPU. %1.</source>
        <translation>正在等待 GPU。%1。</translation>
    </message>
    <message>
        <source>Running on %1, or on %2 if the workload uses it.</source>
        <translation>在 %1 上运行；若工作负载使用 %2，则在其上运行。</translation>
    </message>
    <message>
        <source>Running on a part of %1; its sensors cover the whole card.</source>
        <translation>在 %1 的一部分上运行；其传感器覆盖整张卡。</translation>
    </message>
    <message>
        <source>Waiting for %1, whose run writes %2.</source>
        <translation>正在等待 %1，其运行会写入 %2。</translation>
    </message>
    <message>
        <source>an earlier run turned out not to count</source>
        <translation>之前的一次运行最终未被计入</translation>
    </message>
    <message>
        <source>%1 stayed busy: %2</source>
        <translation>%1 一直忙碌：%2</translation>
    </message>
    <message>
        <source>Waiting for %1 to finish its build.</source>
        <translation>正在等待 %1 完成构建。</translation>
    </message>
    <message>
        <source>The CPU is used by %1.</source>
        <translation>CPU 正被 %1 使用。</translation>
    </message>
    <message>
        <source>another Pairbench was building</source>
        <translation>另一个 Pairbench 正在构建</translation>
    </message>
    <message>
        <source>Deleted campaign %1.</source>
        <translation>已删除测试活动 %1。</translation>
    </message>
    <message>
        <source>write an age such as 90m, 12h, 30d or 8w, not “%1”</source>
        <translation>请写成 90m、12h、30d 或 8w 这样的时长，而不是“%1”</translation>
    </message>
    <message>
        <source>It would drop %1 of logs and outputs (files: %2, campaigns: %3).</source>
        <translation>将清除 %1 的日志和输出（文件：%2，测试活动：%3）。</translation>
    </message>
    <message>
        <source>Dropped %1 of logs and outputs (files: %2, campaigns: %3).</source>
        <translation>已清除 %1 的日志和输出（文件：%2，测试活动：%3）。</translation>
    </message>
    <message>
        <source>Delete campaigns for good</source>
        <translation>永久删除测试活动</translation>
    </message>
    <message>
        <source>Drop old logs and outputs, and keep every verdict</source>
        <translation>清除旧日志和输出，保留所有结论</translation>
    </message>
    <message>
        <source>Such as 12h or 8w (default: 30d)</source>
        <translation>例如 12h 或 8w（默认：30d）</translation>
    </message>
    <message>
        <source>Only say how much would go</source>
        <translation>只显示将清除多少</translation>
    </message>
    <message>
        <source>Is it slower, and which is best? Pairbench runs builds in pairs, and says.</source>
        <translation>是否变慢？哪个最好？Pairbench 成对运行各构建并给出答案。</translation>
    </message>
    <message>
        <source>this file exists; choose another name</source>
        <translation>此文件已存在；请换一个名称</translation>
    </message>
    <message>
        <source>Time or compare commands, without a plan</source>
        <translation>无需计划即可计时或比较命令</translation>
    </message>
    <message>
        <source>Each in quotes</source>
        <translation>每条命令加引号</translation>
    </message>
    <message>
        <source>Untimed runs of each command first</source>
        <translation>每条命令先进行的不计时运行次数</translation>
    </message>
    <message>
        <source>A fixed number of runs (default: until ±1%, or five seconds for each command)</source>
        <translation>固定的运行次数（默认：直到 ±1%，或每条命令五秒）</translation>
    </message>
    <message>
        <source>The fewest runs</source>
        <translation>最少运行次数</translation>
    </message>
    <message>
        <source>The most runs</source>
        <translation>最多运行次数</translation>
    </message>
    <message>
        <source>The most seconds for all commands</source>
        <translation>所有命令合计的最长秒数</translation>
    </message>
    <message>
        <source>Runs before a command&apos;s runs</source>
        <translation>在一条命令的各次运行之前执行</translation>
    </message>
    <message>
        <source>Runs before each run</source>
        <translation>在每次运行之前执行</translation>
    </message>
    <message>
        <source>Runs after a command&apos;s runs</source>
        <translation>在一条命令的各次运行之后执行</translation>
    </message>
    <message>
        <source>A name for each command, in their order</source>
        <translation>按顺序为每条命令命名</translation>
    </message>
    <message>
        <source>A command for each value of {NAME}</source>
        <translation>为 {NAME} 的每个值生成一条命令</translation>
    </message>
    <message>
        <source>The same for a range of numbers</source>
        <translation>同上，取一个数值范围</translation>
    </message>
    <message>
        <source>The step of that range</source>
        <translation>该范围的步长</translation>
    </message>
    <message>
        <source>Run the commands in this shell, whose start is timed too</source>
        <translation>在此 shell 中运行命令，其启动时间也会计入</translation>
    </message>
    <message>
        <source>No shell, not even for set-up</source>
        <translation>不使用 shell，准备命令也不使用</translation>
    </message>
    <message>
        <source>Count a run whatever its exit code</source>
        <translation>无论退出码如何都计入该次运行</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>null, pipe, inherit or a file (default: pipe, whose end is kept)</source>
        <translation>null、pipe、inherit 或文件（默认：pipe，保留其末尾）</translation>
    </message>
    <message>
        <source>The same as --output inherit</source>
        <translation>等同于 --output inherit</translation>
    </message>
    <message>
        <source>Compare what the commands print, in place of their times</source>
        <translation>比较命令的输出值，而不是耗时</translation>
    </message>
    <message>
        <source>Reject a command that is slower than the first by more than this, such as 5%</source>
        <translation>若命令比第一条慢超过此值（如 5%）则拒绝</translation>
    </message>
    <message>
        <source>Also write the comparison as a plan</source>
        <translation>同时将此比较写成计划</translation>
    </message>
    <message>
        <source>As hyperfine writes it</source>
        <translation>采用 hyperfine 的格式</translation>
    </message>
    <message>
        <source>a report&apos;s format follows its name; end it with one of %1</source>
        <translation>报告格式由文件名决定；请以 %1 之一结尾</translation>
    </message>
    <message>
        <source>this is the plan; choose another name for the report</source>
        <translation>这是计划文件；请为报告换一个名称</translation>
    </message>
    <message>
        <source>Write a report, in the format that its name ends in</source>
        <translation>按文件扩展名对应的格式写出报告</translation>
    </message>
    <message>
        <source>Any other verdict exits with 0</source>
        <translation>其他结论的退出码均为 0</translation>
    </message>
    <message>
        <source>Print only the verdict</source>
        <translation>只输出结论</translation>
    </message>
    <message>
        <source>there is no campaign to pack</source>
        <translation>没有可打包的测试活动</translation>
    </message>
    <message>
        <source>name a campaign, such as latest</source>
        <translation>请指定一个测试活动，例如 latest</translation>
    </message>
    <message>
        <source>only --format runs takes several campaigns</source>
        <translation>只有 --format runs 接受多个测试活动</translation>
    </message>
    <message>
        <source>Every campaign, for --format runs</source>
        <translation>所有测试活动，用于 --format runs</translation>
    </message>
    <message>
        <source>a template has commands of its own; give it or a command</source>
        <translation>模板自带命令；请在模板和命令中任选其一</translation>
    </message>
    <message>
        <source>this file exists; choose another name with --output</source>
        <translation>此文件已存在；请用 --output 换一个名称</translation>
    </message>
    <message>
        <source>Wrote %1. Edit it, then: pairbench run %2</source>
        <translation>已写入 %1。编辑后运行：pairbench run %2</translation>
    </message>
    <message>
        <source>Write a commented plan to start from</source>
        <translation>写出一份带注释的起步计划</translation>
    </message>
    <message>
        <source>What to measure, in quotes</source>
        <translation>要测量的命令，加引号</translation>
    </message>
    <message>
        <source>One of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>Where to write it (default: plan.yaml)</source>
        <translation>写入位置（默认：plan.yaml）</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Read results</source>
        <translation>查看结果</translation>
    </message>
    <message>
        <source>Keep the store</source>
        <translation>维护存储库</translation>
    </message>
    <message>
        <source>Manifests</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>In place of older scripts</source>
        <translation>替代旧脚本</translation>
    </message>
    <message>
        <source>%1: %2 after %3</source>
        <translation>%1：%3 后为%2</translation>
    </message>
    <message>
        <source>see show --all</source>
        <translation>见 show --all</translation>
    </message>
    <message>
        <source>This campaign is finished, so nothing is run. “extend” adds pairs, and “rerun” repeats it.</source>
        <translation>此测试活动已结束，因此不会运行任何内容。“extend”可增加配对，“rerun”可重新运行。</translation>
    </message>
    <message>
        <source>no case matches “%1”; one is called “%2”, and * stands for any text</source>
        <translation>没有用例匹配“%1”；其中一个名为“%2”，* 代表任意文本</translation>
    </message>
    <message>
        <source>Every case and every caveat</source>
        <translation>所有用例和所有注意事项</translation>
    </message>
    <message>
        <source>Print what ran, to be pasted into a shell</source>
        <translation>输出运行过的命令，可粘贴到 shell 中</translation>
    </message>
    <message>
        <source>this is no campaign of the store %1</source>
        <translation>这不是存储库 %1 中的测试活动</translation>
    </message>
    <message>
        <source>it is pinned; first run: pairbench pin --remove %1</source>
        <translation>它已被固定；请先运行：pairbench pin --remove %1</translation>
    </message>
    <message>
        <source>cannot delete it: %1</source>
        <translation>无法删除：%1</translation>
    </message>
    <message>
        <source>“%1” and “%2” have no commit in common</source>
        <translation>“%1”和“%2”没有共同的提交</translation>
    </message>
    <message>
        <source>this clone is shallow, so first run: %1</source>
        <translation>这是浅克隆，请先运行：%1</translation>
    </message>
    <message>
        <source>to get every branch, run: %1</source>
        <translation>要获取所有分支，请运行：%1</translation>
    </message>
    <message>
        <source>“merge-base” needs the branch main or master, or write merge-base:BRANCH</source>
        <translation>“merge-base”需要 main 或 master 分支，或写成 merge-base:BRANCH</translation>
    </message>
    <message>
        <source>it says “%1”, but the runs would be on %2; correct it, or choose that device</source>
        <translation>其中写的是“%1”，但运行将在 %2 上进行；请更正，或选择该设备</translation>
    </message>
    <message>
        <source>check the files for its input and output</source>
        <translation>请检查其输入和输出文件</translation>
    </message>
    <message>
        <source>there is no file “%1”</source>
        <translation>没有文件“%1”</translation>
    </message>
    <message>
        <source>the nearest of %1 choices is “%2”</source>
        <translation>%1 个选项中最接近的是“%2”</translation>
    </message>
    <message>
        <source>Imported or copied: it was measured elsewhere.</source>
        <translation>导入或复制而来：它是在别处测量的。</translation>
    </message>
    <message>
        <source>No result: nothing was measured.</source>
        <translation>没有结果：未进行任何测量。</translation>
    </message>
    <message>
        <source>The end of the log</source>
        <translation>日志末尾</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>CSV of Every &amp;Run…</source>
        <translation>每次运行的 CSV(&amp;R)…</translation>
    </message>
    <message>
        <source>“%1” needs a shell, and none runs; add -S sh, or write: sh -c %2</source>
        <translation>“%1”需要 shell，但没有运行 shell；请加上 -S sh，或写成：sh -c %2</translation>
    </message>
    <message>
        <source>no shell runs, so the %1 in “%2” is passed on as it is; add -S sh to expand it, or -N to say that this is meant</source>
        <translation>没有运行 shell，因此“%2”中的 %1 会原样传递；加 -S sh 可展开，加 -N 表示有意如此</translation>
    </message>
    <message>
        <source>a limit needs a second command to hold against the first</source>
        <translation>限值需要第二条命令来与第一条比较</translation>
    </message>
    <message>
        <source>that makes more than the limit of %1 commands; leave some out, or take larger steps</source>
        <translation>这将超过 %1 条命令的上限；请去掉一些，或加大步长</translation>
    </message>
    <message>
        <source>a scan between fractions needs its step, such as -D 0.1</source>
        <translation>小数范围需要步长，例如 -D 0.1</translation>
    </message>
    <message>
        <source>the scan must rise from its first value to its last</source>
        <translation>范围必须从第一个值递增到最后一个值</translation>
    </message>
    <message>
        <source>give this once, and -D only with it</source>
        <translation>此项只能给出一次，-D 只能与其同用</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>“%1”给出了两次</translation>
    </message>
    <message>
        <source>there are more names than commands</source>
        <translation>名称比命令多</translation>
    </message>
    <message>
        <source>give this once, or once for each of the %1 commands</source>
        <translation>请给出一次，或为 %1 条命令各给出一次</translation>
    </message>
    <message>
        <source>this belongs to no run, so neither it nor “cwd” can use a run&apos;s placeholders</source>
        <translation>它不属于任何一次运行，因此它和“cwd”都不能使用运行的占位符</translation>
    </message>
    <message>
        <source>Enough after (s)</source>
        <translation>足够的时长（秒）</translation>
    </message>
    <message>
        <source>ends a workload&apos;s runs early</source>
        <translation>提前结束工作负载的运行</translation>
    </message>
    <message>
        <source>stands for its name in results</source>
        <translation>在结果中代替其名称</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>an untimed command before the first run</source>
        <translation>首次运行前的不计时命令</translation>
    </message>
    <message>
        <source>Teardown</source>
        <translation>清理</translation>
    </message>
    <message>
        <source>an untimed command after the last run</source>
        <translation>最后一次运行后的不计时命令</translation>
    </message>
    <message>
        <source>Standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>keep, tail, discard, inherit or a file</source>
        <translation>keep、tail、discard、inherit 或文件</translation>
    </message>
    <message>
        <source>this key is for a sweep without “ours”; use max_seconds</source>
        <translation>此键用于没有“ours”的扫描；请使用 max_seconds</translation>
    </message>
    <message>
        <source>the reader %1 needs this output; keep it, or name a report file</source>
        <translation>读取器 %1 需要此输出；请保留它，或指定报告文件</translation>
    </message>
    <message>
        <source>Files of the builds</source>
        <translation>各构建的文件</translation>
    </message>
    <message>
        <source>Plan: %1</source>
        <translation>计划：%1</translation>
    </message>
    <message>
        <source>%1 worse</source>
        <translation>差 %1</translation>
    </message>
    <message>
        <source>%1 better</source>
        <translation>好 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>mean %1 %2 (%3 to %4) · user %5, system %6 · %7</source>
        <translation>均值 %1 %2（%3 至 %4）· 用户 %5，系统 %6 · %7</translation>
    </message>
    <message>
        <source>Improve it, or change the limit if this is agreed.</source>
        <translation>请加以改进；如已商定，也可更改限值。</translation>
    </message>
    <message>
        <source>Improve it, or give it “role: info” and a “max” if this is agreed.</source>
        <translation>请加以改进；如已商定，也可为其设置“role: info”和“max”。</translation>
    </message>
    <message>
        <source>To count a run whatever its exit code, add -i.</source>
        <translation>加上 -i 可不论退出码都计入运行。</translation>
    </message>
    <message>
        <source>To warm caches first, add --warmup 3.</source>
        <translation>加上 --warmup 3 可先预热缓存。</translation>
    </message>
    <message>
        <source>Taking turns cancels it; a --prepare command that clears caches removes it.</source>
        <translation>轮流运行可抵消它；用 --prepare 命令清空缓存可消除它。</translation>
    </message>
    <message>
        <source>Allow more time with --max-seconds.</source>
        <translation>可用 --max-seconds 给予更多时间。</translation>
    </message>
    <message>
        <source>Look for other load on the machine.</source>
        <translation>请检查机器上是否有其他负载。</translation>
    </message>
    <message>
        <source>Make sure that both commands do the work.</source>
        <translation>请确认两条命令都完成了工作。</translation>
    </message>
    <message>
        <source>It changed by %1; the limit is %2.</source>
        <translation>变化了 %1；限值为 %2。</translation>
    </message>
    <message>
        <source>A regression: it is %1 than in the baseline (%2); the limit is %3.</source>
        <translation>性能回退：比基线（%2）%1；限值为 %3。</translation>
    </message>
    <message>
        <source>A regression: it is %1 than in the baseline (%2).</source>
        <translation>性能回退：比基线（%2）%1。</translation>
    </message>
    <message>
        <source>Confirm it in pairs, or pin this campaign if this is agreed.</source>
        <translation>请成对确认；如已商定，也可固定此测试活动。</translation>
    </message>
    <message>
        <source>It is %1 than in the baseline (%2), but the runs scatter too much to tell that from no change.</source>
        <translation>比基线（%2）%1，但各次运行过于分散，无法与无变化区分。</translation>
    </message>
    <message>
        <source>It is better by a factor of %1, and nothing checks that the work is still done.</source>
        <translation>好了 %1 倍，而没有任何检查确认工作仍然完成。</translation>
    </message>
    <message>
        <source>The values drifted by %1 from the first pair to the last.</source>
        <translation>从第一对到最后一对，数值漂移了 %1。</translation>
    </message>
    <message>
        <source>There is an order effect: running second changes a value by %1.</source>
        <translation>存在顺序效应：第二个运行会使数值变化 %1。</translation>
    </message>
    <message>
        <source>The first pair was slow: it was %1 than the others, and still counts.</source>
        <translation>第一对较慢：比其他配对%1，但仍被计入。</translation>
    </message>
    <message>
        <source>Outliers: %1, up to %2 than usual.</source>
        <translation>离群值：%1，最多比通常%2。</translation>
    </message>
    <message>
        <source>Outliers in the %1 only: %2, up to %3 than usual, which the typical change does not show.</source>
        <translation>仅%1有离群值：%2，最多比通常%3，典型变化反映不出这一点。</translation>
    </message>
    <message>
        <source>exit code ignored</source>
        <translation>已忽略退出码</translation>
    </message>
    <message>
        <source>The command failed in %1 that count; the last exit code was %2.</source>
        <translation>命令在计入的 %1 中失败；最后的退出码为 %2。</translation>
    </message>
    <message>
        <source>Make sure that it does its work, or remove ignore_exit_code.</source>
        <translation>请确认它完成了工作，或去掉 ignore_exit_code。</translation>
    </message>
    <message>
        <source>outputs not identical</source>
        <translation>输出不完全相同</translation>
    </message>
    <message>
        <source>The outputs are not identical; only the quality reports vouch for them.</source>
        <translation>输出不完全相同；只有质量报告为其担保。</translation>
    </message>
    <message>
        <source>Check that the oracle covers what differs.</source>
        <translation>请检查判定依据是否涵盖了不同之处。</translation>
    </message>
    <message>
        <source>past the limit</source>
        <translation>超出限值</translation>
    </message>
    <message>
        <source>only stated</source>
        <translation>仅为声明</translation>
    </message>
    <message>
        <source>✔ checked: %1</source>
        <translation>✔ 已核对：%1</translation>
    </message>
    <message>
        <source>✘ does not hold: %1</source>
        <translation>✘ 不成立：%1</translation>
    </message>
    <message>
        <source>it ran on %1</source>
        <translation>在 %1 上运行</translation>
    </message>
    <message>
        <source>it says that this binary passed</source>
        <translation>其中写明此程序已通过</translation>
    </message>
    <message>
        <source>against the file</source>
        <translation>对照文件</translation>
    </message>
    <message>
        <source>against what ran</source>
        <translation>对照实际运行的内容</translation>
    </message>
    <message>
        <source>against the build</source>
        <translation>对照构建</translation>
    </message>
    <message>
        <source>It has a manifest, whose conditions were not all met.</source>
        <translation>它有一份清单，但其条件未全部满足。</translation>
    </message>
    <message>
        <source>It has a manifest: its builds were checked, and its conditions are only stated.</source>
        <translation>它有一份清单：构建已核对，条件仅为声明。</translation>
    </message>
    <message>
        <source>The manifest&apos;s claims</source>
        <translation>清单中的声明</translation>
    </message>
    <message>
        <source>Claim</source>
        <translation>声明</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1，已修改</translation>
    </message>
    <message>
        <source>%1 arms</source>
        <translation>%1 个比较方</translation>
    </message>
    <message>
        <source>undisturbed</source>
        <translation>未受干扰</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>finds the commit</source>
        <translation>找出提交</translation>
    </message>
    <message>
        <source>to run it by hand</source>
        <translation>用于手动运行</translation>
    </message>
    <message>
        <source>Imported from %1; Pairbench did not watch these runs.</source>
        <translation>从 %1 导入；Pairbench 未观察这些运行。</translation>
    </message>
    <message>
        <source>The values are medians; the change is taken pair by pair, which cancels drift.</source>
        <translation>数值为中位数；变化是逐对计算的，可抵消漂移。</translation>
    </message>
    <message>
        <source>%1 cases</source>
        <translation>%1 个用例</translation>
    </message>
    <message>
        <source>%1 workloads</source>
        <translation>%1 个工作负载</translation>
    </message>
    <message>
        <source>%1: %2, as in %3.</source>
        <translation>%1：%2，例如 %3。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>%1 (%2 cases)</source>
        <translation>%1（%2 个用例）</translation>
    </message>
    <message>
        <source>runs</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>against the best</source>
        <translation>相对最佳</translation>
    </message>
    <message>
        <source>paired change (%1 sure)</source>
        <translation>配对变化（置信度 %1）</translation>
    </message>
    <message>
        <source>paired change</source>
        <translation>配对变化</translation>
    </message>
    <message>
        <source>Not listed: %1</source>
        <translation>未列出：%1</translation>
    </message>
    <message>
        <source>lead</source>
        <translation>领先</translation>
    </message>
    <message>
        <source>%1 than %2 (%3)</source>
        <translation>比 %2 %1（%3）</translation>
    </message>
    <message>
        <source>Behind is against the best arm, and change against the reference, in the rounds that both ran in. A value is the median of the arm&apos;s own runs.</source>
        <translation>“落后”相对于最佳比较方，“变化”相对于参照方，均取双方都参与的轮次。数值是该比较方自身运行的中位数。</translation>
    </message>
    <message>
        <source>A value is an arm&apos;s median. Ratio and change are taken pair by pair.</source>
        <translation>数值是比较方的中位数。比值和变化是逐对计算的。</translation>
    </message>
    <message>
        <source>%1 is %2 (%3, %4)</source>
        <translation>%1 %2（%3，%4）</translation>
    </message>
    <message>
        <source>%1 is %2 than %3 (%4, %5)</source>
        <translation>%1 比 %3 %2（%4，%5）</translation>
    </message>
    <message>
        <source>%1 of %2 cases</source>
        <translation>%2 个用例中的 %1 个</translation>
    </message>
    <message>
        <source>%1. The worst: %2</source>
        <translation>%1。最差的是：%2</translation>
    </message>
    <message>
        <source>geometric mean %1</source>
        <translation>几何平均 %1</translation>
    </message>
    <message>
        <source>%1 cases: %2</source>
        <translation>%1 个用例：%2</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>相对于 %1</translation>
    </message>
    <message>
        <source>setting %1</source>
        <translation>设置 %1</translation>
    </message>
    <message>
        <source>more pairs were not needed</source>
        <translation>无需更多配对</translation>
    </message>
    <message>
        <source>A limit of %1 takes about %2 (%3).</source>
        <translation>限值 %1 约需 %2（%3）。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一步：%1</translation>
    </message>
    <message>
        <source>What ran</source>
        <translation>运行的内容</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Builds from git</source>
        <translation>来自 git 的构建</translation>
    </message>
    <message>
        <source>Toolchain</source>
        <translation>工具链</translation>
    </message>
    <message>
        <source>What sets the arms apart</source>
        <translation>各比较方的区别</translation>
    </message>
    <message>
        <source>The teardown of %1 failed: %2.</source>
        <translation>%1 的清理失败：%2。</translation>
    </message>
    <message>
        <source>the setup command failed: %1</source>
        <translation>准备命令失败：%1</translation>
    </message>
    <message>
        <source>there is no %1; the oldest campaign is latest~%2</source>
        <translation>没有 %1；最早的测试活动是 latest~%2</translation>
    </message>
    <message>
        <source>%1 campaigns start with “%2”, such as %3 and %4; give more digits</source>
        <translation>有 %1 个测试活动以“%2”开头，例如 %3 和 %4；请多给几位数字</translation>
    </message>
    <message>
        <source>%1 holds a secret as you typed it; do not share the file so</source>
        <translation>%1 含有您输入的原样机密；请勿就此分享该文件</translation>
    </message>
    <message>
        <source>this file is named for two uses; choose another name</source>
        <translation>此文件被指定了两种用途；请换一个名称</translation>
    </message>
    <message>
        <source>it may still be running elsewhere; stop or fetch it first, or remove %1 if it has ended</source>
        <translation>它可能仍在别处运行；请先停止或获取它，若已结束可删除 %1</translation>
    </message>
    <message>
        <source>each run would empty “%1”, which it needs; choose another name</source>
        <translation>每次运行都会清空它所需的“%1”；请换一个名称</translation>
    </message>
    <message>
        <source>this is more than --max-runs</source>
        <translation>此值大于 --max-runs</translation>
    </message>
    <message>
        <source>“outputs” compares this output, so it must be kept</source>
        <translation>“outputs”要比较此输出，因此必须保留</translation>
    </message>
    <message>
        <source>If it stays this near the limit, %1 will not decide it.</source>
        <translation>若一直如此接近限值，%1 也无法判定。</translation>
    </message>
    <message>
        <source>Compare again when that has ended.</source>
        <translation>请在其结束后重新比较。</translation>
    </message>
    <message>
        <source>No change shown, and no failure: %1 of %2</source>
        <translation>未显示变化且未失败：%2 个中的 %1 个</translation>
    </message>
    <message>
        <source>the teardown of the arm before it failed: %1</source>
        <translation>前一个比较方的清理失败：%1</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>this file is no manifest; choose another name with --output</source>
        <translation>此文件不是清单；请用 --output 换一个名称</translation>
    </message>
    <message>
        <source>Add to the plan: %1</source>
        <translation>请在计划中添加：%1</translation>
    </message>
    <message>
        <source>Wrote %1, which is complete.</source>
        <translation>已写入 %1，内容完整。</translation>
    </message>
    <message>
        <source>Wrote %1. What is left (see “pairbench manifest --help”):</source>
        <translation>已写入 %1。尚待完成（见“pairbench manifest --help”）：</translation>
    </message>
    <message>
        <source>Run a plan once, and write or refresh its manifest</source>
        <translation>运行一次计划，并写出或更新其清单</translation>
    </message>
    <message>
        <source>The plan&apos;s file</source>
        <translation>计划文件</translation>
    </message>
    <message>
        <source>Default: the plan&apos;s manifest, else manifest.json beside it</source>
        <translation>默认：计划的清单，否则为其旁边的 manifest.json</translation>
    </message>
    <message>
        <source>A condition of every workload</source>
        <translation>所有工作负载的一项条件</translation>
    </message>
    <message>
        <source>What built the arms that are not from git</source>
        <translation>构建非 git 比较方所用的编译器</translation>
    </message>
    <message>
        <source>What such an arm was built from</source>
        <translation>这类比较方的构建来源</translation>
    </message>
    <message>
        <source>It creeps: a steady slope fits it best, and adds up to %1.</source>
        <translation>存在缓慢漂移：稳定的斜率最吻合，累计%1。</translation>
    </message>
    <message>
        <source>creeping: %1</source>
        <translation>缓慢漂移：%1</translation>
    </message>
    <message>
        <source>%1 since %2..%3</source>
        <translation>自 %2..%3 起%1</translation>
    </message>
    <message>
        <source>no step</source>
        <translation>无阶跃</translation>
    </message>
    <message>
        <source>“%1” to %2</source>
        <translation>“%1”为 %2</translation>
    </message>
    <message>
        <source>State %1.</source>
        <translation>请填写 %1。</translation>
    </message>
    <message>
        <source>Name the checkout that the %1 was built from.</source>
        <translation>请指明构建%1所用的检出目录。</translation>
    </message>
    <message>
        <source>Fill in the builds.</source>
        <translation>请填写构建信息。</translation>
    </message>
    <message>
        <source>Name the compiler.</source>
        <translation>请指明编译器。</translation>
    </message>
    <message>
        <source>a manifest is about two arms, called baseline and candidate</source>
        <translation>清单针对名为 baseline 和 candidate 的两个比较方</translation>
    </message>
    <message>
        <source>this campaign did not measure a commit, so its build cannot be made again</source>
        <translation>此测试活动测量的不是提交，因此无法重新构建</translation>
    </message>
    <message>
        <source>You can also select two campaigns in the sidebar.</source>
        <translation>也可以在侧栏中选择两个测试活动。</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Over time</source>
        <translation>随时间变化</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>所有页面</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>GPU busy</source>
        <translation>GPU 忙碌</translation>
    </message>
    <message>
        <source>CPU busy</source>
        <translation>CPU 忙碌</translation>
    </message>
    <message>
        <source>No load was read.</source>
        <translation>未读取到负载。</translation>
    </message>
    <message>
        <source>%1 with no change shown</source>
        <translation>%1 个未显示变化</translation>
    </message>
    <message>
        <source>Counters that a plan reads once an entry under metrics says which way is better: %1</source>
        <translation>在 metrics 条目注明更优方向后，计划才会读取的计数器：%1</translation>
    </message>
    <message>
        <source>The unit, where the file states none (tir-bench: ms)</source>
        <translation>文件未注明时使用的单位（tir-bench：ms）</translation>
    </message>
    <message>
        <source>Which way is better, where the unit does not tell</source>
        <translation>单位无法说明时，哪个方向更好</translation>
    </message>
    <message>
        <source>A column of a CSV or JSON table that names a case</source>
        <translation>CSV 或 JSON 表中用于命名用例的列</translation>
    </message>
    <message>
        <source>A column to measure; the first is the main one</source>
        <translation>要测量的列；第一列为主指标</translation>
    </message>
    <message>
        <source>--better is lower or higher, not “%1”</source>
        <translation>--better 只能是 lower 或 higher，而不是“%1”</translation>
    </message>
    <message>
        <source>its test case “%1” failed</source>
        <translation>其测试用例“%1”失败</translation>
    </message>
    <message>
        <source>the XML breaks off on its line %1, so rows may be missing</source>
        <translation>XML 在其第 %1 行中断，因此可能缺少一些行</translation>
    </message>
    <message>
        <source>a throughput in “%1” is not read</source>
        <translation>不读取以“%1”为单位的吞吐量</translation>
    </message>
    <message>
        <source>the table has %1</source>
        <translation>该表包含 %1</translation>
    </message>
    <message>
        <source>no header has the columns %1</source>
        <translation>没有表头包含列 %1</translation>
    </message>
    <message>
        <source>name the columns to read, with --key and --value</source>
        <translation>请用 --key 和 --value 指定要读取的列</translation>
    </message>
    <message>
        <source>the file states no unit or direction for “%1”; give “unit” and “better”, or --unit and --better</source>
        <translation>文件未注明“%1”的单位和方向；请给出“unit”和“better”，或 --unit 和 --better</translation>
    </message>
    <message>
        <source>nothing says which way is better for “%1”; give “better”, or --better</source>
        <translation>无法得知“%1”哪个方向更好；请给出“better”或 --better</translation>
    </message>
    <message>
        <source>hyperfine&apos;s JSON version %1 is unknown; this Pairbench reads up to version 2</source>
        <translation>未知的 hyperfine JSON 版本 %1；此 Pairbench 最高支持版本 2</translation>
    </message>
    <message>
        <source>the summary ends before it says whether the result is valid</source>
        <translation>摘要在说明结果是否有效之前就结束了</translation>
    </message>
    <message>
        <source>%1 elements are wrong</source>
        <translation>%1 个元素错误</translation>
    </message>
    <message>
        <source>requests that failed: %1; to allow some, give the metric errors a “max”</source>
        <translation>失败的请求：%1；如要允许部分失败，请为指标 errors 设置“max”</translation>
    </message>
    <message>
        <source>its value is “%1”, with a decimal comma or a separator of thousands; save plain numbers</source>
        <translation>其值为“%1”，含有小数逗号或千位分隔符；请保存为纯数字</translation>
    </message>
    <message>
        <source>pandas has cut or folded the table on line %1; read the CSV file</source>
        <translation>pandas 截断或折行了第 %1 行的表；请读取 CSV 文件</translation>
    </message>
    <message>
        <source>no request succeeded</source>
        <translation>没有请求成功</translation>
    </message>
    <message>
        <source>its table is cut off</source>
        <translation>其表格被截断</translation>
    </message>
    <message>
        <source>driver</source>
        <translation>驱动</translation>
    </message>
    <message>
        <source>kernel</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>compiler</source>
        <translation>编译器</translation>
    </message>
    <message>
        <source>power limit</source>
        <translation>功耗上限</translation>
    </message>
    <message>
        <source>firmware</source>
        <translation>固件</translation>
    </message>
    <message>
        <source>system</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>on battery</source>
        <translation>使用电池</translation>
    </message>
    <message>
        <source>host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>build command</source>
        <translation>构建命令</translation>
    </message>
    <message>
        <source>build environment</source>
        <translation>构建环境</translation>
    </message>
    <message>
        <source>binary</source>
        <translation>二进制文件</translation>
    </message>
    <message>
        <source>where the file states none; ms for tir-bench</source>
        <translation>文件未注明时使用；tir-bench 为 ms</translation>
    </message>
    <message>
        <source>Better in the report</source>
        <translation>报告中更优的方向</translation>
    </message>
    <message>
        <source>by the unit</source>
        <translation>由单位决定</translation>
    </message>
    <message>
        <source>For a table that does not say.</source>
        <translation>用于未注明方向的表。</translation>
    </message>
    <message>
        <source>Key columns</source>
        <translation>键列</translation>
    </message>
    <message>
        <source>those of a CSV or JSON table that name a case</source>
        <translation>CSV 或 JSON 表中用于命名用例的列</translation>
    </message>
    <message>
        <source>Value columns</source>
        <translation>值列</translation>
    </message>
    <message>
        <source>those to measure, the main one first</source>
        <translation>要测量的列，主列在前</translation>
    </message>
    <message>
        <source>the csv reader needs the columns to measure, such as [time_ms]</source>
        <translation>csv 读取器需要指定要测量的列，例如 [time_ms]</translation>
    </message>
    <message>
        <source>this key is for a table under the reader csv, json or triton; “better” also goes into an entry of “metrics”</source>
        <translation>此键用于 csv、json 或 triton 读取器下的表；“better”也可写在“metrics”的条目中</translation>
    </message>
    <message>
        <source>this line has a no-break space (U+00A0), as text from a web page may; replace each by a space</source>
        <translation>此行含有不换行空格（U+00A0），常见于网页文本；请全部替换为普通空格</translation>
    </message>
    <message>
        <source>It reports “%1” instead; if that is the same case, make the arms name it alike.</source>
        <translation>它报告的是“%1”；如果是同一用例，请让各比较方使用相同的名称。</translation>
    </message>
    <message>
        <source>Set wait_for_idle: true and on_disturbed: retry (for “pairbench consumers”, --exclusive-device). Where exclusivity is unknown, its caveat says why.</source>
        <translation>请设置 wait_for_idle: true 和 on_disturbed: retry（对“pairbench consumers”使用 --exclusive-device）。独占性未知时，其注意事项会说明原因。</translation>
    </message>
    <message>
        <source>Give the workloads a check for correctness and fill in again, or name their quality reports.</source>
        <translation>请为工作负载添加正确性检查并重新填写，或指定其质量报告。</translation>
    </message>
    <message>
        <source>the paused campaign “%1” (pid %2)</source>
        <translation>已暂停的测试活动“%1”（pid %2）</translation>
    </message>
    <message>
        <source>the campaign “%1” (pid %2)</source>
        <translation>测试活动“%1”（pid %2）</translation>
    </message>
    <message>
        <source>the Pairbench of %1 (pid %2)</source>
        <translation>%1 的 Pairbench（pid %2）</translation>
    </message>
    <message>
        <source>Only the old side has “%1”, and only the new one “%2”. Cases are matched by their whole names.</source>
        <translation>只有旧的一方有“%1”，只有新的一方有“%2”。用例按完整名称匹配。</translation>
    </message>
    <message>
        <source>Unsaved plans</source>
        <translation>未保存的计划</translation>
    </message>
    <message>
        <source>hyperfine&apos;s layouts hold only wall times; with --reader or --counter, use --report</source>
        <translation>hyperfine 的格式只包含实际耗时；使用 --reader 或 --counter 时请改用 --report</translation>
    </message>
    <message>
        <source>Also compare a count, such as instructions or simulated-instructions</source>
        <translation>同时比较一项计数，例如 instructions 或 simulated-instructions</translation>
    </message>
    <message>
        <source>Raw profiles: %1</source>
        <translation>原始剖析数据：%1</translation>
    </message>
    <message>
        <source>The HTML report and the window have a flame graph.</source>
        <translation>HTML 报告和窗口中有火焰图。</translation>
    </message>
    <message>
        <source>Find the function or kernel that differs</source>
        <translation>查找存在差异的函数或内核</translation>
    </message>
    <message>
        <source>The workload (default: the one that changed most)</source>
        <translation>工作负载（默认：变化最大的一个）</translation>
    </message>
    <message>
        <source>The case; of several, the one that changed most</source>
        <translation>用例；有多个时取变化最大的一个</translation>
    </message>
    <message>
        <source>The arm to hold against the reference</source>
        <translation>与参照对比的比较方</translation>
    </message>
    <message>
        <source>perf, callgrind, nsys or rocprofv3 (default: one that suits)</source>
        <translation>perf、callgrind、nsys 或 rocprofv3（默认：自动选择合适的）</translation>
    </message>
    <message>
        <source>Pairs to profile (default: 4 to 12)</source>
        <translation>要剖析的配对数（默认：4 到 12）</translation>
    </message>
    <message>
        <source>List every function, not only the first ten</source>
        <translation>列出所有函数，而不只是前十个</translation>
    </message>
    <message>
        <source>simulated-instructions needs Valgrind; install the package valgrind</source>
        <translation>simulated-instructions 需要 Valgrind；请安装 valgrind 软件包</translation>
    </message>
    <message>
        <source>counting %1 is not permitted here; set kernel.perf_event_paranoid to 2, or give the container CAP_PERFMON</source>
        <translation>此处不允许统计 %1；请将 kernel.perf_event_paranoid 设为 2，或授予容器 CAP_PERFMON</translation>
    </message>
    <message>
        <source>this machine has no counter for %1, as is usual in a virtual one</source>
        <translation>本机没有 %1 的计数器，这在虚拟机中很常见</translation>
    </message>
    <message>
        <source>simulated-instructions needs none, since it runs under Valgrind</source>
        <translation>simulated-instructions 在 Valgrind 下运行，不需要计数器</translation>
    </message>
    <message>
        <source>To find the function: %1</source>
        <translation>要查找函数：%1</translation>
    </message>
    <message>
        <source>a sweep has one build, so there is no difference to explain</source>
        <translation>扫描只有一个构建，没有可解释的差异</translation>
    </message>
    <message>
        <source>the campaign has no measured pair of such a workload, case and arm; “show --all” lists them</source>
        <translation>该测试活动没有此工作负载、用例和比较方的已测配对；“show --all”会列出它们</translation>
    </message>
    <message>
        <source>expected %1 to %2 pairs</source>
        <translation>应为 %1 到 %2 对</translation>
    </message>
    <message>
        <source>this campaign ran on another host, and its builds lie there; run “pairbench explain” on that host</source>
        <translation>该测试活动在另一台主机上运行，其构建也在那里；请在该主机上运行“pairbench explain”</translation>
    </message>
    <message>
        <source>All cases ran, not just this one. Put {cases} into the command to profile it alone.</source>
        <translation>运行了所有用例，而不只是这一个。在命令中加入 {cases} 即可单独剖析它。</translation>
    </message>
    <message>
        <source>Its tool runs each case for a set time, so what got slower shows as a larger share, and the rest as less.</source>
        <translation>其工具让每个用例运行固定时长，因此变慢的部分表现为占比增大，其余部分则减小。</translation>
    </message>
    <message>
        <source>%1 saw no kernel; to profile the CPU, use perf or callgrind</source>
        <translation>%1 未发现任何内核；要剖析 CPU，请使用 perf 或 callgrind</translation>
    </message>
    <message>
        <source>%1 saw no work; the runs may be too short for it</source>
        <translation>%1 未发现任何工作；运行时间可能太短</translation>
    </message>
    <message>
        <source>Raw profiles that held a secret, or more than 1 GiB, were not kept.</source>
        <translation>含有机密或超过 1 GiB 的原始剖析数据未被保留。</translation>
    </message>
    <message>
        <source>a server that is kept belongs to no run, so its command, “cwd” and “env” can use no run&apos;s placeholder but {port}</source>
        <translation>保持运行的服务器不属于任何一次运行，因此其命令、“cwd”和“env”不能使用 {port} 以外的运行占位符</translation>
    </message>
    <message>
        <source>say in one way when the server is ready: {port: N}, {http: URL} or {log: PATTERN}</source>
        <translation>请只用一种方式说明服务器何时就绪：{port: N}、{http: URL} 或 {log: 模式}</translation>
    </message>
    <message>
        <source>expected a port from 1 to 65535, or &quot;{port}&quot; in quotes</source>
        <translation>应为 1 到 65535 的端口，或带引号的 &quot;{port}&quot;</translation>
    </message>
    <message>
        <source>expected an address such as http://127.0.0.1:{port}/health</source>
        <translation>应为形如 http://127.0.0.1:{port}/health 的地址</translation>
    </message>
    <message>
        <source>an untimed command before all workloads</source>
        <translation>在所有工作负载之前运行的不计时命令</translation>
    </message>
    <message>
        <source>an untimed command after them</source>
        <translation>在它们之后运行的不计时命令</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>such as instructions, page-faults or simulated-instructions</source>
        <translation>例如 instructions、page-faults 或 simulated-instructions</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>such as {bin}/server --port {port}; the command above is its client</source>
        <translation>例如 {bin}/server --port {port}；上面的命令是它的客户端</translation>
    </message>
    <message>
        <source>Ready when this port opens</source>
        <translation>此端口打开时就绪</translation>
    </message>
    <message>
        <source>Or when this address answers</source>
        <translation>或此地址响应时</translation>
    </message>
    <message>
        <source>such as http://127.0.0.1:{port}/health</source>
        <translation>例如 http://127.0.0.1:{port}/health</translation>
    </message>
    <message>
        <source>Or when its log matches</source>
        <translation>或其日志匹配时</translation>
    </message>
    <message>
        <source>a regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Longest start (s)</source>
        <translation>最长启动时间（秒）</translation>
    </message>
    <message>
        <source>Start each arm&apos;s server only once</source>
        <translation>每个比较方的服务器只启动一次</translation>
    </message>
    <message>
        <source>Stream to read</source>
        <translation>要读取的流</translation>
    </message>
    <message>
        <source>{port} needs a “service”, or a variable of that name</source>
        <translation>{port} 需要“service”或同名变量</translation>
    </message>
    <message>
        <source>simulated-instructions runs under Valgrind, so it goes with no other counter and no “service”</source>
        <translation>simulated-instructions 在 Valgrind 下运行，不能与其他计数器或“service”同时使用</translation>
    </message>
    <message>
        <source>counters count a server from its start to its end, so it cannot be kept</source>
        <translation>计数器从服务器启动统计到结束，因此服务器不能保持运行</translation>
    </message>
    <message>
        <source>“%1” is not measured under Valgrind; gate it in a workload of its own</source>
        <translation>在 Valgrind 下不测量“%1”；请在单独的工作负载中对其设限</translation>
    </message>
    <message>
        <source>“%1” is measured only once when the server is kept, so it cannot be gated</source>
        <translation>服务器保持运行时“%1”只测量一次，因此不能对其设限</translation>
    </message>
    <message>
        <source>“%1” needs “counters: [%2]”</source>
        <translation>“%1”需要“counters: [%2]”</translation>
    </message>
    <message>
        <source>install the package valgrind</source>
        <translation>请安装 valgrind 软件包</translation>
    </message>
    <message>
        <source>%1 instructions</source>
        <translation>%1 条指令</translation>
    </message>
    <message>
        <source>The difference is spent on the GPU or in waiting for it, which %1 cannot see; nsys and rocprofv3 can.</source>
        <translation>差异耗在 GPU 上或等待 GPU 上，%1 看不到；nsys 和 rocprofv3 可以。</translation>
    </message>
    <message>
        <source>The difference is spent in waiting, as for a disk, a lock or the network, and not in any function&apos;s own work.</source>
        <translation>差异耗在等待上，例如等待磁盘、锁或网络，而不在任何函数自身的工作中。</translation>
    </message>
    <message>
        <source>Nothing stands out: the difference of %1 is not shown to lie in any one place.</source>
        <translation>没有突出项：无法表明 %1 的差异位于某一处。</translation>
    </message>
    <message>
        <source>Nothing stands out: the profiles differ by no more than their noise.</source>
        <translation>没有突出项：剖析结果的差异不超过其噪声。</translation>
    </message>
    <message>
        <source>%1 more is spent in “%2”.</source>
        <translation>“%2”多花了 %1。</translation>
    </message>
    <message>
        <source>%1 less is spent in “%2”.</source>
        <translation>“%2”少花了 %1。</translation>
    </message>
    <message>
        <source>%1% of the extra %2 is in “%3”.</source>
        <translation>多出的 %2 中有 %1% 在“%3”。</translation>
    </message>
    <message>
        <source>%1% of the %2 saved is in “%3”.</source>
        <translation>节省的 %2 中有 %1% 在“%3”。</translation>
    </message>
    <message>
        <source>Kernels, by their difference</source>
        <translation>内核，按差异排序</translation>
    </message>
    <message>
        <source>Functions, by their difference</source>
        <translation>函数，按差异排序</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>vanished</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>%1: %2 → %3, %4 (%5)</source>
        <translation>%1：%2 → %3，%4（%5）</translation>
    </message>
    <message>
        <source>shares of the reference&apos;s cost</source>
        <translation>占参照开销的比例</translation>
    </message>
    <message>
        <source>instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1 measured %2 in %3, which do not count towards the verdict.</source>
        <translation>%1 在 %3 中测量了%2，这些运行不计入结论。</translation>
    </message>
    <message>
        <source>this summary of kernels is cut off, or has an unknown layout</source>
        <translation>此内核汇总不完整，或格式未知</translation>
    </message>
    <message>
        <source>install Nsight Systems, and put it on PATH</source>
        <translation>请安装 Nsight Systems 并将其加入 PATH</translation>
    </message>
    <message>
        <source>install ROCm&apos;s rocprofiler-sdk, and put it on PATH</source>
        <translation>请安装 ROCm 的 rocprofiler-sdk 并将其加入 PATH</translation>
    </message>
    <message>
        <source>perf may not record here; set kernel.perf_event_paranoid to 2, or give the container CAP_PERFMON (%1)</source>
        <translation>perf 在此处无权记录；请将 kernel.perf_event_paranoid 设为 2，或授予容器 CAP_PERFMON（%1）</translation>
    </message>
    <message>
        <source>install the package linux-perf, linux-tools or perf</source>
        <translation>请安装 linux-perf、linux-tools 或 perf 软件包</translation>
    </message>
    <message>
        <source>%1 is not installed: %2</source>
        <translation>未安装 %1：%2</translation>
    </message>
    <message>
        <source>one server for each arm</source>
        <translation>每个比较方一个服务器</translation>
    </message>
    <message>
        <source>Each arm&apos;s server was started once, so the result is about those processes: one&apos;s luck with memory placement would pass for a difference between the builds.</source>
        <translation>每个比较方的服务器只启动了一次，因此结果只针对这些进程：某个进程在内存布局上的运气会被当作构建之间的差异。</translation>
    </message>
    <message>
        <source>To confirm a small change, run again with a fresh server for each run.</source>
        <translation>要确认较小的变化，请改为每次运行都使用新的服务器再试。</translation>
    </message>
    <message>
        <source>finds the function</source>
        <translation>查找函数</translation>
    </message>
    <message>
        <source>the plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>Valgrind left no count of the instructions</source>
        <translation>Valgrind 未留下指令计数</translation>
    </message>
    <message>
        <source>%1 was not counted throughout; ask for fewer counters, or keep the run on one kind of core</source>
        <translation>%1 未被全程统计；请减少计数器，或让运行保持在同一类核心上</translation>
    </message>
    <message>
        <source>Profiling pair %1 of %2 with %3…</source>
        <translation>正在用 %3 剖析第 %1 对（共 %2 对）…</translation>
    </message>
    <message>
        <source>a run of the %1 failed under %2: %3</source>
        <translation>%1 的一次运行在 %2 下失败：%3</translation>
    </message>
    <message>
        <source>port %1 to open</source>
        <translation>端口 %1 打开</translation>
    </message>
    <message>
        <source>an answer from %1</source>
        <translation>%1 的响应</translation>
    </message>
    <message>
        <source>“%1” in its log</source>
        <translation>其日志中出现“%1”</translation>
    </message>
    <message>
        <source>%1; its log is empty</source>
        <translation>%1；其日志为空</translation>
    </message>
    <message>
        <source>%1; its log ends “%2”</source>
        <translation>%1；其日志以“%2”结尾</translation>
    </message>
    <message>
        <source>%1 (a server must stay in the foreground)</source>
        <translation>%1（服务器必须在前台运行）</translation>
    </message>
    <message>
        <source>The server is starting. Waiting for %1.</source>
        <translation>服务器正在启动。正在等待%1。</translation>
    </message>
    <message>
        <source>the server&apos;s port %1 was taken before it started; use {port} for a free one</source>
        <translation>服务器的端口 %1 在其启动前已被占用；请用 {port} 获得空闲端口</translation>
    </message>
    <message>
        <source>the server ended before it was ready: %1</source>
        <translation>服务器在就绪前已结束：%1</translation>
    </message>
    <message>
        <source>the server was not ready after %1 of waiting for %2</source>
        <translation>等待%2达 %1 后，服务器仍未就绪</translation>
    </message>
    <message>
        <source>the server died: %1</source>
        <translation>服务器已终止：%1</translation>
    </message>
    <message>
        <source>the waiting server of the %1</source>
        <translation>%1 正在等待的服务器</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>“%1” is the reference; name an arm to hold against it</source>
        <translation>“%1”是参照；请指定与之对比的比较方</translation>
    </message>
    <message>
        <source>A file has no symbols. Leave it unstripped, or install its debug package, to see the function.</source>
        <translation>有文件没有符号。请不要剥离符号，或安装其调试包，以查看函数。</translation>
    </message>
    <message>
        <source>give the server {port} to listen on, or say when it is ready</source>
        <translation>请让服务器监听 {port}，或说明它何时就绪</translation>
    </message>
    <message>
        <source>The instructions account for little of the difference. It may lie in cache misses, which %1 cannot see; perf can.</source>
        <translation>指令数只能解释很少的差异。差异可能来自缓存未命中，%1 看不到，perf 可以。</translation>
    </message>
    <message>
        <source>a better answer than HTTP %1 from %2</source>
        <translation>%2 给出 HTTP %1 以外的正常响应</translation>
    </message>
    <message>
        <source>too small</source>
        <translation>太小</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Pairbench is now in %1 on %2.</source>
        <translation>Pairbench 现已位于 %2 上的 %1。</translation>
    </message>
    <message>
        <source>Copy Pairbench to another host, for run --host</source>
        <translation>将 Pairbench 复制到另一台主机，供 run --host 使用</translation>
    </message>
    <message>
        <source>As for ssh</source>
        <translation>与 ssh 的写法相同</translation>
    </message>
    <message>
        <source>Other hosts</source>
        <translation>其他主机</translation>
    </message>
    <message>
        <source>left running</source>
        <translation>无人跟踪地运行</translation>
    </message>
    <message>
        <source>the submodule “%1” is not in the checkout and cannot be fetched; run “git submodule update --init”, or list it under skip_submodules (%2)</source>
        <translation>子模块“%1”不在检出目录中且无法获取；请运行“git submodule update --init”，或将其列入 skip_submodules（%2）</translation>
    </message>
    <message>
        <source>an argument or a variable is past Linux&apos;s limit of %1 bytes; pass it in a file</source>
        <translation>某个参数或变量超过了 Linux 的 %1 字节上限；请通过文件传递</translation>
    </message>
    <message>
        <source>the arguments are past this machine&apos;s limit of %1 bytes in all; pass them in a file</source>
        <translation>参数总计超过了本机 %1 字节的上限；请通过文件传递</translation>
    </message>
    <message>
        <source>Submodules to skip</source>
        <translation>要跳过的子模块</translation>
    </message>
    <message>
        <source>paths that the build does not need</source>
        <translation>构建不需要的路径</translation>
    </message>
    <message>
        <source>CPUs for a task</source>
        <translation>每个任务的 CPU 数</translation>
    </message>
    <message>
        <source>the cluster&apos;s default, often 1</source>
        <translation>集群的默认值，通常为 1</translation>
    </message>
    <message>
        <source>workloads times arms are past the limit of %1; split the plan</source>
        <translation>工作负载数乘以比较方数超过了 %1 的上限；请拆分计划</translation>
    </message>
    <message>
        <source>“metrics” and “require” are past the limit of %1 entries; one with * can stand for many</source>
        <translation>“metrics”和“require”超过了 %1 个条目的上限；一个带 * 的条目可以代替多个</translation>
    </message>
    <message>
        <source>workloads times arms times entries of “metrics” and “require” are past the limit of %1; split the plan</source>
        <translation>工作负载数乘以比较方数再乘以“metrics”和“require”的条目数超过了 %1 的上限；请拆分计划</translation>
    </message>
    <message>
        <source>there is no archive to copy; make %1 with packaging/portable/archive.sh, and put it in %2</source>
        <translation>没有可复制的归档；请用 packaging/portable/archive.sh 生成 %1，并将其放入 %2</translation>
    </message>
    <message>
        <source>Copy this version of Pairbench to %1? It goes into ~/.cache/pairbench there, and needs no root.</source>
        <translation>要将此版本的 Pairbench 复制到 %1 吗？它将放入那里的 ~/.cache/pairbench，无需 root 权限。</translation>
    </message>
    <message>
        <source>nothing was copied to %1: %2</source>
        <translation>未向 %1 复制任何内容：%2</translation>
    </message>
    <message>
        <source>the Pairbench on %1 is of another version</source>
        <translation>%1 上的 Pairbench 是另一个版本</translation>
    </message>
    <message>
        <source>the program on %1 did not answer as this Pairbench does</source>
        <translation>%1 上的程序的应答与本 Pairbench 不符</translation>
    </message>
    <message>
        <source>%1 does not answer, so the stop may not have arrived. To make sure: pairbench stop %2 --host %1</source>
        <translation>%1 没有应答，停止指令可能未送达。如需确认：pairbench stop %2 --host %1</translation>
    </message>
    <message>
        <source>Slurm will not start the tasks as they are (%1). Stop, and ask for less or for another partition.</source>
        <translation>Slurm 不会按现状启动这些任务（%1）。请停止，并申请更少的资源或另一个分区。</translation>
    </message>
    <message>
        <source>Slurm took the tasks, but squeue never showed them and they left no log. Set SLURM_CLUSTERS if they went to another cluster, and check that the nodes share the store&apos;s file system</source>
        <translation>Slurm 接受了这些任务，但 squeue 从未显示它们，它们也没有留下日志。如果它们被送往另一个集群，请设置 SLURM_CLUSTERS，并检查各节点是否共享存储所在的文件系统</translation>
    </message>
    <message>
        <source>Slurm refused an array of %1 tasks, so a smaller one is tried: %2</source>
        <translation>Slurm 拒绝了包含 %1 个任务的数组，将尝试更小的数组：%2</translation>
    </message>
    <message>
        <source>Pairbench sets %1 itself, since each workload is one task on one node; remove it</source>
        <translation>%1 由 Pairbench 自行设置，因为每个工作负载是单个节点上的一个任务；请将其移除</translation>
    </message>
    <message>
        <source>%1; name one of the same version, or remove this key</source>
        <translation>%1；请指定相同版本的程序，或移除此键</translation>
    </message>
    <message>
        <source>%1; “pairbench deploy %2” copies this version there</source>
        <translation>%1；“pairbench deploy %2”可将此版本复制过去</translation>
    </message>
    <message>
        <source>Pairbench was not found on %1</source>
        <translation>在 %1 上未找到 Pairbench</translation>
    </message>
    <message>
        <source>the Pairbench on %1 cannot start there</source>
        <translation>%1 上的 Pairbench 无法在那里启动</translation>
    </message>
    <message>
        <source>one CPU</source>
        <translation>单个 CPU</translation>
    </message>
    <message>
        <source>Slurm granted one CPU, which the workload&apos;s threads share with Pairbench. That can hide a change in how it scales.</source>
        <translation>Slurm 只分配了一个 CPU，由工作负载的各线程与 Pairbench 共用。这可能掩盖扩展性的变化。</translation>
    </message>
    <message>
        <source>Ask for as many as it uses with slurm.cpus.</source>
        <translation>请用 slurm.cpus 申请它实际使用的数量。</translation>
    </message>
    <message>
        <source>the name of the output “%1” is not UTF-8, so it cannot be compared; rename it</source>
        <translation>输出“%1”的名称不是 UTF-8，因此无法比较；请重命名</translation>
    </message>
    <message>
        <source>the run was suspended</source>
        <translation>该次运行曾被挂起</translation>
    </message>
    <message>
        <source>the matrices are past the limit of %1 on their values, and on combinations times keys and entries of “exclude”; split the plan</source>
        <translation>矩阵超过了 %1 的上限（按其取值，以及组合数乘以键和“exclude”条目数计）；请拆分计划</translation>
    </message>
</context>
<context>
    <name>pairbench::Timeline</name>
    <message>
        <source>Follow the Last &amp;Minute</source>
        <translation>跟随最近一分钟(&amp;M)</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>does not count</source>
        <translation>不计入</translation>
    </message>
</context>
<context>
    <name>pairbench::TrendChart</name>
    <message>
        <source>Values over time</source>
        <translation>随时间变化的数值</translation>
    </message>
    <message>
        <source>Paired change over time</source>
        <translation>随时间变化的配对变化</translation>
    </message>
    <message>
        <source>Click to open the campaign.</source>
        <translation>点击打开测试活动。</translation>
    </message>
    <message>
        <source>redefined</source>
        <translation>已重新定义</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
</context>
<context>
    <name>pairbench::TrendDetail</name>
    <message>
        <source>Steps in time</source>
        <translation>突变</translation>
    </message>
</context>
<context>
    <name>pairbench::TrendsView</name>
    <message>
        <source>&amp;Trends</source>
        <translation>趋势(&amp;T)</translation>
    </message>
    <message>
        <source>Reading the campaigns…</source>
        <translation>正在读取测试活动…</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>序列</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Trends of %1</source>
        <translation>%1 的趋势</translation>
    </message>
    <message>
        <source>Find the &amp;Commit</source>
        <translation>查找提交(&amp;C)</translation>
    </message>
    <message>
        <source>Was It the &amp;Build or the Machine?</source>
        <translation>是构建还是机器？(&amp;B)</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>No campaign has finished a workload yet. Each one adds a point here.</source>
        <translation>还没有测试活动完成过工作负载。每完成一次都会在这里增加一个点。</translation>
    </message>
    <message>
        <source>Running the old build against the new one…</source>
        <translation>正在对比运行旧构建与新构建…</translation>
    </message>
    <message>
        <source>There is no answer</source>
        <translation>没有得到答案</translation>
    </message>
</context>
<context>
    <name>pairbench::TrialPanel</name>
    <message>
        <source>What was read</source>
        <translation>读出的内容</translation>
    </message>
    <message>
        <source>What it printed</source>
        <translation>输出的内容</translation>
    </message>
    <message>
        <source>Try once</source>
        <translation>试运行一次</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>A try shows what can be measured. Unless you choose, it is the time of the whole command.</source>
        <translation>试运行会显示可测量的内容。若不选择，则测量整条命令的耗时。</translation>
    </message>
    <message>
        <source>Select a workload that is enabled, and try again.</source>
        <translation>请选择已启用的工作负载后重试。</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>It waits in the queue.</source>
        <translation>正在队列中等待。</translation>
    </message>
    <message>
        <source>Try once: %1</source>
        <translation>试运行：%1</translation>
    </message>
    <message>
        <source>It works, and took %1. One try shows no difference reliably, and is not stored.</source>
        <translation>运行正常，用时 %1。一次试运行无法可靠地显示差异，也不会被保存。</translation>
    </message>
    <message>
        <source>It measures %1. A try shows what else there is.</source>
        <translation>测量的是 %1。试运行可显示还有哪些可测。</translation>
    </message>
    <message>
        <source>what the reader %1 finds</source>
        <translation>读取器 %1 找到的内容</translation>
    </message>
</context>
<context>
    <name>pairbench::ValueEditor</name>
    <message>
        <source>Browse (%1)</source>
        <translation>浏览（%1）</translation>
    </message>
    <message>
        <source>A &amp;File…</source>
        <translation>文件(&amp;F)…</translation>
    </message>
    <message>
        <source>A F&amp;older…</source>
        <translation>文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Edit this in the YAML</source>
        <translation>请在 YAML 中编辑</translation>
    </message>
</context>
<context>
    <name>pairbench::WaitBar</name>
    <message>
        <source>Wait 10 minutes longer</source>
        <translation>再等 10 分钟</translation>
    </message>
    <message>
        <source>Skip the wait</source>
        <translation>跳过等待</translation>
    </message>
    <message>
        <source>Runs start now. Those that are disturbed count, with a caveat.</source>
        <translation>运行将立即开始。受干扰的运行也会计入，并附注意事项。</translation>
    </message>
</context>
<context>
    <name>pairbench::WhyPanel</name>
    <message>
        <source>Profile the selected row</source>
        <translation>剖析所选行</translation>
    </message>
    <message>
        <source>Functions, by their difference</source>
        <translation>函数，按差异排序</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>解释</translation>
    </message>
    <message>
        <source>Profiler</source>
        <translation>剖析器</translation>
    </message>
    <message>
        <source>any profiler</source>
        <translation>任意剖析器</translation>
    </message>
    <message>
        <source>Find a function</source>
        <translation>查找函数</translation>
    </message>
    <message>
        <source>Raw profiles</source>
        <translation>原始剖析数据</translation>
    </message>
    <message>
        <source>Their folder, for hotspot, KCachegrind or Nsight Systems</source>
        <translation>它们所在的文件夹，可用 hotspot、KCachegrind 或 Nsight Systems 打开</translation>
    </message>
    <message>
        <source>Checking programs and devices…</source>
        <translation>正在检查程序和设备…</translation>
    </message>
    <message>
        <source>Which function or kernel differs?</source>
        <translation>哪个函数或内核存在差异？</translation>
    </message>
    <message>
        <source>Both builds run again under a profiler, in pairs that do not count.</source>
        <translation>两个构建会在剖析器下再次运行，这些配对不计入结果。</translation>
    </message>
</context>
<context>
    <name>pairbench::WorkloadForms</name>
    <message>
        <source>The exact commands</source>
        <translation>确切的命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>such as {bin}/bench --size 1024</source>
        <translation>如 {bin}/bench --size 1024</translation>
    </message>
    <message>
        <source>The exact commands appear here while the workload is enabled and the plan has no errors.</source>
        <translation>工作负载已启用且计划没有错误时，这里会显示确切的命令。</translation>
    </message>
    <message>
        <source>Will run</source>
        <translation>将运行</translation>
    </message>
    <message>
        <source>How the output is read</source>
        <translation>如何读取输出</translation>
    </message>
    <message>
        <source>Correctness</source>
        <translation>正确性</translation>
    </message>
    <message>
        <source>Name, folder, environment and more</source>
        <translation>名称、文件夹、环境等</translation>
    </message>
    <message>
        <source>It differs by arm</source>
        <translation>因比较方而异</translation>
    </message>
    <message>
        <source>Try several values</source>
        <translation>尝试多个值</translation>
    </message>
    <message>
        <source>What does {%1} stand for?</source>
        <translation>{%1} 代表什么？</translation>
    </message>
    <message>
        <source>A server to measure</source>
        <translation>要测量的服务器</translation>
    </message>
</context>
<context>
    <name>pairbench::WorkloadsEditor</name>
    <message>
        <source>Workloads; a tick enables one</source>
        <translation>工作负载；勾选即启用</translation>
    </message>
    <message>
        <source>Add a workload</source>
        <translation>添加工作负载</translation>
    </message>
    <message>
        <source>Duplicate it</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Move it up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move it down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Defaults for all</source>
        <translation>全部的默认值</translation>
    </message>
    <message>
        <source>(no id)</source>
        <translation>（无 ID）</translation>
    </message>
</context>
<context>
    <name>pairbench::ZoomableChart</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Move &amp;Left</source>
        <translation>左移(&amp;L)</translation>
    </message>
    <message>
        <source>Move &amp;Right</source>
        <translation>右移(&amp;R)</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>保存为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>保存为 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>Drag or Ctrl+wheel to zoom; right-click to show all or to save the chart.</source>
        <translation>拖动或 Ctrl+滚轮可缩放；右键可显示全部或保存图表。</translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>The chart was not saved</source>
        <translation>图表未保存</translation>
    </message>
</context>
</TS>
