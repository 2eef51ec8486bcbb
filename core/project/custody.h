#pragma once

#include "db/records.h"

/// Tells a project file that was renamed or moved from one that was copied, and remembers where it syncs.
///
/// Each file holds a db::FileMark. The user's settings hold, under that mark, where a shared file was last seen and its
/// team's address. So the address follows a file that is moved, and a file from a stranger cannot make Crivo connect
/// anywhere.
namespace crivo {

/// Whether someone must say who is using the file: it was copied from another computer or account, or it is a second
/// file of a copy that is shared with a team. False for a file without a mark, as Crivo 0.1.0 left them.
bool isUnclaimedCopy(const db::Connection& file);

/// Whether the file's mark is up to date.
bool hasCustody(const db::Connection& file);

/// Marks the file as this user's, in the caller's write transaction. It does nothing if the mark is up to date.
void takeCustody(db::Connection& file);

/// Gives a file that was just restored from a backup the same owner and team address as the original.
void inheritCustody(const QString& original, const QString& restored);

/// The team address that this user syncs this file with. Empty if there is none.
QString rememberedPlace(const db::Connection& file);
void rememberPlace(const db::Connection& file, const QString& place);

/// Who last worked on this file in this user's window.
std::optional<db::MemberId> rememberedMember(const db::Connection& file);
void rememberMember(const db::Connection& file, db::MemberId member);

} // namespace crivo
