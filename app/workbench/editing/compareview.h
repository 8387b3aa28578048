#pragma once

#include <modelgrove/metamodel/comparison.h>
#include <modelgrove/sdk/background.h>
#include <modelgrove/sdk/document.h>

#include <QWidget>

class QListWidget;
class QLabel;
class QToolButton;
class QTreeWidget;

namespace modelgrove::workbench {

/// How another model differs from the document, with the two sides of each difference. Any can be taken over.
class CompareView : public QWidget
{
    Q_OBJECT

public:
    /// `other` must come from the document's model set.
    CompareView(Document &document, Model other, const QString &otherName);

    bool isUpToDate() const { return m_comparison.has_value(); }

Q_SIGNALS:
    void closeWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Comparison
    {
        Matching matching;
        std::vector<Difference> differences;
    };

    void compare();
    void showDifferences();
    void showSides();
    void takeCurrent();

    Document &m_document;
    std::shared_ptr<const Model> m_other;
    QString m_otherName;
    std::optional<Comparison> m_comparison;
    QLabel *m_summary;
    QToolButton *m_take;
    QListWidget *m_list;
    QTreeWidget *m_sides;
    Background m_background;
};

} // namespace modelgrove::workbench
