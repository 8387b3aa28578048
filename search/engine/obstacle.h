#pragma once

#include "fault.h"
#include "space/language.h"

/// Why a candidate was ruled out. An obstacle is a key, such as "constraint Plant.few", that is the same in every
/// language and so can be stored. A line with a translated detail may follow it.
namespace modelgrove::obstacle {

QString of(const Model &model, const Fault &fault);
QString ofUndefinedObjective(const QString &id);
QString ofObjection(const QString &text);

QString keyOf(const QString &obstacle);
/// To follow "because".
QString worded(const QString &obstacle, const Language &language);

} // namespace modelgrove::obstacle
