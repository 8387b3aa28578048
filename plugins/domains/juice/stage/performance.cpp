#include "performance.h"

#include "drawing.h"

#include <modelgrove/render/trackoptions.h>

#include <set>

namespace modelgrove::juice {

namespace {

// Forms show the choices of an option in words.
[[maybe_unused]] constexpr const char *ChoiceWords[] = {
    QT_TRANSLATE_NOOP("PluginMetadata", "Timer"),    QT_TRANSLATE_NOOP("PluginMetadata", "Move"),
    QT_TRANSLATE_NOOP("PluginMetadata", "Jump"),     QT_TRANSLATE_NOOP("PluginMetadata", "Shoot"),
    QT_TRANSLATE_NOOP("PluginMetadata", "Breakout"), QT_TRANSLATE_NOOP("PluginMetadata", "Automatic")};

static_assert(SynthRate == render::SampleRate);

/// More would only be noise, and each costs time.
constexpr std::size_t MostVoices = 16;
constexpr std::size_t MostSounds = 200;
constexpr std::size_t MostTracks = 200;

QStringList sceneIds()
{
    return {"timer", "move", "jump", "shoot", "breakout", "automatic"};
}

std::set<Identity> identitiesIn(const QVariant &list)
{
    std::set<Identity> identities;
    for (const QVariant &entry : list.toList())
        identities.insert(entry.toULongLong());
    return identities;
}

/// A muted track is disabled. A solo keeps what leads to it and all that is below it.
Script heardPartOf(Script script, const QVariantMap &options)
{
    const std::set<Identity> solos = identitiesIn(options[render::SoloTracksOption]);
    const std::set<Identity> muted =
        solos.empty() ? identitiesIn(options[render::MutedTracksOption]) : std::set<Identity>();
    const int only = options["trigger"].toInt();
    std::vector<bool> isBelowSolo(script.effects.size());
    std::vector<bool> isNeeded(script.effects.size());
    for (int number = 0; Trigger & trigger : script.triggers) {
        ++number;
        trigger.disabled |= muted.contains(trigger.identity) || (only > 0 && only != number);
        for (int position = trigger.firstEffect; position < trigger.endOfEffects; ++position) {
            const Effect &effect = script.effects[std::size_t(position)];
            const bool isIn = solos.empty() || solos.contains(trigger.identity) || solos.contains(effect.identity) ||
                              (effect.parent >= 0 && isBelowSolo[std::size_t(effect.parent)]);
            isBelowSolo[std::size_t(position)] = isIn;
            for (int above = position; isIn && above >= 0; above = script.effects[std::size_t(above)].parent)
                isNeeded[std::size_t(above)] = true;
        }
    }
    for (std::size_t position = 0; position < script.effects.size(); ++position)
        script.effects[position].disabled |= !isNeeded[position] || muted.contains(script.effects[position].identity);
    return script;
}

render::Rgba colourOf(Kind kind)
{
    if (kind == Kind::AudioSynthPlay || kind == Kind::AudioClipPlay)
        return {0.7F, 0.5F, 0.95F};
    if (isSpawner(kind))
        return {0.98F, 0.62F, 0.2F};
    if (isGlobal(kind))
        return {0.92F, 0.36F, 0.42F};
    return isTimed(kind) ? render::Rgba{0.3F, 0.68F, 0.92F} : render::Rgba{0.6F, 0.63F, 0.68F};
}

/// How much is going on, for choosing a still.
float livelinessOf(const Executor &executor)
{
    float sum = 0;
    for (const Body &body : executor.bodies()) {
        if (body.isAlive && body.role != Body::Role::Actor)
            sum += std::clamp(body.colour.w(), 0.0F, 1.0F) * std::min(3.0F, 0.3F + body.shift.length());
    }
    return sum + 0.1F * float(std::ranges::count(executor.running(), 1));
}

} // namespace

std::vector<ParameterInfo> previewParameters()
{
    using Type = ParameterInfo::Type;
    QStringList scenes = sceneIds();
    scenes.move(scenes.size() - 1, 0);
    return {{"scene",
             Tr::tr("Scene"),
             Tr::tr("The game in which the triggers fire. The timer fires each of them once, whatever its kind."),
             Type::Choice,
             {},
             scenes,
             "automatic"},
            {"flat", Tr::tr("2D"), Tr::tr("Play the scene in two dimensions."), Type::Boolean, {}, {}, false},
            {"calm",
             Tr::tr("Less flashing"),
             Tr::tr("Nothing blinks, flashes are faint and the camera shakes less. The model stays as it is."),
             Type::Boolean,
             {},
             {},
             false},
            {.id = "trigger",
             .name = Tr::tr("Only trigger"),
             .help = Tr::tr("The number of the one trigger to play, from 1; 0 for all."),
             .type = Type::Integer,
             .range = {0, 99},
             .defaultValue = 0,
             .minName = Tr::tr("All", "triggers")}};
}

Staging Staging::of(const Model &model, const QVariantMap &options)
{
    const auto whole = std::make_shared<const Script>(Script::read(model));
    const qsizetype scene = sceneIds().indexOf(options["scene"].toString());
    // The options outlast the document that they were chosen for.
    QVariantMap fitting = options;
    if (options["trigger"].toUInt() > whole->triggers.size())
        fitting.remove("trigger");
    return {whole, std::make_shared<const Script>(heardPartOf(*whole, fitting)),
            scene < 0 || scene > int(Scene::Breakout) ? sceneFor(*whole) : Scene(scene), options["flat"].toBool(),
            options["calm"].toBool()};
}

Performance::Performance(Staging staging)
    : m_staging(std::move(staging)),
      m_world(m_staging.played, m_staging.scene, m_staging.isFlat),
      m_bookmarks{m_world},
      m_bounds(m_world.bounds()),
      m_period(m_world.period())
{
}

void Performance::frameAt(double seconds, render::Frame &frame) const
{
    const double moment = std::isfinite(seconds) ? std::fmod(std::max(0.0, seconds), m_period) : 0;
    const int wanted = int(moment * StepsASecond + 1e-6);
    const std::scoped_lock lock(m_mutex);
    const World &nearest = m_bookmarks[std::min(m_bookmarks.size() - 1, std::size_t(wanted / StepsASecond))];
    if (m_world.steps() > wanted || m_world.steps() < nearest.steps())
        m_world = nearest;
    while (m_world.steps() < wanted) {
        m_world.step();
        if (m_world.steps() == std::ssize(m_bookmarks) * StepsASecond)
            m_bookmarks.push_back(m_world);
    }
    draw(m_world, m_staging.isCalm, frame);
}

const Performance::Record &Performance::record() const
{
    const std::scoped_lock lock(m_mutex);
    if (m_record)
        return *m_record;
    const std::vector<Effect> &effects = m_staging.played->effects;
    Record &record = m_record.emplace(Record{decltype(Record::spans)(effects.size())});
    World world = m_bookmarks.front();
    float liveliest = 0;
    for (double now = StepSeconds; now < m_period; now = (world.steps() + 1.0) / StepsASecond) {
        world.step();
        for (std::size_t effect = 0; effect < effects.size(); ++effect) {
            std::vector<render::Track::Span> &spans = record.spans[effect];
            if (!world.executor().running()[effect])
                continue;
            if (spans.empty() || spans.back().end < now - 1.5 * StepSeconds)
                spans.push_back({now - StepSeconds, now});
            spans.back().end = now;
        }
        for (const Executor::Start &start : world.executor().starts()) {
            if (effects[std::size_t(start.effect)].kind == Kind::AudioSynthPlay && record.sounds.size() < MostSounds)
                record.sounds.push_back(start);
        }
        if (const float liveliness = livelinessOf(world.executor()); liveliness > liveliest)
            std::tie(liveliest, record.showcase) = std::pair(liveliness, now);
    }
    // A sound lasts as long as its envelope, whatever the effect's duration.
    for (const Executor::Start &start : record.sounds) {
        const Voice &voice = effects[std::size_t(start.effect)].voice;
        const double samples =
            voice.lengthOf(Voice::Attack) + voice.lengthOf(Voice::Sustain) + voice.lengthOf(Voice::Decay);
        record.spans[std::size_t(start.effect)].push_back(
            {start.time, std::min(m_period, start.time + samples / SynthRate)});
    }
    return record;
}

std::vector<render::Track> Performance::tracks() const
{
    const Script &script = *m_staging.whole;
    const int indent = script.triggers.size() > 1 ? 1 : 0;
    std::vector<render::Track> tracks;
    for (const Trigger &trigger : script.triggers) {
        if (indent > 0)
            tracks.push_back({trigger.identity, trigger.title});
        for (int position = trigger.firstEffect; position < trigger.endOfEffects && tracks.size() < MostTracks;
             ++position) {
            const Effect &effect = script.effects[std::size_t(position)];
            tracks.push_back({effect.identity, titleOf(effect.kind), record().spans[std::size_t(position)],
                              colourOf(effect.kind), effect.depth + indent});
        }
    }
    return tracks;
}

std::vector<float> Performance::sound() const
{
    std::vector<float> mix(record().sounds.empty() ? 0 : std::size_t(std::lround(m_period * SynthRate)));
    std::map<int, std::vector<float>> voices;
    for (const Executor::Start &start : record().sounds) {
        if (!voices.contains(start.effect) && voices.size() < MostVoices)
            voices[start.effect] = synthesise(m_staging.played->effects[std::size_t(start.effect)].voice);
        const auto voice = voices.find(start.effect);
        auto at = std::size_t(start.time * SynthRate);
        for (std::size_t index = 0; voice != voices.end() && index < voice->second.size() && at < mix.size(); ++index)
            mix[at++] += voice->second[index];
    }
    limitLoudness(mix);
    return mix;
}

} // namespace modelgrove::juice
