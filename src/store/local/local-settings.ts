import { join } from 'node:path';

export interface LocalSettings {
  home: string;
  cache: string;
  java?: string;
  mavenMirror?: string;
  localHeap: string;
  localPageCache: string;
}

type HomeFile = 'root' | 'conf' | 'data' | 'log' | 'password' | 'port' | 'keeper' | 'creating' | 'classList';

/** Everything lies in one subfolder, so that a home may be a folder that holds other things too. */
export function homeFiles(home: string): Record<HomeFile, string> {
  const root = join(home, 'neo4j');
  return {
    root,
    conf: join(root, 'conf'),
    data: join(root, 'data'),
    log: join(root, 'logs', 'console.log'),
    password: join(root, 'password'),
    port: join(root, 'port'),
    keeper: join(root, 'keeper.json'),
    creating: join(root, 'creating'),
    classList: join(root, 'logs', 'classes.txt'),
  };
}
