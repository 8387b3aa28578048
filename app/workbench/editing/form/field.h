#pragma once

#include "window/workbench.h"

#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace modelgrove::workbench {

/// One feature of the selected objects.
struct FieldTarget
{
    Document &document;
    Workbench &workbench;
    std::vector<ObjectId> objects;
    const Feature &feature;

    Object first() const { return {document.model(), objects.front()}; }
    /// Of a single-valued feature; nothing if the objects differ.
    std::optional<Value> common() const;
    bool isSet() const;
    /// False once the field has been replaced, when its objects and even its feature may be gone.
    bool isCurrent() const { return !objects.empty(); }
    /// One undoable step on all of the objects.
    void edit(const std::function<void(Editor &, ObjectId)> &work, int gesture = 0) const;
    void set(Value value, int gesture = 0) const;
    void unset(int gesture = 0) const;
};

/// The widget that edits a target. Each edit goes to the document at once, so nothing is ever waiting to be committed.
class Field : public QWidget
{
    Q_OBJECT

public:
    static Field *makeFor(const FieldTarget &target);

    /// Shows the values that the model has now.
    virtual void refresh() = 0;
    const FieldTarget &target() const { return m_target; }
    /// With no objects, it ends the field's work.
    void setObjects(std::vector<ObjectId> objects);

protected:
    explicit Field(FieldTarget target);

    /// Makes it the part that gets the focus. Undo and Redo in it are the document's, and the wheel scrolls the form.
    void adopt(QWidget *input);
    bool eventFilter(QObject *watched, QEvent *event) override;
    /// The same number from when the input gets the focus until it loses it.
    int gesture() const { return m_gesture; }
    static QString mixedText();

private:
    FieldTarget m_target;
    int m_gesture;
};

QHBoxLayout *tightRow(QWidget *parent);

Field *makeValueField(const FieldTarget &target);
Field *makeLinkField(const FieldTarget &target);
Field *makeListField(const FieldTarget &target);

} // namespace modelgrove::workbench
