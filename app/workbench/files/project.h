#pragma once

#include <modelgrove/ecore-io/modelset.h>
#include <modelgrove/sdk/background.h>

namespace modelgrove::workbench {

/// A link from one file into another.
struct OutgoingLink
{
    Object source;
    const Feature *feature;
    QString targetPath;
    std::string fragment;
};

struct ProjectFile
{
    QString path;
    std::shared_ptr<const Model> model; ///< Null if it cannot be opened.
    Diagnostics problems;
    std::vector<OutgoingLink> links;
};

/// The models of a folder as they are on the disk, read and validated by another thread.
class Project : public QObject
{
    Q_OBJECT

public:
    /// It is called on the other thread, once for each file.
    using MakeModelSet = std::function<std::shared_ptr<ModelSet>()>;

    void open(const QString &folder, MakeModelSet makeModelSet);
    void close();
    /// Reads again the files that have changed, and those that depend on them.
    void refresh();

    bool isOpen() const { return !m_folder.isEmpty(); }
    bool isUpToDate() const { return m_isUpToDate; }
    const QString &folder() const { return m_folder; }
    /// By path. What this and the next two give lasts until changed().
    const std::vector<ProjectFile> &files() const { return m_scan.files; }
    std::vector<const OutgoingLink *> linksInto(const QString &path) const;
    std::vector<std::shared_ptr<const Model>> models() const;

Q_SIGNALS:
    void changed();

private:
    struct Scan
    {
        std::vector<ProjectFile> files;
        /// By file, the sizes and times that it and the files it depends on had.
        std::map<QString, std::map<QString, QString>> stamps;
    };

    static Scan scan(const QString &folder, const Scan &earlier, const MakeModelSet &makeModelSet,
                     const Background::IsStale &isStale);

    QString m_folder;
    MakeModelSet m_makeModelSet;
    Scan m_scan;
    bool m_isUpToDate = true;
    Background m_background;
};

/// Changes whenever the file is written. Empty if there is no such file.
QString stampOf(const QString &path);
/// The links of a model into other local files.
std::vector<OutgoingLink> linksOutOf(const Model &model, const ModelSet &models);

} // namespace modelgrove::workbench
