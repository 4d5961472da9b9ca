MATCH (blob:NosographBlob {key: $key})
RETURN count(blob) = max(blob.parts) AS whole
