const term = (id, name, parent?, synonym?) =>
  `[Term]\nid: DOID:${id}\nname: ${name}\n` +
  (synonym ? `synonym: "${synonym}" EXACT []\n` : '') +
  (parent ? `is_a: DOID:${parent}\n` : '');

/** Made-up links, small enough to work out by hand. */
export const SMALL_GRAPH = {
  'doid.obo': [
    'format-version: 1.2\ndata-version: releases/2020-01-01\nontology: doid\n',
    term(4, 'disease'),
    term(162, 'cancer', 4),
    term(1909, 'melanoma', 162),
    term(8923, 'skin melanoma', 1909),
    term(1612, 'breast cancer', 162),
    term(10534, 'stomach cancer', 162, 'gastric cancer'),
    term(2841, 'asthma', 4),
    term(9352, 'type 2 diabetes mellitus', 4),
  ].join('\n'),
  'lncrnas.tsv': `lncrna|disease|pmid|year|direction|sentence
LNCA|melanoma|20000001|2010|up|LNCA is <b>high</b> in melanoma.
LNCA|melanoma|29000001|2018|down|LNCA is low in metastases.
LNCA|breast cancer|25000001|2014|up|LNCA is high in breast cancer.
LNCB|breast cancer|30000001|2019|up|A screen.
LNCC|breast cancer|30000001|2019|up|A screen.
LNCD|breast cancer|30000001|2019|down|A screen.
LNCB|gastric cancer|26000001|2015|up|LNCB is high in stomach cancer.
LNCC|skin melanoma|27000001|2016|up|LNCC is high in skin melanoma.
LNCE|asthma|28000001||down|LNCE is low in asthma.
LNCF|cancer|28000002|2017|up|LNCF is high in cancers.
LNCF|odd syndrome||||
LNCG|melanoma|31000001|2019|up|LNCG is high in melanoma.
`,
  'mirnas.tsv': `mirna|disease|pmid
hsa-miR-21-5p|melanoma|21000001
hsa-mir-21|breast cancer|21000002
hsa-mir-16-1|breast cancer|21000003
hsa-mir-155|asthma|21000004
`,
  'genes.tsv': `gene|disease
BRAF|melanoma
TP53|melanoma
TP53|breast cancer
BRCA1|breast cancer
TP53|stomach cancer
CDH1|stomach cancer
CDH1|breast cancer
KIT|skin melanoma
IL13|asthma
TP53|odd syndrome
`,
  'drugs.tsv': `drug|disease|effect
vemurafenib|melanoma|disease-modifying
olaparib|breast cancer|disease-modifying
morphine|breast cancer|symptomatic
`,
  'targets.tsv': `drug|gene|action|effect
vemurafenib|BRAF|inhibitor|mechanism
vemurafenib|KIT||binding
olaparib|BRCA1||mechanism
`,
  'network.tsv': `gene_a|gene_b|weight
BRAF|KIT|2
BRAF|TP53|1
TP53|BRCA1|4
TP53|CDH1|1
IL13|KIT|0.5
`,
};
