#include "arranging.h"

#include <QProcess>
#include <QStandardPaths>

#include <cmath>
#include <utility>

namespace modelgrove::render {

namespace {

constexpr double PointsPerInch = 72;
constexpr double FarthestPoint = 1e8;
constexpr int PollMilliseconds = 20;

QByteArray inches(double points)
{
    return QByteArray::number(points / PointsPerInch, 'f', 4);
}

/// Reads dot's "plain" format. Returns whether it placed every box.
bool readPlaces(const QByteArray &output, std::span<Cluster> clusters)
{
    std::size_t current = 0;
    std::size_t placed = 0;
    for (const QByteArray &line : output.split('\n')) {
        if (current == clusters.size())
            break;
        std::vector<QRectF> &boxes = clusters[current].boxes;
        if (line.startsWith("node n")) {
            const QList<QByteArray> words = line.split(' ');
            const std::size_t index = words[1].mid(1).toUInt();
            if (words.size() < 4 || index >= boxes.size())
                return false;
            const QPointF centre = QPointF(words[2].toDouble(), -words[3].toDouble()) * PointsPerInch;
            if (std::isnan(centre.manhattanLength()) || centre.manhattanLength() > FarthestPoint)
                return false;
            boxes[index].moveCenter(centre);
            ++placed;
        } else if (line.startsWith("stop")) {
            if (std::exchange(placed, 0) != boxes.size())
                return false;
            ++current;
        }
    }
    return current == clusters.size();
}

} // namespace

QByteArray dotInputFor(std::span<const Cluster> clusters)
{
    QByteArray text;
    for (const Cluster &cluster : clusters) {
        // The limits count steps and not time, so the result stays the same on a busy machine.
        text += "digraph g {\ngraph [splines=none nslimit=20 nslimit1=20 nodesep=" + inches(cluster.gap.width()) +
                " ranksep=" + inches(cluster.gap.height()) + "]\nnode [shape=box fixedsize=true label=\"\"]\n";
        for (std::size_t i = 0; i < cluster.boxes.size(); ++i) {
            text += 'n' + QByteArray::number(qulonglong(i)) + " [width=" + inches(cluster.boxes[i].width()) +
                    " height=" + inches(cluster.boxes[i].height()) + "]\n";
        }
        for (const Tie &tie : cluster.ties) {
            text += 'n' + QByteArray::number(tie.upper) + " -> n" + QByteArray::number(tie.lower) +
                    (tie.strong ? " [weight=4]\n" : "\n");
        }
        text += "}\n";
    }
    return text;
}

LayoutOutcome arrangeInLayers(std::span<Cluster> clusters, const LayoutOptions &options, QDeadlineTimer deadline)
{
    const QString program = QStandardPaths::findExecutable(options.dotProgram);
    if (program.isEmpty())
        return LayoutOutcome::DotIsMissing;
    QProcess dot;
    dot.setStandardErrorFile(QProcess::nullDevice());
    dot.start(program, {"-Tplain"});
    if (!dot.waitForStarted())
        return LayoutOutcome::DotFailed;
    dot.write(dotInputFor(clusters));
    dot.closeWriteChannel();
    while (dot.state() != QProcess::NotRunning && !dot.waitForFinished(PollMilliseconds)) {
        if (options.stop.stop_requested() || deadline.hasExpired()) {
            dot.kill();
            dot.waitForFinished();
            return options.stop.stop_requested() ? LayoutOutcome::Stopped : LayoutOutcome::DotWasTooSlow;
        }
    }
    const bool succeeded = dot.exitStatus() == QProcess::NormalExit && dot.exitCode() == 0;
    return succeeded && readPlaces(dot.readAllStandardOutput(), clusters) ? LayoutOutcome::Done
                                                                          : LayoutOutcome::DotFailed;
}

} // namespace modelgrove::render
