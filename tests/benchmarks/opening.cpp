// From the click on the Particles tile to the first frame of the full grid, beside the time to show the window.

#include "support/workbenchdriver.h"

#include <QApplication>

#include <cstdio>

int main(int count, char **arguments)
{
    const QApplication application(count, arguments);
    QCoreApplication::setOrganizationName("modelgrove-tests");
    QElapsedTimer timer;
    timer.start();
    modelgrove::testing::WorkbenchDriver driver;
    const qint64 window = timer.restart();
    driver.clickButton("Particles");
    driver.settle();
    const qint64 grid = timer.elapsed();
    const std::size_t cells = driver.view().results.size();
    std::printf("%zu cells show %lld ms after the click; showing the welcome page takes %lld ms\n", cells, grid,
                window);
    return cells == 25 && grid <= 2000 ? 0 : 1;
}
