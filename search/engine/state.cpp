#include <modelgrove/search/strategy.h>

#include <QJsonArray>

#include <stdexcept>

namespace modelgrove {

Scored Candidate::keep() const
{
    const Individual &parent = *m_proposal->parent;
    const std::uint64_t serial = (*m_nextSerial)++;
    const bool sameShape = std::ranges::all_of(m_changes.changes(), &Change::keepsShape);
    auto child = std::make_shared<Individual>(
        Individual{parent.model, serial, parent.serial, sameShape ? parent.shape : serial});
    child->model.apply(m_changes);
    if (m_changes.isEmpty()) {
        Editor editor(child->model);
        for (const GeneEdit &edit : m_edits)
            m_table->genes()[edit.position].write(editor, edit.after);
    }
    return {std::move(child), m_scores};
}

Standing Strategy::standing() const
{
    const std::vector<Variant> all = results();
    Standing standing{.filled = int(all.size()), .capacity = int(all.size())};
    for (const Variant &variant : all)
        standing.meanFitness += variant.fitness / double(all.size());
    return standing;
}

QJsonValue StateCodec::write(const IndividualPointer &individual)
{
    m_individuals[individual->serial] = individual;
    return qint64(individual->serial);
}

QJsonObject StateCodec::write(const Scored &scored)
{
    QJsonArray measures;
    for (const double measure : scored.scores.measures)
        measures.append(measure);
    return {{"individual", write(scored.individual)},
            {"similarity", scored.scores.similarity},
            {"nearestFavourite", scored.scores.nearestFavourite},
            {"nearestDislike", scored.scores.nearestDislike},
            {"plausibility", scored.scores.plausibility},
            {"measures", measures}};
}

IndividualPointer StateCodec::readIndividual(const QJsonValue &json) const
{
    const auto found = m_individuals.find(std::uint64_t(json.toInteger()));
    if (found == m_individuals.end())
        throw std::invalid_argument(Tr::tr("the model numbered %1 is missing").arg(json.toInteger()).toStdString());
    return found->second;
}

Scored StateCodec::readScored(const QJsonValue &json) const
{
    Scored scored{readIndividual(json["individual"]),
                  {json["similarity"].toDouble(), json["nearestFavourite"].toDouble(),
                   json["nearestDislike"].toDouble(), json["plausibility"].toDouble()}};
    for (const auto &measure : json["measures"].toArray())
        scored.scores.measures.push_back(measure.toDouble(NAN));
    return scored;
}

} // namespace modelgrove
