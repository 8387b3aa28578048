#pragma once

#include <modelgrove/ecore-io/modelset.h>

#include <QUndoStack>

namespace modelgrove {

/// An open model with its file and its undo stack.
class Document : public QObject
{
    Q_OBJECT

public:
    /// `path` is empty for a model that has no file of its own yet, such as a copy of an example.
    Document(std::shared_ptr<ModelSet> models, Resource resource, QString path, Diagnostics loadProblems = {});

    const std::shared_ptr<ModelSet> &models() const { return m_models; }
    const Resource &resource() const { return m_resource; }
    const Model &model() const { return m_resource.model; }
    const QString &path() const { return m_path; }
    /// The file's name, or that of the file it was copied from.
    QString name() const;
    QUndoStack &undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean(); }
    /// What reading and validation found, by line.
    Diagnostics problems() const;

    /// One undoable step, which the Edit menu calls `action`.
    void replaceModel(const Model &model, const QString &action);
    /// Returns the cause of a failure, or nothing.
    [[nodiscard]] Diagnostics saveAs(const QString &path);

Q_SIGNALS:
    void modelChanged();
    void stateChanged();

private:
    class ReplaceModel;

    std::shared_ptr<ModelSet> m_models;
    Resource m_resource;
    QString m_path;
    Diagnostics m_loadProblems;
    QString m_origin;
    bool m_createdHere;
    QUndoStack m_undoStack;
};

} // namespace modelgrove
