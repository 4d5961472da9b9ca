MATCH (blob:NosographBlob {key: $key})
WITH blob LIMIT 20
DELETE blob
RETURN count(*) AS changed
