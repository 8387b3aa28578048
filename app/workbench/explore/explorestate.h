#pragma once

#include <modelgrove/sdk/explorationcontroller.h>
#include <modelgrove/sdk/variantgrid.h>

namespace modelgrove::workbench {

/// What the parts of one Explore view share: the controller, the selection, and the previews made so far.
class ExploreState : public QObject
{
    Q_OBJECT

public:
    ExploreState(std::unique_ptr<ExplorationController> controller, const DomainUiPlugin *domain);

    ExplorationController &controller() const { return *m_controller; }
    const Choices &choices() const { return m_controller->view().settings.choices; }
    const DomainUiPlugin *domain() const { return m_domain; }

    /// Never null.
    const IndividualPointer &selection() const { return m_selection; }
    void select(const IndividualPointer &individual);

    Depiction depictionOf(const IndividualPointer &individual);
    Depiction depictionOf(const Model &model) const;
    /// Its place on each axis, in words.
    QString describe(const Individual &individual) const;

Q_SIGNALS:
    void selectionChanged();

private:
    void followResults();

    std::unique_ptr<ExplorationController> m_controller;
    const DomainUiPlugin *m_domain;
    IndividualPointer m_selection;
    std::vector<int> m_selectedCell;
    std::map<std::uint64_t, Depiction> m_depictions;
};

} // namespace modelgrove::workbench
