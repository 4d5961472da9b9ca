CREATE (:NosographBlob {key: $key, part: $part, parts: $parts, base64: $base64})
