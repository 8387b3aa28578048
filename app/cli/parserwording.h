#pragma once

#include <QString>

#include <CLI/App.hpp>

// CLI11 speaks only English.

namespace modelgrove::cli {

/// Before any option or command is added, since those inherit it.
void translateHelp(CLI::App &app);
QString messageOf(const CLI::ParseError &error, const CLI::App &app);

} // namespace modelgrove::cli
