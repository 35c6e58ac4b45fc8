#pragma once

#include "model/campaign/extend_campaign.h"

#include <QFileInfo>

namespace pairbench {

/// Two Pairbench programs work together over SSH when they agree on this, and on the format and the method.
constexpr int orderFormat = 1;

/// Such as pairbench-0.2.0-1.1.2: a name that all programs share which can work with this one.
QString programName();

/// What one Pairbench asks of the one on another host. It travels on standard input, so that none of it
/// passes through a shell, and it is stored nowhere.
struct Order {
    enum class Action { Check, Start, Resume, Follow };

    Action action = Action::Follow;
    QString campaign{};
    QString ticket{}; // the same on every reconnection, so that nothing is started twice
    QString store{};
    CampaignRequest request{};
    std::map<QString, QString> secrets{};
    qint64 largestOutput = 0;
    bool stop = false;
    bool pause = false;
    std::map<QString, QString> have{}; // the mirror's files, each with its stampForMirror()
    qint64 eventBytes = 0;
    std::optional<ExtendRequest> extension{}; // of a resume
};
constexpr auto namesOf(Order::Action) {
    return std::array{"check", "start", "resume", "follow"};
}

Json toJson(const Order& order);
Result<Order> readOrder(const QByteArray& line);

/// "size time"
QString stampForMirror(const QFileInfo& file);

} // namespace pairbench
