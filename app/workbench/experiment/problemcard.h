#pragma once

#include "experimenthost.h"
#include "pieces.h"

#include <modelgrove/sdk/background.h>
#include <modelgrove/search/experiment.h>

class QFormLayout;
class QLineEdit;

namespace modelgrove::workbench {

/// One problem of an experiment. What it has no control for stays as the file says.
class ProblemCard : public Panel
{
public:
    ProblemCard(ProblemPlan problem, const ExperimentHost &host, std::function<void()> changed);

    const ProblemPlan &problem() const { return m_problem; }

private:
    /// What the model offers, by id and name.
    struct Offer
    {
        std::vector<std::pair<QString, QString>> objectives;
        std::vector<std::pair<QString, QString>> dimensions;
        QStringList usualObjectives;
    };
    static Result<Offer> offerOf(const ProblemPlan &problem, const Catalog &catalog, const UriMappings &mappings);

    QLayout *makeFiles();
    QLayout *makeBudget();
    void addBaselines();
    void addDesigner();
    QToolButton *makeChoice(const char *name, const QString &tip);
    void readOffer();
    void showOffer(const Offer &offer);

    ProblemPlan m_problem;
    const ExperimentHost &m_host;
    std::function<void()> m_changed;
    QFormLayout *m_form;
    QLabel *m_files;
    QToolButton *m_objectives;
    QToolButton *m_axes;
    QLineEdit *m_reference;
    Background m_background;
};

} // namespace modelgrove::workbench
