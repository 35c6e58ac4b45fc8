#include "model/process/boundary.h"

#include <QRegularExpression>

namespace pairbench {

namespace {

bool isOneOf(const QString& word, std::initializer_list<const char*> names) {
    return std::ranges::any_of(
        names, [name = word.section('/', -1)](const char* known) { return name == QLatin1String(known); });
}

bool runsItsChildHere(const QString& word) {
    return isOneOf(word, {"taskset",   "numactl", "nice",     "ionice",  "chrt", "env",       "time",
                          "timeout",   "stdbuf",  "setarch",  "prlimit", "perf", "nsys",      "ncu",
                          "rocprofv3", "strace",  "valgrind", "sudo",    "doas", "apptainer", "singularity"});
}

} // namespace

Boundary::Boundary(QStringList words, qsizetype wrapperWords) : m_words(std::move(words)) {
    if (wrapperWords > 0 && !runsItsChildHere(m_words.front()))
        m_reach = Reach::Unsure;
    const bool startsWithWrapper = wrapperWords < m_words.size() && runsItsChildHere(m_words[wrapperWords]);
    const qsizetype end = startsWithWrapper ? m_words.size() : std::min(wrapperWords + 1, m_words.size());
    for (qsizetype index = 0; index < end && !isContainer(); ++index)
        examine(index);
}

void Boundary::examine(qsizetype index) {
    const QString& word = m_words[index];
    // Only for the few words that are wrappers: a command may have thousands.
    const auto rest = [&] { return m_words.mid(index + 1); };
    const auto next = [&](const char* pattern) {
        return m_words.indexOf(QRegularExpression(pattern), index + 1);
    };
    const auto leadsWith = [&](const char* option) {
        const QStringList words = rest();
        const auto firstOperand =
            std::ranges::find_if(words, [](const QString& later) { return !later.startsWith('-'); });
        return words.first(firstOperand - words.begin()).indexOf(QRegularExpression(option)) >= 0;
    };
    static const QRegularExpression takesValue("-[cdr]|--(container|distro|release)");
    if (isOneOf(word, {"docker", "podman", "nerdctl", "docker-compose", "podman-compose"}) &&
        next("run|exec") >= 0) {
        m_needsValues = m_kind == Kind::Closed; // the client itself does not get them
        m_kind = Kind::Flags;
        m_place = next("run|exec") + 1;
    } else if (isOneOf(word, {"toolbox"}) && next("run|exec") >= 0) {
        m_kind = Kind::Prefix;
        for (m_place = next("run|exec") + 1; m_words.value(m_place).startsWith('-');)
            m_place += QStringList{m_words[m_place]}.indexOf(takesValue) == 0 ? 2 : 1;
        m_keeperWords = m_place;
    } else if (isOneOf(word, {"distrobox", "distrobox-enter"})) {
        m_keeperWords = next("--|-e|--exec") + 1;
    } else if (isOneOf(word, {"doas", "ssh"}) ||
               (isOneOf(word, {"sudo"}) && !leadsWith("-[a-zA-Z]*E[a-zA-Z]*|--preserve-env")) ||
               (isOneOf(word, {"env"}) && leadsWith("-i?|--ignore-environment")) ||
               (isOneOf(word, {"apptainer", "singularity"}) && next("--(cleanenv|containall)") >= 0)) {
        m_kind = Kind::Closed;
        m_program = word.section('/', -1);
    }
    if (isContainer() ||
        isOneOf(word, {"distrobox", "distrobox-enter", "srun", "systemd-run", "flatpak-spawn"}))
        m_reach = Reach::Elsewhere;
}

QStringList Boundary::carrying(const QStringList& names, const Environment& environment) const {
    QStringList added;
    for (const QString& name : isContainer() ? names : QStringList()) {
        // A bare name keeps the value, which may be a secret, out of the list of processes.
        const QString assignment = name + '=' + environment.value(name);
        added << (m_kind == Kind::Prefix ? QStringList{assignment}
                                         : QStringList{"-e", m_needsValues ? assignment : name});
    }
    if (m_kind == Kind::Prefix && !added.isEmpty())
        added.prepend("env");
    return m_words.mid(0, m_place) + added + m_words.mid(m_place);
}

QStringList Boundary::starter() const {
    return m_keeperWords > 0 ? m_words.mid(0, m_keeperWords) << "true" : QStringList();
}

} // namespace pairbench
