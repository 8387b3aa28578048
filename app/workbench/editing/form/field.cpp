#include "field.h"

#include "style/icons.h"

#include <modelgrove/metamodel/editing.h>
#include <modelgrove/metamodel/ocl/evaluator.h>
#include <modelgrove/sdk/controls.h>
#include <modelgrove/search/captions.h>

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QToolButton>

namespace modelgrove::workbench {

namespace {

/// A derived or unchangeable feature.
class ReadOnlyField : public Field
{
public:
    explicit ReadOnlyField(const FieldTarget &target) : Field(target), m_text(plainLabel({}, "muted"))
    {
        m_text->setWordWrap(true);
        m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_text->setMargin(4);
        tightRow(this)->addWidget(m_text);
    }

    void refresh() override
    {
        constexpr qsizetype LongestText = 200;
        // Few steps, since this runs after every edit.
        ocl::Evaluator evaluator(target().document.model(), target().document.links(), {.steps = 200'000});
        const Result<ocl::Datum> value = evaluator.valueOf(target().first(), target().feature);
        const QString text = target().objects.size() > 1 ? mixedText()
                             : value                     ? toQString(value->toString())
                                                         : Field::tr("Unknown");
        m_text->setText(text.size() > LongestText ? text.left(LongestText) + QChar(0x2026) : text);
        m_text->setToolTip(plainTip(!value               ? value.diagnostics.front().message
                                    : value->isInvalid() ? value->explanation()
                                                         : QString()));
    }

private:
    QLabel *m_text;
};

} // namespace

std::optional<Value> FieldTarget::common() const
{
    const Value value = document.model().get(objects.front(), feature);
    const bool agree =
        std::ranges::all_of(objects, [&](ObjectId id) { return document.model().get(id, feature) == value; });
    return agree ? std::optional(value) : std::nullopt;
}

bool FieldTarget::isSet() const
{
    return std::ranges::any_of(objects, [&](ObjectId id) { return document.model().isSet(id, feature); });
}

void FieldTarget::edit(const std::function<void(Editor &, ObjectId)> &work, int gesture) const
{
    const auto workOnAll = [&](Editor &editor) {
        for (const ObjectId id : objects)
            work(editor, id);
    };
    document.edit(Field::tr("Change %1").arg(captionOf(feature)), workOnAll, gesture);
}

void FieldTarget::set(Value value, int gesture) const
{
    edit([&](Editor &editor, ObjectId id) { setValue(editor, id, feature, value); }, gesture);
}

void FieldTarget::unset(int gesture) const
{
    edit([&](Editor &editor, ObjectId id) { unsetValue(editor, id, feature); }, gesture);
}

Field::Field(FieldTarget target) : m_target(std::move(target)), m_gesture(m_target.document.newGesture())
{
    setObjectName(toQString(m_target.feature.name));
}

Field *Field::makeFor(const FieldTarget &target)
{
    if (!isEditable(target.feature))
        return new ReadOnlyField(target);
    return target.feature.many            ? makeListField(target)
           : target.feature.isReference() ? makeLinkField(target)
                                          : makeValueField(target);
}

void Field::setObjects(std::vector<ObjectId> objects)
{
    m_target.objects = std::move(objects);
    m_gesture = m_target.document.newGesture();
    // An input acts on losing the focus, which also happens while it is being destroyed.
    for (QObject *part : findChildren<QObject *>())
        part->blockSignals(!m_target.isCurrent());
}

void Field::adopt(QWidget *input)
{
    input->installEventFilter(this);
    input->setAccessibleName(captionOf(m_target.feature));
    input->setFocusPolicy(Qt::StrongFocus);
    if (!focusProxy())
        setFocusProxy(input);
}

bool Field::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn)
        m_gesture = m_target.document.newGesture();
    const auto *key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event) : nullptr;
    const bool isUndo = key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    const bool passesBy = event->type() == QEvent::Wheel && !static_cast<QWidget *>(watched)->hasFocus();
    if (isUndo || passesBy)
        event->ignore();
    return isUndo || passesBy;
}

QString Field::mixedText()
{
    return Field::tr("Several values");
}

QHBoxLayout *tightRow(QWidget *parent)
{
    auto *row = new QHBoxLayout(parent);
    row->setContentsMargins({});
    row->setSpacing(4);
    return row;
}

} // namespace modelgrove::workbench
