#include "problemnotes.h"

#include "style/icons.h"

#include <modelgrove/sdk/controls.h>

#include <QGridLayout>
#include <QLabel>

#include <unordered_set>

namespace modelgrove::workbench {

namespace {

constexpr int MostNotes = 4;
constexpr QSize IconSize(16, 16);

} // namespace

ProblemNotes::ProblemNotes()
{
    setObjectName("problemNotes");
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 8, 0, 4);
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < MostNotes; ++row) {
        const Note &note = m_notes.emplace_back(Note{new QLabel, plainLabel()});
        note.text->setWordWrap(true);
        // A long word must not widen the form.
        note.text->setMinimumWidth(1);
        grid->addWidget(note.icon, row, 0, Qt::AlignTop);
        grid->addWidget(note.text, row, 1);
    }
}

void ProblemNotes::showFor(const std::vector<ObjectId> &objects, const Diagnostics &problems)
{
    const std::unordered_set<ObjectId> wanted(objects.begin(), objects.end());
    const auto isWanted = [&](const Diagnostic &problem) { return wanted.contains(problem.object); };
    auto next = std::ranges::find_if(problems, isWanted);
    setVisible(next != problems.end());
    for (const auto &[icon, text] : m_notes) {
        const bool isUsed = next != problems.end();
        icon->setVisible(isUsed);
        text->setVisible(isUsed);
        if (isUsed) {
            icon->setPixmap(iconFor(next->severity).pixmap(IconSize, devicePixelRatioF()));
            text->setText(next->message);
            next = std::find_if(next + 1, problems.end(), isWanted);
        }
    }
}

} // namespace modelgrove::workbench
