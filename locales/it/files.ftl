file-too-large = il file supera il limite di { $limit } MiB
file-unpacks-too-large = il documento, decompresso, supera il limite di { $limit } MiB
file-foreign = equa non legge i file .{ $name }. Salvalo o esportalo come .docx, .odt, .html o .txt. Se è sbagliato solo il nome, indica il formato con --input-format
file-binary = è un file binario, non un testo. Se è un testo in UTF-16, salvalo in UTF-8
file-undecodable = il file non è { $name } valido
file-broken-document = non è un documento .docx o .odt leggibile: è danneggiato, incompleto o di un altro tipo
file-locked-document = il documento ha una password, o è un vecchio .doc: salvane una copia come .docx, senza password
file-read-only = il file è di sola lettura
file-unencodable = il testo non si può riscrivere senza danni nella codifica del file, { $name }

markup-too-long = il testo supera il limite di { $limit } MiB
markup-too-deep = la formattazione è annidata oltre il limite di { $limit } livelli

system-not-found = il file o la cartella non esiste
system-denied = non hai il permesso
system-is-folder = è una cartella, non un file
system-read-only = il disco è di sola lettura
system-full = non c'è più spazio sul disco
system-bad-name = il nome è troppo lungo, o non è ammesso
system-closed = l'output è stato chiuso prima della fine
