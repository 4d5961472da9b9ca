import { CLAIM_TYPES } from '../../domain/link-type.js';
import { linkFormat } from '../links/link-format.js';
import { EVIDENCE_COLUMNS } from '../links/vocabulary.js';

/** Tables whose header says what they link, one format a type: `lncrna-disease`, `drug-gene` and so on. */
export const plainLinks = CLAIM_TYPES.map((type) =>
  linkFormat({
    name: type.toLowerCase().replace('_', '-'),
    type,
    plain: true,
    columns: { effect: `${EVIDENCE_COLUMNS.effect}|direct evidence|support type|category|type` },
    required: [],
  }),
);
