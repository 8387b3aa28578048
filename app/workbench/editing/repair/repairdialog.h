#pragma once

#include "window/workbench.h"

#include <modelgrove/sdk/background.h>
#include <modelgrove/search/repair.h>

#include <QDialog>

class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;

namespace modelgrove::workbench {

/// Searches in the background for the smallest changes that remove a document's violations, and applies the one that
/// the user picks as one undoable step. Closing it stops the search, and deletes it.
class RepairDialog : public QDialog
{
    Q_OBJECT

public:
    /// With a `focus`, it offers to mend just that object, and starts with that if `startsWithFocus`.
    RepairDialog(Document &document, NoticeBar &notices, ObjectId focus, bool startsWithFocus, QWidget *parent);
    ~RepairDialog() override;

    bool isSearching() const;
    void done(int result) override;

private:
    struct Offer
    {
        std::vector<Repair> repairs;
        int violations = 0; ///< Of what was to be mended.
        QString profileProblem;
    };

    static Offer find(const Model &model, ModelSet &models, const RepairOptions &options);
    void search();
    void showOffer(Offer offer);
    void showRepair(int row);
    void apply(const Repair &repair);

    Document &m_document;
    NoticeBar &m_notices;
    ObjectId m_focus;
    QComboBox *m_scope;
    QLabel *m_summary;
    QProgressBar *m_progress;
    QListWidget *m_list;
    QListWidget *m_details;
    QPushButton *m_apply;
    std::vector<Repair> m_repairs;
    std::shared_ptr<std::atomic<bool>> m_cancel = std::make_shared<std::atomic<bool>>();
    Background m_background;
};

} // namespace modelgrove::workbench
