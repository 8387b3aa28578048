#include "target.h"

#include <QDirIterator>
#include <QTest>

using namespace modelgrove::fuzzing;

/// A target whose seeds are all refused would test little, and nobody would notice.
class SeedsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void targetsGetInsideTheirReaders_data()
    {
        QTest::addColumn<std::size_t>("position");
        for (std::size_t position = 0; const Target &target : allTargets())
            QTest::newRow(qPrintable(target.name)) << position++;
    }

    void targetsGetInsideTheirReaders()
    {
        QFETCH(std::size_t, position);
        const Target target = allTargets()[position];
        const QByteArrayList seeds = target.seeds();
        QVERIFY(2 * std::ranges::count_if(seeds, target.read) > seeds.size());
        QVERIFY(!contentsOf(target.vocabulary, {"*.cpp", "*.h"}).isEmpty());
        // These may be refused or not, but must break no promise.
        target.read({});
        target.read(seeds.front().left(seeds.front().size() / 2));
    }

    void whatFuzzingHasFoundBreaksNoPromise_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(sourcePath("tests/fuzz/found"), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QTest::newRow(qPrintable(path.section('/', -2))) << path;
        }
    }

    void whatFuzzingHasFoundBreaksNoPromise()
    {
        QFETCH(QString, path);
        const Targets all = allTargets();
        const auto target = std::ranges::find(all, path.section('/', -2, -2), &Target::name);
        QVERIFY(target != all.end());
        QVERIFY_THROWS_NO_EXCEPTION(target->read(bytesOf(path)));
    }
};

QTEST_GUILESS_MAIN(SeedsTest)
#include "seeds.moc"
