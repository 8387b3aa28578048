#pragma once

#include <modelgrove/metamodel/diagnostic.h>

#include <QWidget>

class QLabel;

namespace modelgrove::workbench {

/// The first few problems of some objects, each with its icon. It is hidden while they have none.
class ProblemNotes : public QWidget
{
public:
    ProblemNotes();

    void showFor(const std::vector<ObjectId> &objects, const Diagnostics &problems);

private:
    struct Note
    {
        QLabel *icon;
        QLabel *text;
    };

    std::vector<Note> m_notes;
};

} // namespace modelgrove::workbench
