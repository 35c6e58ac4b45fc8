#pragma once

#include "tests/support/window_driver.h"

#include <QDir>
#include <QDirIterator>

namespace pairbench::test {

/// A real repository in the sandbox's folder "repo", whose C program prints the time that its library states.
class GitProject : public Window {
protected:
    GitProject() {
        environment.insert("GIT_CONFIG_GLOBAL",
                           write("gitconfig",
                                 "[user]\nname = Test\nemail = test@example.invalid\n[init]\ndefaultBranch = "
                                 "main\n[protocol \"file\"]\nallow = always\n"));
        write("repo/main.c", R"(#include <stdio.h>
#include <stdlib.h>
double cost(void);
int main(int argc, char** argv) { printf("{\"median_ms\": %f}\n", cost() * (1 + (atoi(argv[1]) * 7 + argv[2][0] * atoi(argv[1])) % 5 / 1000.0)); })");
        writeScript("repo/build.sh", R"(set -e
echo built >>"$BUILD_COUNTER"
mkdir -p out
cc -shared -fPIC -o out/libcost.so cost.c
cc -o out/bench main.c -Lout -lcost -Wl,-rpath,"$PWD/out")");
        write("repo/.gitignore", "out\n");
        environment.insert("BUILD_COUNTER", path("builds.txt"));
        git({"init", "--quiet"});
    }

    QString git(const QStringList& arguments, const QString& folder = "repo") const {
        QProcess process;
        process.setWorkingDirectory(path(folder));
        process.setProcessEnvironment(environment);
        process.start("git", arguments);
        const Finished done = finish(process);
        EXPECT_EQ(done.code, 0) << done.err.toStdString();
        return done.out.trimmed();
    }

    void setCost(const QByteArray& expression) const {
        write("repo/cost.c", "#include <unistd.h>\ndouble cost(void) { return " + expression + "; }\n");
    }
    /// Gives the commit's hash.
    QString commit(const QByteArray& cost) {
        setCost(cost);
        write("repo/count", QByteArray::number(++m_commits));
        git({"add", "--all"});
        git({"commit", "--quiet", "--message", "Change " + QString::number(m_commits)});
        return git({"rev-parse", "HEAD"});
    }

    void writeGitPlan(const QByteArray& keys = {}, const QByteArray& workloadKeys = {}) const {
        writePlan("repository: repo\n" +
                      QByteArray(keys.contains("build:") ? "" : "build: {command: ./build.sh}\n") +
                      (keys.contains("arms:")
                           ? ""
                           : "arms: {baseline: {revision: main}, candidate: {revision: working-tree}}\n") +
                      keys,
                  R"({id: work, reader: json, command: "{build_dir}/out/bench {pair} {arm}", )" +
                      workloadKeys + '}');
    }

    qsizetype builds() const { return read("builds.txt").count('\n'); }

    /// Every file of the checkout and of its git folder, by content.
    std::map<QString, QString> checkout() const {
        std::map<QString, QString> files;
        for (QDirIterator each(path("repo"), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString file = each.next();
            files[file] = sha256OfFile(file).value();
        }
        return files;
    }

private:
    int m_commits = 0;
};

} // namespace pairbench::test
