file-too-large = the file is over the limit of { $limit } MiB
file-unpacks-too-large = the document unpacks to more than the limit of { $limit } MiB
file-foreign = equa does not read .{ $name } files. Save or export it as .docx, .odt, .html or .txt. If only its name is wrong, give its format with --input-format
file-binary = this is a binary file, not text. If it is text in UTF-16, save it as UTF-8
file-undecodable = the file is not valid { $name }
file-broken-document = this is not a readable .docx or .odt document: it is damaged, cut short or of another kind
file-locked-document = the document has a password, or is an old .doc: save a copy as .docx, without a password
file-read-only = the file is read-only
file-unencodable = the text cannot be written back unharmed in the file's encoding, { $name }

markup-too-long = the text is over the limit of { $limit } MiB
markup-too-deep = the markup is nested beyond the limit of { $limit } levels

system-not-found = there is no such file or folder
system-denied = you do not have permission
system-is-folder = this is a folder, not a file
system-read-only = the disk is read-only
system-full = there is no room left on the disk
system-bad-name = the name is too long, or not allowed
system-closed = the output was closed before the end
