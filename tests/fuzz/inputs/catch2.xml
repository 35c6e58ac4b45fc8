<?xml version="1.0" encoding="UTF-8"?>
<Catch2TestRun name="all">
<TestCase name="Sort"><Section name="small"><BenchmarkResults name="a &lt; b"><mean value="120.5"/></BenchmarkResults></Section>
<OverallResult success="true"/></TestCase>
<TestCase name="Find"><BenchmarkResults name="wrong"><mean value="3.5"/></BenchmarkResults><OverallResult success="false"/></TestCase>
</Catch2TestRun>
