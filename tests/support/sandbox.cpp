#include "tests/support/sandbox.h"

#include "model/core/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QTest>

namespace pairbench::test {

QString builtProgram(const QString& name, bool helper) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + (helper ? "/" : "/../bin/") + name);
}

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 60'000);
}

bool isAlive(qint64 pid) {
    const Result<QByteArray> stat = readFile("/proc/" + QString::number(pid) + "/stat");
    return stat && !stat->contains(") Z ");
}

QString textOf(const Json& json) {
    return QString::fromUtf8(toJsonLine(json));
}

Json Finished::json() const {
    const Result<Json> parsed = parseJson(out.toUtf8());
    EXPECT_TRUE(parsed) << out.toStdString() << err.toStdString();
    return parsed.value_or(Json());
}

Sandbox::Sandbox() : m_folder(QDir::tempPath() + "/pairbench tëst XXXXXX") {
    environment.insert("PAIRBENCH_STORE", path("store"));
    environment.insert("PAIRBENCH_LOCK_DIR", path());
    environment.insert("XDG_CACHE_HOME", path("cache"));
}

QString Sandbox::path(const QString& name) const {
    return QDir::cleanPath(QDir(m_folder.path()).absoluteFilePath(name));
}

QString Sandbox::write(const QString& name, const QByteArray& content) const {
    makeFolder(QFileInfo(path(name)).path()).value();
    replaceFile(path(name), content).value();
    return path(name);
}

QString Sandbox::writeScript(const QString& name, const QByteArray& body) const {
    QFile::setPermissions(write(name, "#!/bin/sh\n" + body + '\n'),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path(name);
}

QString Sandbox::read(const QString& name) const {
    return QString::fromUtf8(QByteArrayView(readFile(path(name)).value_or(QByteArray())));
}

QString Sandbox::writePlan(const QByteArray& keys, const QByteArray& workloads) const {
    return write("plan.yaml",
                 (keys.contains("device:") ? "" : "device: cpu\n") +
                     QByteArray(keys.contains("arms:") ? "" : "arms: {baseline: {}, candidate: {}}\n") +
                     keys + "\nworkloads: [" + workloads + "]\n");
}

std::unique_ptr<QProcess> Sandbox::start(const QStringList& arguments) const {
    const QStringList words = wrapper + QStringList{program} + arguments;
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(path());
    process->setProcessEnvironment(environment);
    process->start(words.front(), words.mid(1));
    EXPECT_TRUE(process->waitForStarted()) << words.front().toStdString();
    return process;
}

Finished Sandbox::finish(QProcess& process) {
    EXPECT_TRUE(process.state() == QProcess::NotRunning || process.waitForFinished(240'000));
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString Sandbox::shell(const QString& line) const {
    QProcess process;
    process.setWorkingDirectory(path());
    process.setProcessEnvironment(environment);
    process.start("sh", {"-ec", line});
    const Finished finished = finish(process);
    EXPECT_EQ(finished.code, 0) << line.toStdString() << '\n' << finished.err.toStdString();
    return finished.out.trimmed();
}

QString Sandbox::campaign() const {
    return "store/measurements/" +
           QDir(path("store/measurements"))
               .entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)
               .value(0);
}

std::vector<Json> Sandbox::journal() const {
    std::vector<Json> records;
    for (const QString& line : read(campaign() + "/runs.jsonl").split('\n', Qt::SkipEmptyParts))
        records.push_back(Json::parse(line.toStdString()));
    return records;
}

Bystander::Bystander(const QString& program, const QStringList& arguments) {
    m_process.start(program, arguments);
    EXPECT_TRUE(m_process.waitForStarted());
}

Bystander::~Bystander() {
    m_process.kill();
    m_process.waitForFinished();
}

} // namespace pairbench::test
