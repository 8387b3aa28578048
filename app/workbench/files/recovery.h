#pragma once

#include <modelgrove/sdk/background.h>
#include <modelgrove/sdk/document.h>

#include <QLockFile>

namespace modelgrove::workbench {

/// The unsaved state of a document whose program did not end properly.
struct Recovered
{
    QString file; ///< The recovery file itself.
    QString path; ///< Empty if the document was never saved.
    QString location;
    QString stamp; ///< Of the saved file that was edited.
    QStringList metamodels;
    QByteArray xmi;
    FormatOptions options; ///< Which part of another tool's file was edited.
};

/// Keeps a copy of a document on the disk for as long as it has unsaved edits.
class RecoveryFile : public QObject
{
    Q_OBJECT

public:
    /// `file` is from newFileIn(), or that of what was recovered.
    RecoveryFile(Document &document, const QString &file);
    /// Removes the file.
    ~RecoveryFile() override;

    static QString newFileIn(const QString &folder);
    /// Those that no running program holds. One that cannot be read is reported, and stays.
    static Result<std::vector<Recovered>> abandonedIn(const QString &folder);

    /// Of the model's metamodels, those that are files.
    void setMetamodels(const QStringList &paths) { m_metamodels = paths; }
    void setStamp(const QString &stamp) { m_stamp = stamp; }

Q_SIGNALS:
    void failed(const modelgrove::Diagnostics &causes);

private:
    void follow();

    Document &m_document;
    QString m_file;
    QLockFile m_lock;
    QStringList m_metamodels;
    QString m_stamp;
    bool m_isWriting = false;
    bool m_isOutdated = false;
    bool m_hasFailed = false;
    Background m_background;
};

} // namespace modelgrove::workbench
