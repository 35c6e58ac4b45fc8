#include "app/cli/wait_prompt.h"

#include <unistd.h>

namespace pairbench {

namespace {

constexpr double reprintSeconds = 60;

// A job in the background would be stopped for reading.
bool ownsTerminal() {
    return ::tcgetpgrp(STDIN_FILENO) == ::getpgrp();
}

} // namespace

WaitPrompt::WaitPrompt(CampaignSession& session, std::function<void(const Text&)> printLine)
    : m_session(session), m_printLine(std::move(printLine)) {
    connect(&session, &CampaignEvents::started, this,
            [this](const CampaignStart& start) { m_isOnCluster = start.isOnCluster; });
    connect(&session, &CampaignEvents::waiting, this, &WaitPrompt::show);
}

void WaitPrompt::show(const Waits& waits) {
    std::erase_if(m_sincePrinted, [&](const auto& entry) {
        return std::ranges::count(waits, entry.first, &Wait::number) == 0;
    });
    for (const Wait& wait : waits) {
        const auto [entry, isNew] = m_sincePrinted.try_emplace(wait.number);
        if (isNew || m_isToReprint || entry->second.seconds() > reprintSeconds) {
            entry->second.restart();
            m_printLine(wait.describe());
        }
    }
    m_isToReprint = false;
    const bool maySkip = std::ranges::any_of(waits, &Wait::maySkip);
    if (!maySkip || m_isOnCluster || !ownsTerminal())
        return m_keys.reset();
    if (m_keys)
        return;
    m_printLine(std::ranges::any_of(waits, [](const Wait& wait) { return wait.secondsLeft.has_value(); })
                    ? Text::tr("Type w and Enter to wait 10 minutes longer, or s and Enter to skip the wait.")
                    : Text::tr("Type s and Enter to skip the wait."));
    m_keys.emplace(STDIN_FILENO, QSocketNotifier::Read);
    connect(&*m_keys, &QSocketNotifier::activated, this, &WaitPrompt::readAnswer);
}

void WaitPrompt::readAnswer() {
    std::array<char, 256> line{};
    if (!ownsTerminal() || ::read(STDIN_FILENO, line.data(), line.size() - 1) <= 0)
        return m_keys->setEnabled(false);
    const QByteArray answer = QByteArray(line.data()).trimmed().toLower();
    if (answer == "s" || answer == "skip")
        m_session.skipWait();
    if (answer == "w" || answer == "wait")
        m_session.prolongWait();
    m_isToReprint = true;
}

} // namespace pairbench
