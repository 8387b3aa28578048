#pragma once

#include "level/level.h"

#include <modelgrove/sdk/background.h>

namespace modelgrove::levels {

/// What is found out about a level after each edit.
struct Survey
{
    End entry; ///< Proposed, if the level has none.
    End exit;
    std::vector<QPoint> path;
    bool pathCrossesHazards = false;
    BitGrid unreachable;        ///< Floor only.
    std::vector<QRect> cutOff;  ///< The objects on it.
    std::vector<double> scores; ///< In the order of guidelines().
};

/// Surveys on a thread of its own, since a large level takes too long for a frame.
class Surveyor : public QObject
{
    Q_OBJECT

public:
    /// Drops the answer to an earlier call. With a `floor` it surveys that plan, with the level as the style to match.
    void survey(Level level, std::optional<BitGrid> floor = {});
    void cancel() { m_background.cancel(); }

Q_SIGNALS:
    void surveyed(const modelgrove::levels::Survey &survey);

private:
    Background m_background;
};

} // namespace modelgrove::levels
