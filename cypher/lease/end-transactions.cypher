// Ends what earlier holders left open, and so frees their locks. Any user may end its own transactions.
// The list covers every database of the server, and another may hold a graph of its own.
SHOW TRANSACTIONS YIELD transactionId AS id, database, metaData
WHERE database = $database AND metaData.nosographLease = $name AND metaData.token <= $token
TERMINATE TRANSACTIONS id YIELD transactionId
RETURN transactionId
