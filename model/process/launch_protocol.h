#pragma once

#include "model/process/perf_counters.h"

// What the workbench and pairbench-launch say to each other. Free of Qt: the launcher includes it.
//
// A request is a series of fields, each a tag character, a value and a NUL byte. `Run` starts the
// process that the fields before it describe. The answer is one line of `ReplyField` integers.

namespace pairbench::launchProtocol {

enum class Tag : char {
    Program = 'p',
    Argument = 'a',
    Environment = 'e',
    WorkingDirectory = 'd',
    StdoutPath = '1',
    StderrPath = '2',
    Input = 'i',  // a file for standard input
    Output = 'o', // a file that takes standard output in place of its log; `inheritedOutput` for our stderr
    TimeoutNs = 't',
    MaxLogBytes = 'm',
    GraceNs = 'g',  // between SIGTERM and SIGKILL
    Counters = 'c', // a bit for each PerfCounter
    Run = 'R',
    Stop = 'S',
};

constexpr const char* inheritedOutput = "-";

enum class Outcome { Exited, Signalled, TimedOut, Stopped, FailedToStart };

enum ReplyField {
    OutcomeField,
    CodeField, // exit code, signal or errno, by outcome
    WallNsField,
    UserUsField,
    SystemUsField,
    PeakRssKibField,
    DroppedBytesField,
    LeftoversField,
    SuspendedField,
    LogErrnoField,
    StartNsField,    // by the monotonic clock
    FirstCountField, // one for each PerfCounter; -1 where it is not known
    ReplyFieldCount = FirstCountField + int{PerfCounterCount},
};

/// `pairbench-launch --trace FILE PROGRAM ARGUMENTS…` runs a program, and writes to FILE what it and its
/// descendants touched: fields as in a request, each a `Use` and a path.
constexpr const char* traceFlag = "--trace";

enum class Use : char {
    Read = 'r',
    Executed = 'x',
    Probed = 's', // only asked whether it is there
    Written = 'w',
    Appended = 'a',
    Connected = 'c', // a socket's path, or nothing for the network
    Hindered = 'h',  // it tried what no traced process can do: to gain rights, or to trace
    Unseen = '?',    // the trace is not whole
    End = '.',
};

} // namespace pairbench::launchProtocol
