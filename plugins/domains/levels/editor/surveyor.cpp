#include "surveyor.h"

#include "level/analysis.h"
#include "level/guidelines.h"

namespace modelgrove::levels {

namespace {

Survey surveyOf(Level level, const std::optional<BitGrid> &plan)
{
    const BitGrid style = level.floor();
    const BitGrid &floor = plan ? *plan : style;
    level.setFloor(floor);
    level = withEnds(std::move(level));
    Analysis analysis = analyse(level);
    Survey survey{*level.entry, *level.exit, std::move(analysis.path), analysis.pathCrossesHazards,
                  floor - analysis.reachable};
    for (const std::size_t position : analysis.cutOffThings)
        survey.cutOff.push_back(level.things[position].area());
    // The judge takes the style from the level, and must not propose other ends.
    level.setFloor(style);
    level.entry->proposed = level.exit->proposed = false;
    const Judge judge(level);
    for (std::size_t count = guidelines().size(); survey.scores.size() < count;)
        survey.scores.push_back(judge.score(Guideline(survey.scores.size()), floor));
    return survey;
}

} // namespace

void Surveyor::survey(Level level, std::optional<BitGrid> floor)
{
    const auto work = [level = std::move(level), floor = std::move(floor)](const Background::IsStale &) {
        return surveyOf(level, floor);
    };
    m_background.runLatest(work, [this](const Survey &survey) { Q_EMIT surveyed(survey); });
}

} // namespace modelgrove::levels
