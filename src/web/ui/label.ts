const SPELLINGS: Record<string, string> = {
  RWR: 'Random walk (RWR)',
  INF_DIS_SIM: 'InfDisSim',
  SEM_FUN_SIM: 'SemFunSim',
  PSB: 'Processes (PSB)',
  ID: 'Id',
  XREF: 'Cross-reference',
};

/** An enum value in words: SHARED_RNAS is "Shared RNAs". */
export function label(value: string): string {
  const words = value.charAt(0) + value.slice(1).toLowerCase().replaceAll('_', ' ');
  return (
    SPELLINGS[value] ?? words.replace(/\b(lnc|mi)?rna/gi, (_, prefix = '') => `${prefix.toLowerCase()}RNA`)
  );
}
