MATCH (blob:NosographBlob {key: $key})
RETURN blob.part AS part, blob.parts AS parts, blob.base64 AS base64
