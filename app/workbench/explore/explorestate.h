#pragma once

#include "depictioncache.h"

#include <modelgrove/sdk/explorationcontroller.h>
#include <modelgrove/sdk/variantgrid.h>
#include <modelgrove/sdk/variantplot.h>

#include <QFileSystemWatcher>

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

    ResultLayout layout() const;
    /// Those in use.
    std::vector<ObjectiveInfo> objectives() const;

    /// Never null.
    const IndividualPointer &selection() const { return m_selection; }
    void select(const IndividualPointer &individual);

    /// Returns at once. If the depiction is not complete, depictionsChanged() follows when there is more of it.
    Depiction depictionOf(const IndividualPointer &individual) { return m_depictions.of(individual); }
    /// With its score, if it is among the results.
    Depiction scoredDepictionOf(const IndividualPointer &individual);
    /// Among the results, as far as their cards are made.
    SharedDepartures sharedDepartures();
    /// As depictionOf(), for the document's model, which is no result. The one given before is then forgotten.
    Depiction depictionOfReference(const IndividualPointer &reference);
    /// Whether the profile's preview command may run; at first it may not. It is asked on another thread.
    void setConsent(Consent consent);
    void setPreviewOptions(const QVariantMap &options);
    /// Its place on each axis, in words.
    QString describe(const Individual &individual) const;
    QStringList namesOfObjectives() const;
    /// As describe(), how it does on the chosen objectives; empty if there are none.
    QString describeObjectives(const Variant &variant) const;
    /// Whether no result does better on the chosen objectives, and some do worse.
    bool isBest(const Variant &variant) const;

Q_SIGNALS:
    void selectionChanged();
    /// Whoever holds a depiction should ask for it again.
    void depictionsChanged();

private:
    void followResults();
    void depictAfresh();
    void trimDepictions();

    std::unique_ptr<ExplorationController> m_controller;
    const DomainUiPlugin *m_domain;
    IndividualPointer m_selection;
    IndividualPointer m_reference;
    std::vector<int> m_selectedCell;
    bool m_isFirstSelected = true;
    Consent m_consent;
    QVariantMap m_previewOptions;
    std::pair<QString, Profile::Preview> m_preview; ///< With the file of its profile.
    QFileSystemWatcher m_template;
    DepictionCache m_depictions;
};

} // namespace modelgrove::workbench
